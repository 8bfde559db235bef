// The environment of a repeatable run. It describes the same imaginary machine in every run: four processors, no
// battery, a US keyboard, one display, a virtual clock, and a window that is always just as the game requested.
// Commands, such as opening a URL, still reach the real machine while a person is playing, but their results do not
// reach the game.
#pragma once

#include "session/answers.hpp"
#include "session/environment.hpp"
#include "session/harness.hpp"

namespace coinop {

// The size of the display until a `desktop` event gives another.
inline constexpr Size default_desktop_size{1920, 1080};

// Returns a start time in the years from 2030. It depends on the seed, because many games seed their own generators
// from the clock.
std::int64_t start_time_for_seed(std::uint64_t seed);

// The system of a run whose recording names none.
inline constexpr const char* default_system = "Linux";

class RepeatableEnvironment final : public Environment {
 public:
  struct Settings {
    Outputs outputs{};
    std::int64_t start_time = 0;
    int utc_offset = 0;
    std::string system = default_system;
    Size desktop = default_desktop_size;
    std::optional<std::uint64_t> variation_seed{};
    SaveJournal* journal = nullptr;
    bool is_replay = false;
    bool protects_files = false;
  };

  // `catch_up` must outlive the environment.
  RepeatableEnvironment(const Settings& settings, const CatchUp& catch_up);

  void begin_frame(const Tick& tick) override;
  void restart(const Tick& tick) override;

  GameClock& clock() override { return instance_->clock; }
  std::int64_t start_time() const override { return settings_.start_time; }
  int utc_offset() const override { return settings_.utc_offset; }
  std::optional<std::uint32_t> lua_seed(Random random) const override { return random.bits(); }
  std::optional<std::uint64_t> variation_seed() const override { return settings_.variation_seed; }

  std::string system_name() const override { return settings_.system; }
  int processor_count() const override { return 4; }
  Power power() const override { return {}; }
  std::string clipboard_text() const override { return instance_->clipboard; }
  void set_clipboard_text(const std::string& text) override;
  bool open_url(const std::string& url) override;
  Key key_at(int scancode) const override;
  std::string gamepad_bindings(const std::string& /*guid*/) const override { return ""; }
  bool has_player() const override;

  std::vector<Display> displays() const override { return {{"Display", settings_.desktop, {settings_.desktop}}}; }
  WindowState window_state(const WindowState& requested) const override { return requested; }
  void set_vsync(int frames) override;
  bool set_relative_mouse(bool enabled) override;

  std::string visible_path(FixedPaths& paths, const std::string& name, const std::string& real) const override;
  std::string visible_folder(FixedPaths& paths, const std::string& name, const std::string& real) const override;
  std::int64_t visible_file_time(std::int64_t /*real*/, std::int64_t simulated) const override { return simulated; }
  SaveJournal* journal() const override { return settings_.journal; }
  bool protects_files() const override { return settings_.protects_files; }

  std::optional<std::string> recall_answer(const std::string& question) override;
  void remember_answer(const std::string& question, const std::string& answer) override;

  bool presents_every_frame() const override { return false; }
  bool plays_audio_in_real_time() const override { return false; }
  // A replay has nobody to close an error screen, and must end in the same way as the recorded run.
  bool shows_error_screen() const override { return false; }
  bool needs_deterministic_lua() const override { return true; }

 private:
  // The state that starts afresh when the game restarts itself.
  struct InstanceState {
    explicit InstanceState(const Settings& settings) : clock(settings.variation_seed), answers(settings.journal) {}

    VirtualClock clock;
    Answers answers;
    std::string clipboard;
  };

  Settings settings_;
  const CatchUp& catch_up_;
  std::unique_ptr<InstanceState> instance_;
};

}  // namespace coinop
