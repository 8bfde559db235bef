// love.graphics.draw and its kin, and Quad.
#include "love/graphics/drawable.hpp"

#include <utility>

#include "love/core/shortcut.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/mesh.hpp"
#include "love/graphics/parts.hpp"

namespace coinop::love {
namespace {

// Beyond this, a graphics card's sine loses too many digits.
constexpr float largest_angle_on_card = 256;

int from_one(int number) { return std::max(number, 0) - 1; }

// A mesh also needs what a Transform does outside the plane.
void draw_mesh(const Call& call, Graphics& graphics, const MeshObject& mesh, int index, int instances) {
  const auto* whole = call.test<TransformObject>(index);
  mesh.draw_instances(graphics, whole != nullptr ? whole->matrix : Matrix4::of(read_placement(call, index).transform()),
                      instances);
}

// Null if the placement follows at once.
const Quad* read_quad(const Call& call, int index) {
  if (lua_isnil(call.state, index) && call.has(index + 1)) call.wrong_type(index, "Quad");
  return call.test<Quad>(index);
}

// A texture, or the part of one that a quad gives.
struct Swatch {
  explicit Swatch(const TextureObject& whole, int layer = 0)
      : texture(whole), size(whole.size), coordinates(whole_texture), layer(layer) {}
  Swatch(const TextureObject& whole, const Quad& quad, int layer)
      : texture(whole), size(quad.size), coordinates(quad.coordinates), layer(layer) {}

  const TextureObject& texture;
  const Vec2& size;
  const Coordinates& coordinates;
  int layer;
};

void draw_at(Graphics& graphics, const Swatch& swatch, const Transform& place) {
  graphics.add_quad(swatch.texture, graphics.transform() * place, Rect::at({}, swatch.size), swatch.coordinates,
                    graphics.style.tint, swatch.layer);
}

// False if it needs a sine from the processor. It makes no call, and so keeps all in registers.
[[gnu::always_inline]] inline bool add_simply(Graphics& graphics, const Swatch& swatch, const Placement& placement) {
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  const auto& [angle, scale, pivot, shear] = placement.bearing;
  if ((bits(shear.x) | bits(shear.y)) != 0) return false;
  const Transform outer = graphics.transform();
  if (bits(angle) == 0) {
    const Lanes origin = twice(outer * (placement.position - pivot * scale));
    const Lanes across = lanes({}, outer.x_axis * scale.x * swatch.size.x);
    const Lanes down = twice(outer.y_axis * scale.y * swatch.size.y);
    graphics.add_ready(swatch.texture, {across + origin, across + down + origin}, swatch.coordinates,
                       graphics.style.tint);
    return true;
  }
  if (!is_upright(outer) || !(std::abs(angle) < largest_angle_on_card)) return false;
  graphics.add_ready(swatch.texture, turning(outer, placement.position, swatch.size * scale, pivot * scale, angle),
                     swatch.coordinates, graphics.style.tint, Form::turned);
  return true;
}

[[gnu::noinline]] void draw_placed(Graphics& graphics, const Swatch& swatch, const Placement& placement) {
  if (!graphics.is_ready(swatch.texture)) graphics.make_ready(&swatch.texture, swatch.layer);
  if (!add_simply(graphics, swatch, placement)) draw_at(graphics, swatch, placement.transform());
}

[[gnu::always_inline]] inline void draw_quickly(Graphics& graphics, const Swatch& swatch, const Placement& placement) {
  if (graphics.is_ready(swatch.texture) && add_simply(graphics, swatch, placement)) [[likely]]
    return;
  // Copies, or GCC would put the originals in memory on the quick way too.
  const auto& [angle, scale, pivot, shear] = placement.bearing;
  draw_placed(
      graphics, Swatch(swatch),
      {{placement.position.x, placement.position.y}, {angle, scale.x, scale.y, pivot.x, pivot.y, shear.x, shear.y}});
}

void draw_part(const Call& call, Graphics& graphics, const TextureObject& texture, const Quad* quad, int index,
               int layer) {
  const Swatch swatch = quad != nullptr ? Swatch(texture, *quad, layer) : Swatch(texture, layer);
  const auto* whole = call.test<TransformObject>(index);
  if (whole == nullptr) return draw_placed(graphics, swatch, read_placement(call, index));
  draw_at(graphics, swatch, whole->matrix.flat());
}

void draw_any(Call& call, Graphics& graphics, Drawable& drawable) {
  const Quad* quad = read_quad(call, 2);
  if (quad != nullptr) return draw_part(call, graphics, call.object<TextureObject>(1), quad, 3, quad->layer);
  if (drawable.type().is(TextureObject::kind))
    return draw_part(call, graphics, static_cast<TextureObject&>(drawable), nullptr, 2, 0);
  if (&drawable.type() == &MeshObject::kind) return draw_mesh(call, graphics, call.object<MeshObject>(1), 2, 1);
  drawable.draw(graphics, read_place(call, 2));
}

void draw_layer(Call& call, Graphics& graphics, TextureObject& texture, int layer) {
  const Quad* quad = read_quad(call, 3);
  if (texture.layout.shape != TextureShape::array) throw Error("drawLayer can only be used with Array Textures!");
  draw_part(call, graphics, texture, quad, quad != nullptr ? 4 : 3, from_one(layer));
}

std::array<double, 4> read_viewport(const Call& call, int index) {
  return {call.number(index), call.number(index + 1), call.number(index + 2), call.number(index + 3)};
}

std::shared_ptr<Quad> new_quad(Call& call) {
  const std::array viewport = read_viewport(call, 1);
  const bool has_layer = call.test<TextureObject>(6) != nullptr || call.has(7);
  const int index = has_layer ? 6 : 5;
  const auto* texture = call.test<TextureObject>(index);
  auto quad =
      std::make_shared<Quad>(viewport, texture != nullptr ? std::array<double, 2>{texture->size.x, texture->size.y}
                                                          : std::array{call.number(index), call.number(index + 1)});
  if (has_layer) quad->layer = from_one(call.integer(5));
  return quad;
}

Functions quad_methods() {
  return {
      quick("getViewport", [](Quad& self) { return self.viewport; }),
      {"setViewport",
       [](Call& call, Quad& self) {
         const std::array viewport = read_viewport(call, 2);
         self.set(viewport, call.has(6) ? std::array{call.number(6), call.number(7)} : self.sheet);
       }},
      shortcut_to("setViewport", [](Quad& self, double x, double y, double width,
                                    double height) { self.set({x, y, width, height}, self.sheet); }),
      {"getTextureDimensions", [](Quad& self) { return self.sheet; }},
      {"getLayer", [](Quad& self) { return self.layer + 1; }},
      {"setLayer", [](Quad& self, int layer) { self.layer = from_one(layer); }},
  };
}

}  // namespace

const Type Drawable::kind{"Drawable", &Object::kind, nullptr};
const Type Quad::kind{"Quad", &Object::kind, quad_methods};

void Quad::set(const std::array<double, 4>& new_viewport, const std::array<double, 2>& new_sheet) {
  viewport = new_viewport;
  sheet = new_sheet;
  const auto [x, y, width, height] = viewport;
  size = {static_cast<float>(width), static_cast<float>(height)};
  coordinates = {static_cast<float>(x / sheet[0]), static_cast<float>(y / sheet[1]),
                 static_cast<float>((x + width) / sheet[0]), static_cast<float>((y + height) / sheet[1])};
}

Transform read_place(const Call& call, int index) {
  const auto* whole = call.test<TransformObject>(index);
  return whole != nullptr ? whole->matrix.flat() : read_placement(call, index).transform();
}

Library drawable_part() {
  return {
      "graphics",
      {{"draw", draw_any},
       shortcut_to("draw", [](Graphics& graphics, TextureObject& texture,
                              Vec2 position) { draw_quickly(graphics, Swatch(texture), {position, {}}); }),
       shortcut_to("draw", [](Graphics& graphics, TextureObject& texture, Quad& quad,
                              Vec2 position) { draw_quickly(graphics, {texture, quad, quad.layer}, {position, {}}); }),
       shortcut_to("draw", [](Graphics& graphics, TextureObject& texture,
                              Placement placement) { draw_quickly(graphics, Swatch(texture), placement); }),
       shortcut_to("draw", [](Graphics& graphics, TextureObject& texture, Quad& quad,
                              Placement placement) { draw_quickly(graphics, {texture, quad, quad.layer}, placement); }),
       shortcut_to("draw", [](Graphics& graphics, Drawable& drawable,
                              Placement placement) { drawable.draw(graphics, placement.transform()); }),
       shortcut_to("draw", [](Graphics& graphics, Drawable& drawable) { drawable.draw(graphics, {}); }),
       {"drawLayer", draw_layer},
       {"drawInstanced", [](Call& call, Graphics& graphics, MeshObject& mesh,
                            int instances) { draw_mesh(call, graphics, mesh, 3, instances); }},
       {"newQuad", new_quad}},
      {&Quad::kind}};
}

}  // namespace coinop::love
