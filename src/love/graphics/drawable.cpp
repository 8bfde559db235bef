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
  mesh.draw_instances(graphics,
                      whole != nullptr ? whole->matrix : Matrix4::of(read_transform_args(call, index).transform()),
                      instances);
}

// Null if the placement follows at once.
const Quad* read_quad(const Call& call, int index) {
  if (lua_isnil(call.state, index) && call.has(index + 1)) call.wrong_type(index, "Quad");
  return call.test<Quad>(index);
}

void draw_at(Graphics& graphics, const TextureObject& texture, const Cutout& part, int layer, const Transform& place) {
  graphics.add_quad(texture, graphics.transform() * place, Rect::at({}, part.size), part.coordinates,
                    graphics.style.tint, layer);
}

// Where the transform keeps to the axes, this is `add` in sprites.lua. It must give the very same bits, so it works in
// doubles.
void draw_placed(Graphics& graphics, const TextureObject& texture, const Cutout& part, int layer,
                 const TransformArgs& placement) {
  const auto& [angle, sx, sy, ox, oy, kx, ky] = placement.options;
  const Transform outer = graphics.transform();
  const double zoom_x = outer.x_axis.x;
  const double zoom_y = outer.y_axis.y;
  const bool card_can_turn = zoom_x == zoom_y && std::abs(angle) < largest_angle_on_card;
  if (kx != 0 || ky != 0 || outer.x_axis.y != 0 || outer.y_axis.x != 0 || (angle != 0 && !card_can_turn))
    return draw_at(graphics, texture, part, layer, placement.transform());

  const double across = zoom_x * sx;
  const double down = zoom_y * sy;
  const double x = zoom_x * placement.x + outer.origin.x;
  const double y = zoom_y * placement.y + outer.origin.y;
  const auto add = [&](Float4 first, Float4 last, Form form) {
    graphics.add_sprite(texture, layer, {first, last}, part.coordinates, graphics.style.tint, form);
  };
  const auto floats = [](auto... numbers) { return Float4{static_cast<float>(numbers)...}; };
  if (angle != 0) {
    return add(floats(x, y, across * part.size.x, down * part.size.y), floats(across * ox, down * oy, angle, 0),
               Form::rotated);
  }
  const double left = x - across * ox;
  const double top = y - down * oy;
  const double right = left + across * part.size.x;
  const double bottom = top + down * part.size.y;
  add(floats(left, top, right, top), floats(left, bottom, right, bottom), Form::textured);
}

void draw_part(const Call& call, Graphics& graphics, const TextureObject& texture, const Quad* quad, int index,
               int layer) {
  const Cutout& part = quad != nullptr ? static_cast<const Cutout&>(*quad) : texture;
  const auto* whole = call.test<TransformObject>(index);
  if (whole == nullptr) return draw_placed(graphics, texture, part, layer, read_transform_args(call, index));
  draw_at(graphics, texture, part, layer, whole->matrix.to_2d());
}

void draw_whole(Graphics& graphics, Drawable& drawable, const TransformArgs& placement) {
  if (!drawable.type().is(TextureObject::kind)) return drawable.draw(graphics, placement.transform());
  const auto& texture = static_cast<const TextureObject&>(drawable);
  draw_placed(graphics, texture, texture, 0, placement);
}

void draw_any(Call& call, Graphics& graphics, Drawable& drawable) {
  const Quad* quad = read_quad(call, 2);
  if (quad != nullptr) return draw_part(call, graphics, call.object<TextureObject>(1), quad, 3, quad->layer);
  if (drawable.type().is(TextureObject::kind))
    return draw_part(call, graphics, static_cast<TextureObject&>(drawable), nullptr, 2, 0);
  if (&drawable.type() == &MeshObject::kind) return draw_mesh(call, graphics, call.object<MeshObject>(1), 2, 1);
  drawable.draw(graphics, read_place(call, 2));
}

Results sprite_parts(Call& call, Graphics& graphics) {
  static_assert(sizeof(Cutout) == 24 && sizeof(TextureFace) == 40, "sprites.lua declares these too");
  for (const void* address : std::initializer_list<const void*>{
           &graphics.list.cursor, &graphics.batch(), &graphics.matrix, &graphics.style.color, &graphics.style.tint})
    call.give(static_cast<double>(std::bit_cast<std::intptr_t>(address)));
  return {5 +
          call.give(static_cast<int>(Form::textured), static_cast<int>(Form::rotated), largest_angle_on_card).count};
}

void draw_layer(Call& call, Graphics& graphics, TextureObject& texture, int layer) {
  const Quad* quad = read_quad(call, 3);
  if (texture.layout.type != TextureType::array) throw Error("drawLayer can only be used with Array Textures!");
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
  return whole != nullptr ? whole->matrix.to_2d() : read_transform_args(call, index).transform();
}

Library drawable_part() {
  return {"graphics",
          {{"draw", draw_any},
           shortcut_to("draw", [](Graphics& graphics, TextureObject& texture,
                                  TransformArgs placement) { draw_placed(graphics, texture, texture, 0, placement); }),
           shortcut_to("draw",
                       [](Graphics& graphics, TextureObject& texture, Quad& quad, TransformArgs placement) {
                         draw_placed(graphics, texture, quad, quad.layer, placement);
                       }),
           shortcut_to("draw", [](Graphics& graphics, Drawable& drawable,
                                  TransformArgs placement) { draw_whole(graphics, drawable, placement); }),
           shortcut_to("draw", [](Graphics& graphics, Drawable& drawable) { draw_whole(graphics, drawable, {}); }),
           {"_sprite_parts", sprite_parts},
           {"drawLayer", draw_layer},
           {"drawInstanced", [](Call& call, Graphics& graphics, MeshObject& mesh,
                                int instances) { draw_mesh(call, graphics, mesh, 3, instances); }},
           {"newQuad", new_quad}},
          {&Quad::kind}};
}

}  // namespace coinop::love
