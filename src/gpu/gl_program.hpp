#pragma once

#include <epoxy/gl.h>

#include <map>
#include <span>
#include <string>
#include <vector>

#include "coinop/callback.hpp"
#include "draw/draw_list.hpp"
#include "draw/glsl.hpp"
#include "gpu/gl_linked.hpp"

namespace coinop {

class GlProgram {
 public:
  // `custom` may be null. If it does not compile, an InputError names its file and line.
  GlProgram(ProgramKind kind, const ShaderSource* custom);

  // `projection` takes pixels to clip space.
  void use(const Transform& projection, std::span<const Vec2> texel_sizes) const;
  // Gives each of the game's uniforms its value or zero. `bind` puts a texture, or none, in a unit.
  void set_uniforms(const DrawList& list, const DrawState& state,
                    Callback<void(int unit, std::uint16_t texture)> bind) const;

 private:
  using Slot = GlLinked::Variable;

  void find_uniforms();
  void set(const Slot& slot, std::span<const float> values) const;
  [[noreturn]] void fail(std::string_view log) const;

  GlLinked linked_;
  std::string file_;
  GLint projection_ = 0;
  GLint texel_sizes_ = 0;
  std::vector<Slot> slots_;
  std::vector<float> zeros_;
};

// The variants of one shader, each compiled when first needed.
class GlPrograms {
 public:
  GlPrograms() = default;
  explicit GlPrograms(const ShaderSource& custom) : custom_(&custom) {}

  const GlProgram& operator[](ProgramKind kind) { return variants_.try_emplace(kind, kind, custom_).first->second; }

 private:
  const ShaderSource* custom_ = nullptr;
  std::map<ProgramKind, GlProgram> variants_;
};

}  // namespace coinop
