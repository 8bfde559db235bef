#include "devtools/testing/isolation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

#include "coinop/error.hpp"
#include "os/paths.hpp"
#include "os/process.hpp"
#include "os/signals.hpp"

namespace coinop {

IsolatedRun run_isolated(std::vector<std::string> arguments, const std::string& temporary_folder) try {
  constexpr std::size_t kept_at_each_end = 16U << 10U;
  const auto start = std::chrono::steady_clock::now();
  std::string output;
  std::size_t dropped = 0;
  const auto keep_ends = [&](std::string_view more) {
    output += more;
    const std::size_t excess = output.size() - std::min(output.size(), 2 * kept_at_each_end);
    if (excess > 0) output.erase(kept_at_each_end, excess);
    dropped += excess;
  };
  arguments.insert(arguments.begin(), os::running_program());
  const os::ExitStatus status = os::Process({.command = std::move(arguments),
                                             .variables = {{"TMPDIR", temporary_folder}, {"TMP", temporary_folder}}})
                                    .wait(keep_ends, os::StopSignals::was_received);
  if (dropped > 0) output.insert(kept_at_each_end, fmt::format("\n[{} bytes are left out]\n", dropped));
  return {output, status.signal != 0 ? status.signal_name : fmt::format("exit status {}", status.code),
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
} catch (const std::system_error& error) {
  throw Error(fmt::format("cannot start a test: {}", error.code().message()));
}

}  // namespace coinop
