#include "pack/tool.hpp"

#include <fmt/format.h>

#include <system_error>

#include "coinop/error.hpp"
#include "os/process.hpp"

namespace coinop::pack {

std::vector<std::string> run_tool(const std::vector<std::string>& command, int worst_status) try {
  std::vector<std::string> lines{""};
  const auto split_lines = [&lines](std::string_view output) {
    for (const char byte : output) {
      if (byte != '\n' && byte != '\0') {
        lines.back() += byte;
      } else if (!lines.back().empty()) {
        lines.emplace_back();
      }
    }
  };
  // The callers parse the output, so it must not be translated.
  const os::ExitStatus status = os::Process({.command = command, .variables = {{"LC_ALL", "C"}}}).wait(split_lines);
  if (lines.back().empty()) lines.pop_back();
  if (status.signal == 0 && status.code <= worst_status) return lines;
  throw Error(fmt::format("{} failed on {}: {}", command.front(), command.back(), lines.empty() ? "" : lines.back()));
} catch (const std::system_error& error) {
  if (error.code() != std::errc::no_such_file_or_directory) throw Error(command.front() + " cannot be started");
  throw Error(fmt::format("packing this needs the program {}, which is not installed", command.front()));
}

}  // namespace coinop::pack
