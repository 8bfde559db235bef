#include "love/math/transform.hpp"

namespace coinop::love {
namespace {

std::array<float, 16> transposed(const std::array<float, 16>& cells) {
  std::array<float, 16> result{};
  for (int cell = 0; cell < 16; ++cell) result[cell] = cells[4 * (cell % 4) + cell / 4];
  return result;
}

// Reads sixteen numbers, a table of them, or a table of four tables of four.
std::array<float, 16> read_cells(const Call& call, int index) {
  const bool is_list = call.is_table(index);
  const bool is_nested = is_list && call.is_table(call.item(index, 1));
  std::array<float, 16> cells{};
  for (int cell = 0, top = call.count(); cell < 16; ++cell, lua_settop(call.state, top)) {
    const int item = is_nested ? call.item(call.item(index, cell / 4 + 1), cell % 4 + 1)
                     : is_list ? call.item(index, cell + 1)
                               : index + cell;
    cells[cell] = call.float32(item);
  }
  return cells;
}

// These methods return their object, so that calls can be chained.
Results set_and_return_self(const Call& call, const Matrix4& matrix) {
  call.object<TransformObject>(1).matrix = matrix;
  lua_pushvalue(call.state, 1);
  return {1};
}

Results then_apply(const Call& call, const TransformObject& self, const Transform& step) {
  return set_and_return_self(call, self.matrix * Matrix4::of(step));
}

Results set_matrix(Call& call, TransformObject& /*self*/) {
  const bool has_layout = call.is_string(2);
  const bool by_column = has_layout && call.choice(2, {"matrix layout", "row column"}) == 1;
  const std::array<float, 16> cells = read_cells(call, has_layout ? 3 : 2);
  return set_and_return_self(call, {by_column ? cells : transposed(cells)});
}

Functions transform_methods() {
  using Self = TransformObject;
  return {
      {"apply",
       [](Call& call, Self& self, Self& other) { return set_and_return_self(call, self.matrix * other.matrix); }},
      {"clone", [](Self& self) { return std::make_shared<Self>(self.matrix); }},
      {"getMatrix", [](Self& self) { return transposed(self.matrix.cells); }},
      {"inverse", [](Self& self) { return std::make_shared<Self>(self.matrix.inverse()); }},
      {"inverseTransformPoint", [](Self& self, Vec2 point) { return self.matrix.inverse().to_2d() * point; }},
      {"isAffine2DTransform", [](Self& self) { return self.matrix.is_affine_2d(); }},
      {"reset", [](Call& call) { return set_and_return_self(call, {}); }},
      {"rotate",
       [](Call& call, Self& self, float angle) { return then_apply(call, self, Transform::rotation(angle)); }},
      {"scale", [](Call& call, Self& self,
                   float x) { return then_apply(call, self, Transform::scaling({x, call.float32(3, x)})); }},
      {"setMatrix", set_matrix},
      {"setTransformation",
       [](Call& call) { return set_and_return_self(call, Matrix4::of(read_transform_args(call, 2).transform())); }},
      {"shear", [](Call& call, Self& self, Vec2 by) { return then_apply(call, self, {{1, by.y}, {by.x, 1}}); }},
      {"transformPoint", [](Self& self, Vec2 point) { return self.matrix.to_2d() * point; }},
      {"translate", [](Call& call, Self& self, Vec2 by) { return then_apply(call, self, Transform::translation(by)); }},
      {"__mul", [](Self& self, Self& other) { return std::make_shared<Self>(self.matrix * other.matrix); }},
  };
}

}  // namespace

const Type TransformObject::kind{"Transform", &Object::kind, transform_methods};

TransformArgs read_transform_args(const Call& call, int index) {
  const auto next = [&call, &index, last = call.count()](double fallback) {
    if (index > last) return fallback;
    // lua_tonumber returns 0 for anything that is not a number, so only a 0 needs the slower, checked read.
    const double number = lua_tonumber(call.state, index++);
    return number != 0 ? number : call.number(index - 1, fallback);
  };
  TransformArgs args{next(0), next(0), {next(0), next(1)}};
  TransformOptions& options = args.options;
  options = {options.angle, options.sx, next(options.sx), next(0), next(0), next(0), next(0)};
  return args;
}

}  // namespace coinop::love
