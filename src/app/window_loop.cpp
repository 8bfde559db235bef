// Updates have a fixed length and displayed frames do not, so a frame may run no update or several. The FramePacer says
// how many are due, and the replay controls scale that number or replace it with single steps. Key presses only leave
// requests in `controls_`, which step() applies before the updates.
#include "app/window_loop.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "audio/speaker.hpp"
#include "devtools/overlay/banners.hpp"
#include "devtools/overlay/style.hpp"

namespace coinop {
namespace {

// A seek that takes longer than this shows its progress at this interval.
constexpr std::chrono::milliseconds seek_time_slice{200};

}  // namespace

WindowLoop::WindowLoop(Window& window, Devices& devices, Renderer& renderer, Speaker* speaker, Playhead& playhead)
    : window_(window),
      renderer_(renderer),
      speaker_(speaker),
      playhead_(playhead),
      devices_(devices),
      policy_(WindowPolicy::of(playhead.config())),
      pacer_(window.refresh_rate()),
      controls_(playhead.length().has_value(), playhead.is_watching()) {
  controls_.is_interactive = playhead.is_watching();
  update_text_input();
  for (const Event& event : policy_.opening_events()) playhead.send(event);
}

bool WindowLoop::step() {
  poll_devices();
  const Controls::Requests requests = std::exchange(controls_.requests, {});
  if (requests.quit) return false;
  apply(requests);
  if (playhead_.is_seeking()) {
    playhead_.catch_up(seek_time_slice);
    if (overlay_) overlay_->skip_time();
  }
  const float progress = run_updates(requests.steps);
  if (is_over()) return false;

  update_window();
  update_text_input();
  if (!window_.is_hidden()) draw(progress);
  if (!playhead_.is_seeking() && (window_.vsync() != 0 || controls_.is_paused)) limit_frame_rate();
  return true;
}

bool WindowLoop::is_over() const {
  if (devices_.close_requested() && playhead_.runner() != nullptr && !playhead_.runner()->game_handles_close())
    return true;
  const bool waits_at_end = playhead_.length() && (controls_.is_interactive || controls_.is_paused);
  return playhead_.is_done() && !waits_at_end;
}

void WindowLoop::poll_devices() {
  const Rect area = viewport();
  const float to_game = playhead_.config().size.vec().x / area.width;
  const float scale = to_game * window_.pixels_per_point();
  const bool was_asked_to_close = devices_.close_requested();
  // The transform maps the window's points to pixels, and those to the game's coordinates within the viewport.
  for (const Event& event : devices_.poll({{scale, 0}, {0, scale}, -area.corner() * to_game})) {
    const bool closes = event.kind == Event::Kind::close;
    // A paused game could not respond to the request to close.
    if (closes) controls_.is_paused = false;
    if (closes && playhead_.is_seeking()) controls_.requests.quit = true;
    if (playhead_.failure() && (closes || event == Event::press(Key::escape))) controls_.requests.quit = true;
    if (playhead_.length()) point_at_timeline(event);
    if (!controls_.consume(event)) playhead_.send(event);
  }
  if (playhead_.failure() && devices_.close_requested() && !was_asked_to_close) controls_.requests.quit = true;
}

void WindowLoop::point_at_timeline(const Event& event) {
  if (event.kind == Event::Kind::mouse || event.kind == Event::Kind::button) last_activity_ = Clock::now();
  if (event.kind == Event::Kind::mouse) {
    const Rect area = viewport();
    // The event is in the game's coordinates, but the timeline is laid out over the whole window.
    const Vec2 pixel = area.corner() + event.amount * area.width / playhead_.config().size.vec().x;
    const float scale = style::scale_for(window_.pixels());
    pointed_at_ =
        Timeline::frame_at(pixel / scale, Rect::at({}, window_.pixels().vec() / scale), playhead_.length().value_or(0));
  } else if (event == Event::press(Mouse::left) && pointed_at_) {
    controls_.is_interactive = true;
    // A request to seek is relative to the current target.
    controls_.requests.seek = *pointed_at_ - playhead_.target();
  }
}

void WindowLoop::apply(const Controls::Requests& requests) {
  if (!controls_.shows_overlay) overlay_.reset();
  if (controls_.shows_overlay && !overlay_) overlay_.emplace();
  if (controls_.is_interactive) playhead_.catch_failures();
  if (playhead_.poll_edit() || requests.restart) {
    freeze_frame();
    playhead_.reload(!requests.restart);
  }
  if (requests.seek != 0) {
    freeze_frame();
    playhead_.seek(playhead_.target() + requests.seek);
  }
}

void WindowLoop::freeze_frame() {
  if (playhead_.is_seeking() || playhead_.failure()) return;
  const Size size = playhead_.config().size;
  playhead_.attempt([&] {
    frozen_frame_.emplace(renderer_.capture(playhead_.runner()->draw({.game = size}), size),
                          Sampling{.smooth = !playhead_.config().pixel_art});
  });
}

float WindowLoop::run_updates(int requested_steps) {
  const Clock::time_point now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count();
  Environment* environment = playhead_.runner() == nullptr ? nullptr : &playhead_.runner()->environment();
  const FramePacer::Step paced = environment != nullptr && environment->presents_every_frame()
                                     ? FramePacer::Step{.updates = 1}
                                     : pacer_.advance(seconds);
  const bool is_still = controls_.is_paused || playhead_.is_seeking() || playhead_.failure() || playhead_.is_done();
  const bool is_at_normal_speed = !is_still && controls_.speed == 1;
  if (speaker_ != nullptr) speaker_->set_suspended(!is_at_normal_speed);
  if (playhead_.is_seeking()) return 1;

  // The game's clock must not count the time that it stood still, apart from any single steps.
  if (is_still && environment != nullptr)
    environment->clock().exclude(seconds - static_cast<double>(requested_steps) / updates_per_second);
  updates_due_ += is_still ? static_cast<float>(requested_steps) : static_cast<float>(paced.updates) * controls_.speed;
  for (; updates_due_ >= 1; --updates_due_) {
    overlay_ ? overlay_->time_update([this] { playhead_.step(); }) : playhead_.step();
    // A game too slow for this speed must not keep the keys waiting. Setting 1 drops the remaining updates, because the
    // loop then subtracts 1.
    if (controls_.speed > 1 && Clock::now() - now > seek_time_slice / 4) updates_due_ = 1;
  }
  return is_at_normal_speed ? paced.progress : 1;
}

void WindowLoop::update_window() {
  if (std::optional<std::string> notice = playhead_.take_notice()) {
    notice_ = std::move(*notice);
    notice_time_ = Clock::now();
  }
  if (playhead_.failure() || playhead_.length()) window_.release_mouse();
  if (playhead_.failure()) window_.show();
  if (playhead_.failure() || playhead_.is_seeking()) return;
  const Session& session = playhead_.runner()->session();
  window_.set_title(session.config().title);
  if (std::exchange(fullscreen_, session.fullscreen()) != session.fullscreen()) window_.set_fullscreen(fullscreen_);
}

void WindowLoop::update_text_input() const {
  if (!playhead_.length()) {
    policy_.update_text_input(devices_, playhead_.failure() ? nullptr : &playhead_.runner()->session());
  } else if (has_text_input()) {
    // An input method would capture the keys that control the replay.
    set_text_input(false);
  }
}

// A hidden window, or a driver without vsync, does not wait for the display. Aiming one hertz above its rate,
// which SDL rounds to an integer, ensures that this never sleeps when presenting does wait.
void WindowLoop::limit_frame_rate() {
  const std::chrono::duration<double> period(1.0 / (window_.refresh_rate() + 1));
  next_frame_ = std::max(next_frame_ + std::chrono::duration_cast<Clock::duration>(period), Clock::now());
  std::this_thread::sleep_until(next_frame_);
}

}  // namespace coinop
