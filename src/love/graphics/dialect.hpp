// LÖVE's shading language, made into GLSL 3.30.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gpu/resources.hpp"

namespace coinop::love {

struct StageCode {
  // Takes it for each stage whose function it defines. False if there is none.
  bool take(std::string_view code);

  // Empty for the default.
  std::string vertex{};
  std::string pixel{};
};

// Throws for an unknown `#pragma language`.
std::shared_ptr<ShaderSource> translate_shader(const StageCode& code, bool is_gamma_correct);
// The same in GLSL ES: 1.00, or 3.00 for `#pragma language glsl3`. The result is only for checking, and cannot draw.
std::shared_ptr<ShaderSource> translate_for_gles(const StageCode& code, bool is_gamma_correct);
// Whether the game's part of a translated shader uses love_VertexID.
bool reads_vertex_id(const ShaderSource& source);
// With each place in the driver's log written as "Line 2: ".
std::string with_line_numbers(std::string_view log);

}  // namespace coinop::love
