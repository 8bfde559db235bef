#include "gpu/gl_stages.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "coinop/error.hpp"
#include "gpu/gl_storage.hpp"

namespace coinop {
namespace {

UniformInfo describe_uniform(GLenum type) {
  using enum UniformInfo::Base;
  using Four = std::array<GLenum, 4>;
  struct Family {
    UniformInfo::Base base;
    int columns;
    Four types;  // by rows, or by shape
  };
  static constexpr std::array<Family, 9> families{{
      {real, 1, {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4}},
      {integer, 1, {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4}},
      {natural, 1, {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4}},
      {boolean, 1, {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4}},
      {real, 2, {0, GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4}},
      {real, 3, {0, GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4}},
      {real, 4, {0, GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4}},
      {sampler, 1, {GL_SAMPLER_2D, GL_SAMPLER_2D_ARRAY, GL_SAMPLER_CUBE, GL_SAMPLER_3D}},
      {depth_sampler, 1, {GL_SAMPLER_2D_SHADOW, GL_SAMPLER_2D_ARRAY_SHADOW, GL_SAMPLER_CUBE_SHADOW, 0}},
  }};
  for (const Family& family : families) {
    const auto place = static_cast<int>(std::ranges::find(family.types, type) - family.types.begin());
    if (place == 4) continue;
    UniformInfo info{.base = family.base, .columns = family.columns};
    if (info.is_sampler()) info.shape = static_cast<TextureShape>(place);
    if (!info.is_sampler()) info.rows = place + 1;
    return info;
  }
  return {};
}

}  // namespace

GlStages::GlStages(const ShaderSource& source) : linked_(source.vertex_code, source.code) {
  const auto title = [](GLenum stage) {
    return std::string(stage == GL_VERTEX_SHADER ? "vertex" : "pixel") + " shader";
  };
  if (linked_.failure) {
    const auto& [stage, log] = *linked_.failure;
    throw Error(
        (stage == GL_NONE ? "Cannot link shader program object" : "Error validating " + title(stage) + " code") +
        ":\n" + log);
  }
  for (const auto& [stage, log] : linked_.warnings) interface.warnings += title(stage) + ":\n" + log;
  find_uniforms(source.main_sampler);
  for (const GlLinked::Variable& each : linked_.attributes())
    interface.attributes.emplace_back(each.name, each.location);
  constexpr std::array names{"coinop_is_geometry", "coinop_transform",  "coinop_geometry_color", "coinop_projection",
                             "coinop_screen",      "coinop_point_size", "coinop_layer"};
  std::ranges::transform(names, own_.begin(), [this](const char* name) { return linked_.location(name); });
}

void GlStages::find_uniforms(const std::string& main_sampler) {
  int next_unit = 1;
  for (const auto& [name, location, type, length] : linked_.uniforms()) {
    UniformInfo info = describe_uniform(type);
    info.name = name;
    info.length = length;
    if (info.name == main_sampler && info.is_sampler()) {
      interface.main_shape = info.shape;
      continue;
    }
    units_.push_back(next_unit);
    if (info.is_sampler()) {
      std::vector<GLint> units(length);
      std::iota(units.begin(), units.end(), next_unit);
      next_unit += length;
      if (next_unit > spare_unit) throw Error("A shader can use at most 30 textures besides its main one.");
      glUniform1iv(location, length, units.data());
    }
    locations_.push_back(location);
    interface.uniforms.push_back(std::move(info));
  }
}

void GlStages::use(const Transform& projection, Size pixels, const Pipeline::Modes& modes,
                   const Geometry* geometry) const {
  static constexpr Geometry plain{};
  const auto [is_geometry, transform, color, clip, screen, point_size, layer] = own_;
  const auto [across, down, origin] = projection;
  // Depth runs from 10, the nearest, to -10.
  const std::array<float, 16> matrix{across.x, 0, 0, 0, 0, down.y, 0, 0, 0, 0, -0.1F, 0, origin.x, origin.y, 0, 1};
  const bool rows_run_up = down.y < 0;
  const Geometry& drawn = geometry != nullptr ? *geometry : plain;
  linked_.use();
  glUniform1i(is_geometry, geometry != nullptr ? 1 : 0);
  glUniformMatrix4fv(transform, 1, GL_FALSE, drawn.transform.data());
  glUniform4fv(color, 1, drawn.color.data());
  glUniformMatrix4fv(clip, 1, GL_FALSE, matrix.data());
  glUniform4f(screen, pixels.vec().x, pixels.vec().y, rows_run_up ? -1 : 1, rows_run_up ? pixels.vec().y : 0);
  glUniform1f(point_size, modes.point_size);
  glUniform1f(layer, static_cast<float>(modes.layer));
}

void GlStages::set(const UniformValue& uniform, std::span<const float> values) const {
  const UniformInfo& info = interface.uniforms[uniform.slot];
  const GLint location = locations_[uniform.slot];
  const auto count = static_cast<GLsizei>(values.size()) / (info.rows * info.columns);
  const void* bits = values.data();
  if (info.columns > 1) {
    const std::array setters{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
                             glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
                             glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};
    setters.at((info.columns - 2) * 3 + info.rows - 2)(location, count, GL_FALSE, values.data());
  } else if (info.base == UniformInfo::Base::real) {
    const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    setters.at(info.rows - 1)(location, count, values.data());
  } else if (info.base == UniformInfo::Base::natural) {
    const std::array setters{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
    setters.at(info.rows - 1)(location, count, static_cast<const GLuint*>(bits));
  } else {
    const std::array setters{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
    setters.at(info.rows - 1)(location, count, static_cast<const GLint*>(bits));
  }
}

}  // namespace coinop
