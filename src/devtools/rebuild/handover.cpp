#include "devtools/rebuild/handover.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <exception>
#include <filesystem>
#include <sstream>

#include "core/print.hpp"
#include "files/temporary_folder.hpp"
#include "os/process.hpp"
#include "os/runtime.hpp"

namespace coinop {
namespace {

constexpr const char* handover_variable = "COINOP_HANDOVER";

void write_history(const RunHistory& history, const std::string& path) {
  Recording recording;
  recording.start = history.start;
  recording.saves = history.saves;
  recording.script = Script(history.events);
  recording.frames = history.frames;
  write_recording(path, recording);
}

RunHistory read_history(const std::string& path) {
  const Recording recording = Recording::parse(read_file(path, Script::max_bytes), path);
  const std::span<const TimedEvent> events = recording.script.events();
  return {recording.start, recording.saves, {events.begin(), events.end()}, recording.frames};
}

}  // namespace

int Handover::pass_on() const try {
  // If the new program starts, no destructor runs, and that program removes the folder.
  const TemporaryFolder folder;
  if (history) write_history(*history, folder.path("history.rec"));
  write_file(folder.path("edit"),
             fmt::format("{} {} {} {} {} {} {}", edit.time.time_since_epoch().count(), window_size.width,
                         window_size.height, window_position.x, window_position.y, window_position.display, edit.file));
  os::set_variable(handover_variable, folder.path().c_str());
  os::restart_as(program);
} catch (const std::exception& error) {
  print_to(stderr, "error: cannot start the rebuilt {}: {}\n", program, error.what());
  return 1;
}

std::optional<Handover> Handover::receive() {
  const char* const variable = std::getenv(handover_variable);
  if (variable == nullptr) return std::nullopt;
  const std::string folder = variable;
  os::set_variable(handover_variable, nullptr);

  Handover handover;
  Playhead::Clock::rep ticks = 0;
  std::istringstream fields(read_file(folder + "/edit", Script::max_bytes));
  fields >> ticks >> handover.window_size.width >> handover.window_size.height >> handover.window_position.x >>
      handover.window_position.y >> handover.window_position.display >> std::ws;
  std::getline(fields, handover.edit.file);
  handover.edit.time = Playhead::Clock::time_point(Playhead::Clock::duration(ticks));
  if (os::file_info(folder + "/history.rec")) handover.history = read_history(folder + "/history.rec");
  std::error_code harmless;
  for (const char* name : {"/edit", "/history.rec", ""}) std::filesystem::remove(folder + name, harmless);
  return handover;
}

}  // namespace coinop
