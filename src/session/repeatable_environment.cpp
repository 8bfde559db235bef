#include "session/repeatable_environment.hpp"

#include <filesystem>

#include "files/fixed_paths.hpp"
#include "platform/keys.hpp"
#include "platform/window.hpp"

namespace coinop {

std::int64_t start_time_for_seed(std::uint64_t seed) {
  constexpr std::int64_t start_of_2030 = 1893456000;
  constexpr std::uint64_t span = 200'000'033;
  constexpr std::uint64_t seconds_per_seed = 100'003;
  return start_of_2030 + static_cast<std::int64_t>(seed % span * seconds_per_seed % span);
}

RepeatableEnvironment::RepeatableEnvironment(const Settings& settings, const CatchUp& catch_up)
    : Environment(settings.outputs),
      settings_(settings),
      catch_up_(catch_up),
      instance_(std::make_unique<InstanceState>(settings)) {}

void RepeatableEnvironment::begin_frame(const Tick& tick) {
  instance_->clock.begin_frame(static_cast<double>(settings_.start_time) +
                               static_cast<double>(tick.frame) / updates_per_second);
  instance_->answers.begin_frame(tick.frame);
  for (const Event& event : tick.events) {
    if (event.kind == Event::Kind::desktop) settings_.desktop = clamped_window_size(event.amount);
  }
}

void RepeatableEnvironment::restart(const Tick& tick) {
  instance_ = std::make_unique<InstanceState>(settings_);
  begin_frame(tick);
}

void RepeatableEnvironment::set_clipboard_text(const std::string& text) {
  instance_->clipboard = text;
  if (has_player()) coinop::set_clipboard_text(text);
}

bool RepeatableEnvironment::open_url(const std::string& url) {
  if (has_player()) coinop::open_url(url);
  return true;
}

Key RepeatableEnvironment::key_at(int scancode) const { return us_key_at(scancode); }

// The runs that protect files are those whose input does not come from a person.
bool RepeatableEnvironment::has_player() const {
  return outputs.window != nullptr && !settings_.protects_files && !catch_up_.is_active;
}

// The display paces a repeatable run, whatever the game requests.
void RepeatableEnvironment::set_vsync(int /*frames*/) {
  if (outputs.window != nullptr) outputs.window->set_vsync(1);
}

bool RepeatableEnvironment::set_relative_mouse(bool enabled) {
  if (outputs.window != nullptr) coinop::set_relative_mouse(enabled);
  return true;
}

std::string RepeatableEnvironment::visible_path(FixedPaths& paths, const std::string& name,
                                                const std::string& real) const {
  return paths.link(name, real);
}

std::string RepeatableEnvironment::visible_folder(FixedPaths& paths, const std::string& name,
                                                  const std::string& real) const {
  // The game could not create a file through a dangling link.
  std::error_code reported_by_a_write;
  std::filesystem::create_directories(real, reported_by_a_write);
  return paths.link(name, real);
}

std::optional<std::string> RepeatableEnvironment::recall_answer(const std::string& question) {
  return instance_->answers.recall(question, settings_.is_replay || catch_up_.is_active);
}

void RepeatableEnvironment::remember_answer(const std::string& question, const std::string& answer) {
  instance_->answers.remember(question, answer);
}

}  // namespace coinop
