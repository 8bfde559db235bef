#include "gpu/gl_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "coinop/error.hpp"

namespace coinop {
namespace {

// How many numbers a uniform of this type holds; 0 for a type that games cannot set.
std::size_t numbers_in(GLenum type) {
  switch (type) {
    case GL_FLOAT:
    case GL_INT:
    case GL_BOOL: return 1;
    case GL_FLOAT_VEC2: return 2;
    case GL_FLOAT_VEC3: return 3;
    case GL_FLOAT_VEC4:
    case GL_FLOAT_MAT2: return 4;
    case GL_FLOAT_MAT3: return 9;
    case GL_FLOAT_MAT4: return 16;
    default: return 0;
  }
}

}  // namespace

GlProgram::GlProgram(ProgramKind kind, const ShaderSource* custom)
    : linked_(vertex_glsl(kind), fragment_glsl(kind, custom)),
      file_(custom == nullptr ? "the built-in shader" : custom->file) {
  if (linked_.failure) fail(linked_.failure->log);
  std::vector<GLint> units(kind.slots);
  std::iota(units.begin(), units.end(), 0);
  glUniform1iv(linked_.location("coinop_images"), kind.slots, units.data());
  projection_ = linked_.location("coinop_projection");
  texel_sizes_ = linked_.location("coinop_texel_sizes");
  find_uniforms();
}

void GlProgram::fail(std::string_view log) const {
  // The error may come after any number of warnings.
  std::string message;
  for (const auto& [line, cause] : read_log(log)) {
    message += message.empty() ? "" : "\n";
    message += line > 0 ? fmt::format("{}:{}: {}", file_, line, cause) : fmt::format("{}: {}", file_, cause);
  }
  throw InputError(message.empty() ? file_ + ": it does not compile, and the driver gives no reason" : message);
}

void GlProgram::find_uniforms() {
  slots_ = linked_.uniforms();
  for (const Slot& slot : slots_) {
    const bool is_number = slot.type == GL_INT || slot.type == GL_BOOL;
    if (slot.type == GL_SAMPLER_2D || is_number ? slot.length > 1 : numbers_in(slot.type) == 0) {
      fail(
          fmt::format("uniform \"{}\" has a type that a game cannot set; use float, vec, mat, arrays of those, int, "
                      "bool or sampler2D",
                      slot.name));
    }
    zeros_.resize(std::max(zeros_.size(), numbers_in(slot.type) * slot.length));
  }
}

void GlProgram::use(const Transform& projection, std::span<const Vec2> texel_sizes) const {
  linked_.use();
  glUniform4f(projection_, projection.x_axis.x, projection.y_axis.y, projection.origin.x, projection.origin.y);
  glUniform2fv(texel_sizes_, static_cast<GLsizei>(texel_sizes.size()), &texel_sizes.front().x);
}

void GlProgram::set_uniforms(const DrawList& list, const DrawState& state,
                             Callback<void(int unit, std::uint16_t texture)> bind) const {
  const auto given = list.uniforms(state);
  int unit = 1;
  for (const Slot& slot : slots_) {
    const auto found = std::ranges::find(given, slot.name, &UniformValue::name);
    const bool is_given = found != given.end();
    if (is_given && (found->texture != no_resource) != (slot.type == GL_SAMPLER_2D)) {
      throw Error(fmt::format("{}: uniform \"{}\" takes {}", file_, slot.name,
                              slot.type == GL_SAMPLER_2D ? "an image" : "numbers"));
    }
    if (slot.type == GL_SAMPLER_2D) {
      bind(unit, is_given ? found->texture : no_resource);
      glUniform1i(slot.location, unit++);
    } else {
      set(slot, is_given ? list.values(*found) : std::span(zeros_).first(numbers_in(slot.type) * slot.length));
    }
  }
}

void GlProgram::set(const Slot& slot, std::span<const float> values) const {
  const std::size_t wanted = numbers_in(slot.type) * slot.length;
  // GL may drop the unused end of an array, so more values than it reports are no mistake there.
  if (values.size() < wanted || values.size() % numbers_in(slot.type) != 0) {
    throw Error(fmt::format("{}: uniform \"{}\" takes {} numbers, not {}", file_, slot.name, wanted, values.size()));
  }
  switch (slot.type) {
    case GL_FLOAT: glUniform1fv(slot.location, slot.length, values.data()); break;
    case GL_FLOAT_VEC2: glUniform2fv(slot.location, slot.length, values.data()); break;
    case GL_FLOAT_VEC3: glUniform3fv(slot.location, slot.length, values.data()); break;
    case GL_FLOAT_VEC4: glUniform4fv(slot.location, slot.length, values.data()); break;
    case GL_FLOAT_MAT2: glUniformMatrix2fv(slot.location, slot.length, GL_FALSE, values.data()); break;
    case GL_FLOAT_MAT3: glUniformMatrix3fv(slot.location, slot.length, GL_FALSE, values.data()); break;
    case GL_FLOAT_MAT4: glUniformMatrix4fv(slot.location, slot.length, GL_FALSE, values.data()); break;
    default: glUniform1i(slot.location, static_cast<GLint>(std::lround(values.front()))); break;
  }
}

}  // namespace coinop
