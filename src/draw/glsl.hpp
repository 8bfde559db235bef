// The one pipeline that draws every form of record.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gpu/resources.hpp"

namespace coinop {

struct ProgramKind {
  int slots = 1;        // textures in one batch
  bool cutout = false;  // drops faint pixels, for drawing a mask
  bool plain = false;   // for a pipeline: it multiplies a texel by the colour, and no more
  // For a pipeline: false if it need not draw those.
  bool has_textures = true;
  bool has_shapes = true;
  bool has_turned = true;

  friend auto operator<=>(const ProgramKind&, const ProgramKind&) = default;
};

// For a vertex stage in a pipeline: a record's attributes, and `coinop_corner(position, place, color)` to read them.
std::string corner_glsl(ProgramKind kind = {});
std::string vertex_glsl(ProgramKind kind);
// `custom` may be null.
std::string fragment_glsl(ProgramKind kind, const ShaderSource* custom);

// A line of a driver's log.
struct LogLine {
  int line = 0;  // of the source, if it names one
  std::string cause;
};
// All but the blank ones.
std::vector<LogLine> read_log(std::string_view log);

}  // namespace coinop
