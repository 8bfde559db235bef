#include "replay/playhead.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "audio/speaker.hpp"
#include "coinop/error.hpp"
#include "devtools/video/video.hpp"
#include "platform/window.hpp"

namespace coinop {
namespace {

// What a game must hear even though it happened while the game stood still, or a key would stay down for good.
bool has_lasting_effect(const Event& event) {
  using enum Event::Kind;
  constexpr std::array lasting{connect, disconnect, blur, focus, enter, leave, show, hide, resize, desktop};
  const bool is_release = (event.kind == button || event.kind == joystick_button) && event.value == 0;
  return is_release || std::ranges::find(lasting, event.kind) != lasting.end();
}

}  // namespace

Playhead::Playhead(Program program, RunOptions options, RunInput input, Means means)
    : program_(std::move(program)),
      options_(std::move(options)),
      input_(std::move(input)),
      means_(std::move(means)),
      outlasts_failures_(options_.watch) {
  if (input_.replay) length_ = std::min(input_.replay->frames, options_.frames.value_or(input_.replay->frames));
  if (options_.watch) watch();
  begin();
}

void Playhead::watch() {
  FileWatcher& watcher = watcher_.emplace(means_.watched);
  for (const std::string& own : {options_.save_dir, options_.screenshot, options_.record}) watcher.ignore(own);
  if (const char* data = std::getenv("XDG_DATA_HOME")) watcher.ignore(data);
}

void Playhead::begin() {
  // The old game lets go of the speaker and its files before the new one takes them.
  runner_.reset();
  failure_.reset();
  means_.run.reports->take_error();
  goal_ = input_.past ? input_.past->frames : 0;
  if (means_.run.outputs.window != nullptr) means_.run.outputs.window->hold();
  if (goal_ > 0 && means_.run.speaker != nullptr) means_.run.speaker->set_suspended(true);
  attempt([this] { runner_ = std::make_unique<Runner>(program_, options_, input_, means_.run); });
  if (!is_seeking()) arrive();
}

void Playhead::attempt(Callback<void()> action) {
  if (!outlasts_failures_) return action();
  try {
    action();
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    fail({error.what(), dynamic_cast<const InputError*>(&error) == nullptr ? 1 : 2,
          dynamic_cast<const Divergence*>(&error) != nullptr});
  }
}

void Playhead::fail(Failure failure) {
  failure_ = std::move(failure);
  if (watcher_) fmt::print(stderr, "watch: waiting for the next save\n");
}

void Playhead::send(const Event& event) {
  if (failure_ && !has_lasting_effect(event)) return;
  // Of all the places that the mouse passes during a pause, the last will do.
  if (event.kind == Event::Kind::mouse && !unsent_.empty() && unsent_.back().kind == event.kind) unsent_.pop_back();
  unsent_.push_back(event);
}

void Playhead::step() {
  if (failure_ || runner_->is_done()) return;
  if (!is_seeking()) {
    for (const Event& event : unsent_) runner_->send(event);
    unsent_.clear();
  }
  attempt([this] { runner_->step(); });
  if (outlasts_failures_ && !failure_) {
    if (const auto error = means_.run.reports->take_error()) fail({*error});
  }
  if (means_.video != nullptr && !failure_) means_.video->film(*runner_, *means_.renderer);
}

void Playhead::seek(std::int64_t to) {
  // A LÖVE game has no picture before its first update.
  goal_ = std::max<std::int64_t>(std::min(to, length_.value_or(0)), 1);
  if (!runner_ || goal_ >= frame() + (failure_ ? 1 : 0)) return;
  input_ = runner_->again();
  if (input_.past) input_.past->frames = goal_;
  begin();
}

void Playhead::catch_up(Clock::duration limit) {
  if (!is_seeking()) return;
  if (means_.run.speaker != nullptr) means_.run.speaker->set_suspended(true);
  for (const Clock::time_point start = Clock::now(); is_seeking() && Clock::now() - start < limit;) step();
  if (is_seeking()) return;
  if (edit_ && !failure_ && runner_->session().has_quit() && frame() < goal_) {
    const std::string message = fmt::format("the edited game quits in frame {}, before frame {}", frame(), goal_);
    fmt::print(stderr, "error: {}\n", message);
    fail({message});
  }
  arrive();
}

void Playhead::arrive() {
  if (means_.run.outputs.window != nullptr && !failure_) means_.run.outputs.window->release();
  const std::optional<Edit> edit = std::exchange(edit_, std::nullopt);
  if (!edit || failure_) return;
  news_ = fmt::format("{} changed: back at frame {} in {:.2f} s", edit->file, frame(),
                      std::chrono::duration<double>(Clock::now() - edit->time).count());
  fmt::print(stderr, "watch: {}\n", *news_);
}

bool Playhead::finds_edit() {
  if (!watcher_) return false;
  for (const std::string& file : means_.run.reports->take_written_files()) watcher_->ignore(file);
  const std::optional<std::string> file = watcher_->poll();
  if (file) edit_ = {*file, Clock::now()};
  return file.has_value();
}

void Playhead::reload(bool keeps_past) {
  if (runner_) input_ = runner_->again();
  if (input_.replay) input_.replay->checkpoints.clear();
  if (!keeps_past && input_.past) {
    // What the game was told of its surroundings still holds.
    std::vector<Event> surroundings;
    for (const TimedEvent& past : input_.past->events) {
      if (has_lasting_effect(past.event) && past.event.kind != Event::Kind::button) surroundings.push_back(past.event);
    }
    unsent_.insert(unsent_.begin(), surroundings.begin(), surroundings.end());
    input_.past.reset();
  }
  begin();
}

}  // namespace coinop
