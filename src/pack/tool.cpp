#include "pack/tool.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <deque>
#include <system_error>

#include "core/strings.hpp"
#include "os/process.hpp"

namespace coinop::pack {
namespace {

os::ExitStatus run_process(const os::Process::Options& options,
                           const std::function<void(std::string_view)>& on_output) try {
  return os::Process(options).wait(on_output);
} catch (const std::system_error& error) {
  const std::string& program = options.command.front();
  if (error.code() != std::errc::no_such_file_or_directory)
    throw Error(fmt::format("{} cannot be started: {}", program, error.code().message()));
  throw MissingTool(fmt::format("packing this needs the program {}, which is not installed", program));
}

// Progress is only ever added to the end of its line, so that it reads as well in a log as on a terminal.
class BuildLog {
 public:
  void add(std::string_view text) {
    unfinished_ += text;
    for (std::size_t end = unfinished_.find('\n'); end != std::string::npos; end = unfinished_.find('\n')) {
      add_line(unfinished_.substr(0, end));
      unfinished_.erase(0, end + 1);
    }
  }

  // Ends the line of progress, and returns the last of the other lines.
  std::string finish() {
    add("\n");
    if (tenths_shown_ >= 0) std::fputs("\n", stderr);
    return fmt::format("  {}", fmt::join(last_lines_, "\n  "));
  }

 private:
  void add_line(std::string line) {
    constexpr std::size_t max_lines = 25;
    constexpr std::size_t max_line_bytes = 400;
    if (line.empty() || show_progress(line)) return;
    if (line.size() > max_line_bytes) line.replace(max_line_bytes, std::string::npos, "...");
    last_lines_.push_back(std::move(line));
    if (last_lines_.size() > max_lines) last_lines_.pop_front();
  }

  // Returns whether the line is one of Ninja's, such as "[12/80] Building CXX object game.o".
  bool show_progress(std::string_view line) {
    if (!line.starts_with('[')) return false;
    line.remove_prefix(1);
    const auto done = parse_number<int>(take_token(line, "/"));
    const auto total = parse_number<int>(take_token(line, "]"));
    if (!done || !total || *total <= 0) return false;
    // A download and a check for new files are small builds of their own, which would reach 100% at once.
    if (!line.starts_with(" Building") && !line.starts_with(" Linking")) return true;
    if (const int tenths = static_cast<int>(10LL * *done / *total); tenths > tenths_shown_) {
      fmt::print(stderr, "{} {}%", tenths_shown_ < 0 ? " " : "", 10 * tenths);
      std::fflush(stderr);
      tenths_shown_ = tenths;
    }
    return true;
  }

  std::string unfinished_;
  std::deque<std::string> last_lines_;
  int tenths_shown_ = -1;
};

}  // namespace

std::vector<std::string> run_tool(const std::vector<std::string>& command, int worst_status) {
  std::string output;
  // The callers parse the output, so it must not be translated.
  const os::ExitStatus status = run_process({.command = command, .variables = {{"LC_ALL", "C"}}},
                                            [&output](std::string_view more) { output += more; });
  const auto lines = split(output, std::string_view("\n\0", 2));
  if (status.signal == 0 && status.code <= worst_status) return {lines.begin(), lines.end()};
  throw Error(fmt::format("{} failed on {}: {}", command.front(), command.back(), lines.empty() ? "" : lines.back()));
}

void run_build(const std::vector<std::string>& command, const std::string& failure) {
  BuildLog log;
  // Flags in the environment, such as -march=native, are meant for programs that stay on this machine.
  const std::map<std::string, std::string> variables{
      {"NINJA_STATUS", "[%f/%t] "}, {"CFLAGS", ""}, {"CXXFLAGS", ""}, {"LDFLAGS", ""}};
  const os::ExitStatus status =
      run_process({.command = command, .variables = variables}, [&log](std::string_view more) { log.add(more); });
  const std::string end = log.finish();
  if (status.signal != 0 || status.code != 0) throw Error(fmt::format("{}. The log ends with:\n{}", failure, end));
}

}  // namespace coinop::pack
