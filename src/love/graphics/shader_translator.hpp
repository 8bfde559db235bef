// Translates LÖVE's shader dialect into GLSL 3.30. A game writes only a function called `position`, `effect` or both,
// using names such as Texel and Image. The translator puts a prelude in front, which defines those names and a `main`.
// It never parses GLSL: it only searches for tokens, and leaves the rest to the driver's compiler.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gpu/resources.hpp"

namespace coinop::love {

struct StageCode {
  // Uses `code` for each stage whose function it defines. Returns false if it defines neither.
  bool add(std::string_view code);

  // An empty stage gets the default code.
  std::string vertex{};
  std::string pixel{};
};

// Throws for an unknown `#pragma language`.
std::shared_ptr<ShaderSource> translate_shader(const StageCode& code, bool is_gamma_correct);
// Translates into GLSL ES 1.00, or 3.00 for `#pragma language glsl3`. The result can be compiled, but cannot draw.
std::shared_ptr<ShaderSource> translate_for_gles(const StageCode& code, bool is_gamma_correct);
// Whether the game's part of a translated shader uses love_VertexID.
bool reads_vertex_id(const ShaderSource& source);
// Rewrites a driver's log so that each source location has LÖVE's form, "Line 2: ".
std::string with_line_numbers(std::string_view log);

}  // namespace coinop::love
