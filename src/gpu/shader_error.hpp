// A shader that does not compile. Each driver words its log in its own way, so this also finds the line numbers in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/error.hpp"

namespace coinop {

// Its message has a "FILE:LINE: cause" for each line of the log.
class ShaderError : public InputError {
 public:
  enum class Step : std::uint8_t { vertex, fragment, link };

  ShaderError(Step step, std::string log, std::string_view file);

  Step step;
  std::string log;
};

struct LogLine {
  int line = 0;  // in the shader's source, or 0 if the driver names none
  std::string cause;
};

// Splits a driver's log into its lines, and leaves out blank ones.
std::vector<LogLine> read_log(std::string_view log);

}  // namespace coinop
