#include "pack/tool.hpp"

#include <fmt/format.h>

#include <system_error>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "os/process.hpp"

namespace coinop::pack {

std::vector<std::string> run_tool(const std::vector<std::string>& command, int worst_status) try {
  std::string output;
  const auto collect = [&output](std::string_view more) { output += more; };
  // The callers parse the output, so it must not be translated.
  const os::ExitStatus status = os::Process({.command = command, .variables = {{"LC_ALL", "C"}}}).wait(collect);
  const auto lines = split(output, std::string_view("\n\0", 2));
  if (status.signal == 0 && status.code <= worst_status) return {lines.begin(), lines.end()};
  throw Error(fmt::format("{} failed on {}: {}", command.front(), command.back(), lines.empty() ? "" : lines.back()));
} catch (const std::system_error& error) {
  if (error.code() != std::errc::no_such_file_or_directory) throw Error(command.front() + " cannot be started");
  throw Error(fmt::format("packing this needs the program {}, which is not installed", command.front()));
}

}  // namespace coinop::pack
