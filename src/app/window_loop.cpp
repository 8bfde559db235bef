#include "app/window_loop.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "audio/speaker.hpp"
#include "devtools/overlay/banners.hpp"
#include "devtools/overlay/look.hpp"

namespace coinop {
namespace {

// A seek that ends within this shows nothing in between. A longer one shows its progress this often.
constexpr std::chrono::milliseconds seeking_slice{200};

}  // namespace

WindowLoop::WindowLoop(Window& window, Devices& devices, Renderer& renderer, Speaker* speaker, Playhead& playhead)
    : window_(window),
      renderer_(renderer),
      speaker_(speaker),
      playhead_(playhead),
      devices_(devices),
      pacer_(window.refresh_rate()),
      controls_(playhead.length().has_value(), playhead.is_watching()) {
  controls_.has_steered = playhead.is_watching();
  switch_text_input();
  if (!playhead.config().owns_window) return;
  playhead.send({.kind = Event::Kind::desktop, .amount = displays().front().size.vec()});
}

bool WindowLoop::step() {
  read_devices();
  const Controls::Orders orders = std::exchange(controls_.orders, {});
  if (orders.quits) return false;
  obey(orders);
  if (playhead_.is_seeking()) {
    playhead_.catch_up(seeking_slice);
    if (overlay_) overlay_->skip_time();
  }
  const float progress = play(orders.steps);
  if (is_over()) return false;

  follow_game();
  switch_text_input();
  if (!window_.is_hidden()) show(progress);
  if (!playhead_.is_seeking() && (window_.vsync() != 0 || controls_.is_paused)) rest();
  return true;
}

bool WindowLoop::is_over() const {
  if (devices_.close_requested() && playhead_.runner() != nullptr && !playhead_.runner()->decides_on_closing())
    return true;
  const bool waits_at_end = playhead_.length() && (controls_.has_steered || controls_.is_paused);
  return playhead_.is_done() && !waits_at_end;
}

void WindowLoop::read_devices() {
  const Rect picture = viewport();
  const float to_game = playhead_.config().size.vec().x / picture.width;
  const float scale = to_game * window_.pixels_per_point();
  const bool was_asked_to_close = devices_.close_requested();
  for (const Event& event : devices_.poll({{scale, 0}, {0, scale}, -picture.corner() * to_game})) {
    const bool closes = event.kind == Event::Kind::close;
    // A game that stands still cannot answer.
    if (closes) controls_.is_paused = false;
    if (closes && playhead_.is_seeking()) controls_.orders.quits = true;
    if (playhead_.failure() && (closes || event == Event::press(Key::escape))) controls_.orders.quits = true;
    if (playhead_.length()) point(event);
    if (!controls_.take(event)) playhead_.send(event);
  }
  if (playhead_.failure() && devices_.close_requested() && !was_asked_to_close) controls_.orders.quits = true;
}

// At a replay's timeline.
void WindowLoop::point(const Event& event) {
  if (event.kind == Event::Kind::mouse || event.kind == Event::Kind::button) last_touch_ = Clock::now();
  if (event.kind == Event::Kind::mouse) {
    const Rect picture = viewport();
    const Vec2 pixel = picture.corner() + event.amount * picture.width / playhead_.config().size.vec().x;
    const float scale = look::scale_for(window_.pixels());
    pointed_at_ =
        Timeline::frame_at(pixel / scale, Rect::at({}, window_.pixels().vec() / scale), playhead_.length().value_or(0));
  } else if (event == Event::press(Mouse::left) && pointed_at_) {
    controls_.has_steered = true;
    controls_.orders.leap = *pointed_at_ - playhead_.goal();
  }
}

void WindowLoop::obey(const Controls::Orders& orders) {
  if (!controls_.shows_overlay) overlay_.reset();
  if (controls_.shows_overlay && !overlay_) overlay_.emplace();
  if (controls_.has_steered) playhead_.outlast_failures();
  if (playhead_.finds_edit() || orders.starts_afresh) {
    keep_picture();
    playhead_.reload(!orders.starts_afresh);
  }
  if (orders.leap != 0) {
    keep_picture();
    playhead_.seek(playhead_.goal() + orders.leap);
  }
}

void WindowLoop::keep_picture() {
  if (playhead_.is_seeking() || playhead_.failure()) return;
  const Size size = playhead_.config().size;
  playhead_.attempt([&] {
    kept_picture_.emplace(renderer_.capture(playhead_.runner()->draw({.game = size}), size),
                          Sampling{.smooth = !playhead_.config().pixel_art});
  });
}

float WindowLoop::play(int steps_ordered) {
  const Clock::time_point now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count();
  Environment* environment = playhead_.runner() == nullptr ? nullptr : &playhead_.runner()->environment();
  const FramePacer::Step paced = environment != nullptr && environment->presents_every_frame()
                                     ? FramePacer::Step{.updates = 1}
                                     : pacer_.advance(seconds);
  const bool stands = controls_.is_paused || playhead_.is_seeking() || playhead_.failure() || playhead_.is_done();
  const bool is_normal = !stands && controls_.speed == 1;
  if (speaker_ != nullptr) speaker_->set_suspended(!is_normal);
  if (playhead_.is_seeking()) return 1;

  if (stands && environment != nullptr)
    environment->clock().exclude(seconds - static_cast<double>(steps_ordered) / updates_per_second);
  updates_due_ += stands ? static_cast<float>(steps_ordered) : static_cast<float>(paced.updates) * controls_.speed;
  for (; updates_due_ >= 1; --updates_due_) {
    overlay_ ? overlay_->time_update([this] { playhead_.step(); }) : playhead_.step();
    // A game too slow for this speed must not keep the keys waiting.
    if (controls_.speed > 1 && Clock::now() - now > seeking_slice / 4) updates_due_ = 1;
  }
  return is_normal ? paced.progress : 1;
}

void WindowLoop::follow_game() {
  if (std::optional<std::string> news = playhead_.take_news()) {
    news_ = std::move(*news);
    news_time_ = Clock::now();
  }
  if (playhead_.failure() || playhead_.length()) window_.free_mouse();
  if (playhead_.failure()) window_.show();
  if (playhead_.failure() || playhead_.is_seeking()) return;
  const Session& session = playhead_.runner()->session();
  window_.set_title(session.config().title);
  if (std::exchange(fullscreen_, session.fullscreen()) != session.fullscreen()) window_.set_fullscreen(fullscreen_);
}

// An input method takes letter and arrow keys for itself, so text input is on only while someone can type.
void WindowLoop::switch_text_input() const {
  const bool is_replay = playhead_.length().has_value();
  // A game that owns its window switches it for itself.
  if (playhead_.config().owns_window && !is_replay) return;
  const bool can_type = !is_replay && !playhead_.failure();
  const bool is_wanted = can_type && playhead_.runner()->session().wants_text();
  devices_.type_with_keys(can_type && !is_wanted && playhead_.runner()->session().wants_plain_text());
  if (is_wanted != has_text_input()) set_text_input(is_wanted);
}

// A hidden window, or a driver without vsync, does not wait for the display. Aiming one hertz above its rate,
// which SDL gives as a whole number, means that this never sleeps when presenting does wait.
void WindowLoop::rest() {
  const std::chrono::duration<double> period(1.0 / (window_.refresh_rate() + 1));
  next_frame_ = std::max(next_frame_ + std::chrono::duration_cast<Clock::duration>(period), Clock::now());
  std::this_thread::sleep_until(next_frame_);
}

}  // namespace coinop
