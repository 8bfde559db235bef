// The environment is all that a game can learn about the machine that it runs on: the time, the displays, the
// clipboard, the paths and dates of files, and so on. Every such question goes through this interface, because any
// answer that came another way could differ between a run and its replay.
//
// There are two implementations. RepeatableEnvironment gives the same answers in every run, and is the default.
// LiveEnvironment (in src/app) gives the machine's real answers, and serves only a LÖVE game in a window that nothing
// records. No module tests which one it has. A module that must choose a strategy asks one of the questions at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coinop/game.hpp"
#include "os/non_copyable.hpp"
#include "platform/desktop.hpp"
#include "platform/window_mode.hpp"
#include "session/game_clock.hpp"

namespace coinop {

class FixedPaths;
class Joysticks;
class SaveJournal;
class Window;

// The parts of a window's state that the window manager has the last word on.
struct WindowState {
  Size size{};
  WindowPosition position{};
  bool is_maximized = false;
  int refresh_rate = updates_per_second;
};

// The real devices of a run in a window; both are null in a headless run. A game may send them commands, as a command
// cannot change the run, but it must not read from them.
struct Outputs {
  Window* window = nullptr;
  const Joysticks* joysticks = nullptr;
};

class Environment : NonCopyable {
 public:
  explicit Environment(Outputs outputs) : outputs(outputs) {}
  virtual ~Environment() = default;

  // The session calls this before each update.
  virtual void begin_frame(const Tick& tick) = 0;
  // A game that restarts itself calls this in between its two instances. It replaces the clock with one that starts
  // in this update.
  virtual void restart(const Tick& tick) = 0;

  // Time and randomness.
  virtual GameClock& clock() = 0;
  // When the run began, in seconds since 1970, and how many seconds its time zone is ahead of UTC.
  virtual std::int64_t start_time() const = 0;
  virtual int utc_offset() const = 0;
  // Returns the seed for Lua's generators, drawn from `random`, or nothing if they keep LÖVE's own seeds.
  virtual std::optional<std::uint32_t> lua_seed(Random random) const = 0;
  // Under --vary, this seed decides what Lua and LÖVE leave undefined, such as the order of a table's keys.
  virtual std::optional<std::uint64_t> variation_seed() const = 0;

  // The machine.
  // "Linux" or "Windows". A replay names the system that it was recorded on.
  virtual std::string system_name() const = 0;
  virtual int processor_count() const = 0;
  virtual Power power() const = 0;
  virtual std::string clipboard_text() const = 0;
  virtual void set_clipboard_text(const std::string& text) = 0;
  virtual bool open_url(const std::string& url) = 0;
  // The key that the keyboard layout puts at a scancode.
  virtual Key key_at(int scancode) const = 0;
  // The bindings of a gamepad model that is not plugged in, as in "a:b0,b:b1,". They are empty for an unknown model.
  virtual std::string gamepad_bindings(const std::string& guid) const = 0;
  // Whether a person is playing this frame in a window, and so can be shown or asked something.
  virtual bool has_player() const = 0;

  // Displays and the window.
  virtual std::vector<Display> displays() const = 0;
  // Returns the state that the window has, given the state that the game has requested.
  virtual WindowState window_state(const WindowState& requested) const = 0;
  virtual void set_vsync(int frames) = 0;
  // Returns false if the game is to be told that relative mode is not supported.
  virtual bool set_relative_mouse(bool enabled) = 0;

  // Files. These two return the path that the game is shown for a real file or folder, which may be the link `name`
  // among the fixed paths.
  virtual std::string visible_path(FixedPaths& paths, const std::string& name, const std::string& real) const = 0;
  virtual std::string visible_folder(FixedPaths& paths, const std::string& name, const std::string& real) const = 0;
  // Returns the modification time that the game is shown: the real one, or the one that follows from the run's frames.
  virtual std::int64_t visible_file_time(std::int64_t real, std::int64_t simulated) const = 0;
  // The journal of what the run finds on disk. It is null unless the run is recorded, replayed or watched.
  virtual SaveJournal* journal() const = 0;
  // Whether the game's changes to existing files must go to copies, as in a replay, a monkey run or a test.
  virtual bool protects_files() const = 0;

  // Questions whose answers cannot be fixed, such as the output of a command; see answers.hpp. Any thread may ask.
  virtual std::optional<std::string> recall_answer(const std::string& question) = 0;
  virtual void remember_answer(const std::string& question, const std::string& answer) = 0;

  // Choices of strategy.
  // Whether each update is shown as one displayed frame. Otherwise most frames may never be looked at.
  virtual bool presents_every_frame() const = 0;
  // Whether sounds advance with the sound device, and not by 1/60 s in each update.
  virtual bool plays_audio_in_real_time() const = 0;
  // Whether an error in a Lua game leads to an error screen. Otherwise it ends the run, with a failing status.
  virtual bool shows_error_screen() const = 0;
  // Whether a Lua state must hide its addresses, its garbage collector and the timing of its threads from the game.
  virtual bool needs_deterministic_lua() const = 0;

  const Outputs outputs;
};

}  // namespace coinop
