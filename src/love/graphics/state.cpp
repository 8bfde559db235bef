// The functions that set and get colours, modes and the transform.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "love/core/machine.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/parts.hpp"

namespace coinop::love {
namespace {

// Many games for 11 still say 255 for 1, which looks right. A value in between does not.
[[gnu::always_inline]] inline bool calls_for_hint(const Graphics& graphics, Float4 shade) {
  const auto is_lost = [](float channel) { return channel >= 16 && channel < 240; };
  return shade[0] + shade[1] + shade[2] >= 16 && !graphics.has_seen_old_color &&
         (is_lost(shade[0]) || is_lost(shade[1]) || is_lost(shade[2]));
}

Shade read_watched_shade(const Call& call, Graphics& graphics) {
  const Shade shade = read_shade(call, 1);
  if (calls_for_hint(graphics, Float4{shade[0], shade[1], shade[2]})) {
    graphics.has_seen_old_color = true;
    push_private(call.state, "hint_old");
    lua_call(call.state, call.give("it has colours from 0 to 255", "0.10").count, 0);
  }
  return shade;
}

[[gnu::always_inline]] inline Taken set_color(Graphics& graphics, Float4 shade) {
  if (calls_for_hint(graphics, shade)) return Taken::no;
  graphics.style.set_color(shade);
  return Taken::yes;
}

void set_blend_mode(Graphics& graphics, BlendMode mode, std::optional<AlphaMode> given) {
  const AlphaMode alpha = given.value_or(AlphaMode::multiply);
  const bool ignores_alpha = mode == BlendMode::multiply || mode == BlendMode::lighten || mode == BlendMode::darken;
  if (ignores_alpha && alpha != AlphaMode::premultiplied)
    throw Error("The '" + name_of(mode) + "' blend mode must be used with premultiplied alpha.");
  if (mode == graphics.modes().blend && alpha == graphics.modes().alpha) return;
  graphics.change_modes().blend = mode;
  graphics.change_modes().alpha = alpha;
}

void set_color_mask(Call& call, Graphics& graphics) {
  std::array<bool, 4> mask{true, true, true, true};
  if (call.count() > 1 || call.has(1)) mask = {call.boolean(1), call.boolean(2), call.boolean(3), call.boolean(4)};
  graphics.change_modes().color_mask = mask;
}

std::array<int, 4> checked_scissor(const std::array<int, 4>& box) {
  if (box[2] < 0 || box[3] < 0) throw Error("Can't set scissor with negative width and/or height.");
  return box;
}

std::array<int, 4> read_scissor(const Call& call) {
  return checked_scissor({call.integer(1), call.integer(2), call.integer(3), call.integer(4)});
}

void set_scissor(Call& call, Graphics& graphics) {
  const bool is_off = !call.has(1) && !call.has(2) && !call.has(3) && !call.has(4);
  graphics.change_modes().scissor = is_off ? std::nullopt : std::optional(read_scissor(call));
}

void intersect_scissor(Call& call, Graphics& graphics) {
  constexpr int endless = std::numeric_limits<int>::max();
  std::array box = read_scissor(call);
  const std::array old = graphics.modes().scissor.value_or(std::array{0, 0, endless, endless});
  for (const int axis : {0, 1}) {
    const auto end = [axis](const std::array<int, 4>& of) { return std::int64_t{of[axis]} + of[axis + 2]; };
    const std::int64_t last = std::min(end(box), end(old));
    box[axis] = std::max(box[axis], old[axis]);
    box[axis + 2] = static_cast<int>(std::max<std::int64_t>(0, last - box[axis]));
  }
  graphics.change_modes().scissor = box;
}

void set_stencil_test(Call& call, Graphics& graphics, std::optional<Comparison> test) {
  graphics.change_modes().stencil_value = test ? call.integer(2) : 0;
  graphics.change_modes().stencil_test = test.value_or(Comparison::always);
}

void set_depth_mode(Call& call, Graphics& graphics) {
  const bool is_off = !call.has(1) && !call.has(2);
  const Comparison test = is_off ? Comparison::always : call.choice<Comparison>(1);
  graphics.change_modes().writes_depth = !is_off && call.boolean(2);
  graphics.change_modes().depth_test = test;
}

Functions style_functions() {
  using G = Graphics;
  return {
      {"setColor",
       [](Call& call, G& self) {
         const auto [r, g, b, a] = read_watched_shade(call, self);
         self.style.set_color(Float4{r, g, b, a});
       }},
      shortcut_to("setColor", [](G& self, GivenShade given) { return set_color(self, given.shade); }),
      shortcut_to("setColor",
                  [](G& self, InTable /*table*/, GivenShade given) { return set_color(self, given.shade); }),
      quick("getColor", [](G& self) { return self.style.color; }),
      {"setBackgroundColor", [](Call& call, G& self) { self.style.background = read_watched_shade(call, self); }},
      quick("getBackgroundColor", [](G& self) { return self.style.background; }),
      quick("setBlendMode",
            [](G& self, BlendMode mode, std::optional<AlphaMode> alpha) { set_blend_mode(self, mode, alpha); }),
      quick("getBlendMode", [](G& self) { return std::pair(self.modes().blend, self.modes().alpha); }),
      {"setColorMask", set_color_mask},
      {"getColorMask", [](G& self) { return self.modes().color_mask; }},
      {"setScissor", set_scissor},
      shortcut_to("setScissor", [](G& self) { self.change_modes().scissor.reset(); }),
      shortcut_to("setScissor",
                  [](G& self, int x, int y, int width, int height) {
                    self.change_modes().scissor = checked_scissor({x, y, width, height});
                  }),
      {"intersectScissor", intersect_scissor},
      {"getScissor",
       [](Call& call, G& self) { return self.modes().scissor ? call.give(self.modes().scissor) : Results{}; }},
      quick("setLineWidth", [](G& self, float width) { self.style.pen.width = width; }),
      quick("getLineWidth", [](G& self) { return self.style.pen.width; }),
      quick("setLineStyle", [](G& self, LineStyle style) { self.style.pen.style = style; }),
      quick("getLineStyle", [](G& self) { return self.style.pen.style; }),
      quick("setLineJoin", [](G& self, LineJoin join) { self.style.pen.join = join; }),
      quick("getLineJoin", [](G& self) { return self.style.pen.join; }),
      {"setPointSize", [](G& self, float size) { self.change_modes().point_size = size; }},
      quick("getPointSize", [](G& self) { return self.modes().point_size; }),
      {"setWireframe", [](G& self, bool is_on) { self.change_modes().is_wireframe = is_on; }},
      {"isWireframe", [](G& self) { return self.modes().is_wireframe; }},
      {"setStencilTest", set_stencil_test},
      {"getStencilTest", [](G& self) { return std::pair(self.modes().stencil_test, self.modes().stencil_value); }},
      {"setDepthMode", set_depth_mode},
      {"getDepthMode", [](G& self) { return std::pair(self.modes().depth_test, self.modes().writes_depth); }},
      {"setMeshCullMode", [](G& self, CullMode cull) { self.change_modes().cull = cull; }},
      {"getMeshCullMode", [](G& self) { return self.modes().cull; }},
      {"setFrontFaceWinding", [](G& self, Winding front) { self.change_modes().front = front; }},
      {"getFrontFaceWinding", [](G& self) { return self.modes().front; }},
      {"reset", [](G& self) { self.reset(); }},
  };
}

// As `matrix * Matrix4::of(step)`, in a third of the work.
[[gnu::always_inline]] inline void apply_step(Graphics& graphics, Transform step) {
  float* const cells = graphics.matrix.cells.data();
  const auto column = [cells](int first) {
    return Float4{cells[first], cells[first + 1], cells[first + 2], cells[first + 3]};
  };
  const auto mixed = [across = column(0), down = column(4)](Vec2 shares) {
    return across * shares.x + down * shares.y;
  };
  const auto set = [cells](int first, Float4 value) { std::memcpy(cells + first, &value, sizeof value); };
  set(0, mixed(step.x_axis));
  set(4, mixed(step.y_axis));
  set(12, column(12) + mixed(step.origin));
}

void scale_by(Graphics& graphics, Vec2 factor) {
  apply_step(graphics, Transform::scaling(factor));
  graphics.pixel_scale *= (std::abs(factor.x) + std::abs(factor.y)) / 2;
}

void replace_matrix(Graphics& graphics, const Matrix4& matrix) {
  graphics.note_scene();
  graphics.matrix = matrix;
  const Transform flat = matrix.to_2d();
  graphics.pixel_scale = (length({flat.x_axis.x, flat.y_axis.x}) + length({flat.x_axis.y, flat.y_axis.y})) / 2;
}

enum class StackType : std::uint8_t { all, transform };

Names names_of(StackType /*type*/) {
  static constexpr std::array<std::string_view, 2> names{"all", "transform"};
  return {"graphics stack type", names};
}

void push_state(Call& call, Graphics& graphics, std::optional<StackType> type) {
  const auto* then = call.test<TransformObject>(2);
  graphics.push(type == StackType::all);
  if (then != nullptr) replace_matrix(graphics, graphics.matrix * then->matrix);
}

Functions transform_functions() {
  using G = Graphics;
  return {
      {"push", push_state},
      shortcut_to("push", [](G& self, std::optional<StackType> type) { self.push(type == StackType::all); }),
      quick("pop", [](G& self) { self.pop(); }),
      {"getStackDepth", [](G& self) { return self.depth(); }},
      quick("origin", [](G& self) { replace_matrix(self, {}); }),
      quick("translate", [](G& self, Vec2 offset) { apply_step(self, Transform::translation(offset)); }),
      quick("rotate",
            [](G& self, float angle) {
              const Vec2 axis = heading(angle);
              apply_step(self, {axis, perpendicular(axis)});
            }),
      quick("scale", [](G& self, std::optional<float> x,
                        std::optional<float> y) { scale_by(self, {x.value_or(1), y.value_or(x.value_or(1))}); }),
      quick("shear", [](G& self, Vec2 by) { apply_step(self, {{1, by.y}, {by.x, 1}}); }),
      quick("applyTransform",
            [](G& self, TransformObject& inner) { replace_matrix(self, self.matrix * inner.matrix); }),
      quick("replaceTransform", [](G& self, TransformObject& other) { replace_matrix(self, other.matrix); }),
      quick("transformPoint", [](G& self, Vec2 point) { return self.transform() * point; }),
      {"inverseTransformPoint", [](G& self, Vec2 point) { return self.matrix.inverse().to_2d() * point; }},
  };
}

}  // namespace

Shade read_shade(const Call& call, int index) {
  if (!call.is_table(index))
    return {call.real(index), call.real(index + 1), call.real(index + 2), call.real(index + 3, 1)};
  const Shade shade{call.real(call.item(index, 1)), call.real(call.item(index, 2)), call.real(call.item(index, 3)),
                    call.real(call.item(index, 4), 1)};
  call.pop(4);
  return shade;
}

Library state_part() { return {"graphics", joined({style_functions(), transform_functions()})}; }

}  // namespace coinop::love
