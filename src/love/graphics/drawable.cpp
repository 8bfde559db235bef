// love.graphics.draw, drawLayer and drawInstanced, and the methods of Quad.
#include "love/graphics/drawable.hpp"

#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/mesh.hpp"

namespace coinop::love {
namespace {

// A GPU's sine is too inexact for larger angles, so those sprites are rotated on the CPU.
constexpr float max_gpu_angle = 256;

// A mesh may be 3D, so it gets a Transform's whole 4x4 matrix.
void draw_mesh(const Call& call, Graphics& graphics, const MeshObject& mesh, int index, int instances) {
  const auto* object = call.test<TransformObject>(index);
  const Matrix4 local = object != nullptr ? object->matrix : Matrix4::of(read_transform_args(call, index).transform());
  mesh.draw_with(graphics, mesh.texture.get(), local, instances);
}

void draw_transformed(Graphics& graphics, const TextureObject& texture, const SubTexture& part, int layer,
                      const Transform& local) {
  graphics.add_quad(texture, graphics.transform() * local, Rect::at({}, part.size), part.coordinates,
                    graphics.style.tint, layer);
}

// For an axis-aligned transform, this must write exactly the same record as `add` in sprites.lua, or a frame's hash
// would depend on the JIT compiler. That is why it computes in doubles, as Lua does.
void draw_sprite(Graphics& graphics, const TextureObject& texture, const SubTexture& part, int layer,
                 const TransformArgs& args) {
  const auto& [angle, sx, sy, ox, oy, kx, ky] = args.options;
  const Transform outer = graphics.transform();
  const double zoom_x = outer.x_axis.x;
  const double zoom_y = outer.y_axis.y;
  const bool gpu_can_rotate = zoom_x == zoom_y && std::abs(angle) < max_gpu_angle;
  if (kx != 0 || ky != 0 || outer.x_axis.y != 0 || outer.y_axis.x != 0 || (angle != 0 && !gpu_can_rotate))
    return draw_transformed(graphics, texture, part, layer, args.transform());

  const double scale_x = zoom_x * sx;
  const double scale_y = zoom_y * sy;
  const double x = zoom_x * args.x + outer.origin.x;
  const double y = zoom_y * args.y + outer.origin.y;
  const auto add = [&](Float4 first, Float4 last, Form form) {
    graphics.add_sprite(texture, layer, {first, last}, part.coordinates, graphics.style.tint, form);
  };
  const auto floats = [](auto... numbers) { return Float4{static_cast<float>(numbers)...}; };
  if (angle != 0) {
    return add(floats(x, y, scale_x * part.size.x, scale_y * part.size.y), floats(scale_x * ox, scale_y * oy, angle, 0),
               Form::rotated);
  }
  const double left = x - scale_x * ox;
  const double top = y - scale_y * oy;
  const double right = left + scale_x * part.size.x;
  const double bottom = top + scale_y * part.size.y;
  add(floats(left, top, right, top), floats(left, bottom, right, bottom), Form::textured);
}

void draw_texture(const Call& call, Graphics& graphics, const TextureObject& texture, const Quad* quad, int index,
                  int layer) {
  const SubTexture& part = quad != nullptr ? static_cast<const SubTexture&>(*quad) : texture;
  const auto* object = call.test<TransformObject>(index);
  if (object == nullptr) return draw_sprite(graphics, texture, part, layer, read_transform_args(call, index));
  draw_transformed(graphics, texture, part, layer, object->matrix.to_2d());
}

void draw_drawable(Graphics& graphics, Drawable& drawable, const TransformArgs& args) {
  if (!drawable.type().is(TextureObject::kind)) return drawable.draw(graphics, args.transform());
  const auto& texture = static_cast<const TextureObject&>(drawable);
  draw_sprite(graphics, texture, texture, 0, args);
}

void draw_any(Call& call, Graphics& graphics, Drawable& drawable) {
  const Quad* quad = read_quad(call, 2);
  if (quad != nullptr) return draw_texture(call, graphics, call.object<TextureObject>(1), quad, 3, quad->layer);
  if (drawable.type().is(TextureObject::kind))
    return draw_texture(call, graphics, static_cast<TextureObject&>(drawable), nullptr, 2, 0);
  if (&drawable.type() == &MeshObject::kind) return draw_mesh(call, graphics, call.object<MeshObject>(1), 2, 1);
  drawable.draw(graphics, read_transform(call, 2));
}

// Returns the addresses and constants that sprites.lua needs.
Results sprite_fast_path_data(Call& call, Graphics& graphics) {
  static_assert(sizeof(SubTexture) == 24 && sizeof(ExposedTexture) == 40, "sprites.lua declares these too");
  for (const void* address : std::initializer_list<const void*>{
           &graphics.list.cursor, &graphics.batch(), &graphics.matrix, &graphics.style.color, &graphics.style.tint})
    call.push(static_cast<double>(std::bit_cast<std::intptr_t>(address)));
  return {5 + call.push(static_cast<int>(Form::textured), static_cast<int>(Form::rotated), max_gpu_angle).count};
}

void draw_layer(Call& call, Graphics& graphics, TextureObject& texture, int layer) {
  const Quad* quad = read_quad(call, 3);
  if (texture.layout.type != TextureType::array) throw Error("drawLayer can only be used with Array Textures!");
  draw_texture(call, graphics, texture, quad, quad != nullptr ? 4 : 3, layer_index(layer));
}

std::array<double, 4> read_viewport(const Call& call, int index) {
  return {call.number(index), call.number(index + 1), call.number(index + 2), call.number(index + 3)};
}

std::shared_ptr<Quad> new_quad(Call& call) {
  const std::array viewport = read_viewport(call, 1);
  const bool has_layer = call.test<TextureObject>(6) != nullptr || call.has(7);
  const int index = has_layer ? 6 : 5;
  const auto* texture = call.test<TextureObject>(index);
  auto quad = std::make_shared<Quad>();
  quad->set(viewport, texture != nullptr ? std::array<double, 2>{texture->size.x, texture->size.y}
                                         : std::array{call.number(index), call.number(index + 1)});
  if (has_layer) quad->layer = layer_index(call.integer(5));
  return quad;
}

Functions quad_methods() {
  return {
      fast("getViewport", [](Quad& self) { return self.viewport; }),
      {"setViewport",
       [](Call& call, Quad& self) {
         const std::array viewport = read_viewport(call, 2);
         self.set(viewport, call.has(6) ? std::array{call.number(6), call.number(7)} : self.texture_size);
       }},
      fast_overload("setViewport", [](Quad& self, double x, double y, double width,
                                      double height) { self.set({x, y, width, height}, self.texture_size); }),
      fast_overload("setViewport",
                    [](Quad& self, double x, double y, double width, double height, double texture_width,
                       double texture_height) { self.set({x, y, width, height}, {texture_width, texture_height}); }),
      {"getTextureDimensions", [](Quad& self) { return self.texture_size; }},
      {"getLayer", [](Quad& self) { return self.layer + 1; }},
      {"setLayer", [](Quad& self, int layer) { self.layer = layer_index(layer); }},
  };
}

}  // namespace

const Type Drawable::kind{"Drawable", &Object::kind, nullptr};
const Type Quad::kind{"Quad", &Object::kind, quad_methods};

void Quad::set(const std::array<double, 4>& new_viewport, const std::array<double, 2>& new_texture_size) {
  viewport = new_viewport;
  texture_size = new_texture_size;
  const auto [x, y, width, height] = viewport;
  size = {static_cast<float>(width), static_cast<float>(height)};
  coordinates = {static_cast<float>(x / texture_size[0]), static_cast<float>(y / texture_size[1]),
                 static_cast<float>((x + width) / texture_size[0]), static_cast<float>((y + height) / texture_size[1])};
}

const Quad* read_quad(const Call& call, int index) {
  if (lua_isnil(call.state, index) && call.has(index + 1)) call.wrong_type(index, "Quad");
  return call.test<Quad>(index);
}

Transform read_transform(const Call& call, int index) {
  const auto* object = call.test<TransformObject>(index);
  return object != nullptr ? object->matrix.to_2d() : read_transform_args(call, index).transform();
}

Library drawable_bindings() {
  return {"graphics",
          {{"draw", draw_any},
           fast_overload("draw", [](Graphics& graphics, TextureObject& texture,
                                    TransformArgs args) { draw_sprite(graphics, texture, texture, 0, args); }),
           fast_overload("draw", [](Graphics& graphics, TextureObject& texture, Quad& quad,
                                    TransformArgs args) { draw_sprite(graphics, texture, quad, quad.layer, args); }),
           fast_overload("draw", [](Graphics& graphics, Drawable& drawable,
                                    TransformArgs args) { draw_drawable(graphics, drawable, args); }),
           fast_overload("draw", [](Graphics& graphics, Drawable& drawable) { draw_drawable(graphics, drawable, {}); }),
           {"_sprite_fast_path_data", sprite_fast_path_data},
           {"drawLayer", draw_layer},
           {"drawInstanced", [](Call& call, Graphics& graphics, MeshObject& mesh,
                                int instances) { draw_mesh(call, graphics, mesh, 3, instances); }},
           {"newQuad", new_quad}},
          {&Quad::kind}};
}

}  // namespace coinop::love
