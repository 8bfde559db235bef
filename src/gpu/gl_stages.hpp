// A whole program, for a pipeline. Its vertex stage includes corner_glsl(), and it is given these uniforms:
//
//   bool coinop_is_geometry    the attributes are a vertex's position, coordinates and colour, not a record
//   mat4 coinop_transform      a geometry's, or the identity
//   vec4 coinop_geometry_color a geometry's, or white
//   mat4 coinop_projection
//   vec4 coinop_screen         the size in pixels; then a factor and an offset that make gl_FragCoord.y run downwards
//   float coinop_point_size, coinop_layer
#pragma once

#include <epoxy/gl.h>

#include <span>
#include <string>
#include <vector>

#include "draw/draw_list.hpp"
#include "gpu/gl_linked.hpp"

namespace coinop {

class GlStages {
 public:
  // If it does not compile, an Error holds the driver's log.
  explicit GlStages(const ShaderSource& source);

  // `geometry` is null for records.
  void use(const Transform& projection, Size pixels, const Pipeline::Modes& modes, const Geometry* geometry) const;
  // Integers come as the bits of floats.
  void set(const UniformValue& uniform, std::span<const float> values) const;
  int unit_of(const UniformValue& uniform) const { return units_[uniform.slot] + uniform.element; }

  ShaderInterface interface;

 private:
  void find_uniforms(const std::string& main_sampler);

  GlLinked linked_;
  std::vector<GLint> locations_;  // these two by slot
  std::vector<int> units_;
  std::array<GLint, 7> own_{};  // in the order above
};

}  // namespace coinop
