// Holds shaders to the GLSL specification, with Khronos's reference compiler. Drivers differ in what they let pass.
#pragma once

#include "support/support.hpp"

namespace coinop {

// What is wrong with the .vert and .frag files in this folder; empty if there are some, and all are valid.
inline std::string glsl_errors(const TempFolder& folder) {
  const TempFolder::Outcome outcome = folder.run("glslangValidator *.vert *.frag");
  return outcome.status == 0 ? "" : "glslangValidator failed:\n" + outcome.out + outcome.errors;
}

}  // namespace coinop
