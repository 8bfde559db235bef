#include "runtime/window_loop.hpp"

#include <thread>
#include <utility>

namespace coinop {

WindowLoop::WindowLoop(Window& window, Devices& devices, Renderer& renderer, Runner& runner, Video* video)
    : window_(window),
      renderer_(renderer),
      runner_(runner),
      devices_(devices),
      video_(video),
      pacer_(window.refresh_rate()) {
  if (!runner.session().config().owns_window) return;
  runner.send({.kind = Event::Kind::desktop, .amount = displays().front().size.vec()});
}

bool WindowLoop::step() {
  const FramePacer::Step step = pace();
  read_devices();
  for (int i = 0; i < step.updates && !runner_.is_done(); ++i) {
    runner_.step();
    if (video_ != nullptr) video_->film(runner_, renderer_);
  }
  if (runner_.is_done() || (devices_.close_requested() && !runner_.decides_on_closing())) return false;

  follow_game();
  if (!window_.is_hidden()) {
    renderer_.render(runner_.draw({runner_.session().config().size, viewport(), step.progress}), window_.pixels());
    window_.present();
  }
  if (window_.vsync() != 0) rest();
  return true;
}

FramePacer::Step WindowLoop::pace() {
  if (runner_.is_live()) return {.updates = 1};
  const Clock::time_point now = Clock::now();
  return pacer_.advance(std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count());
}

Rect WindowLoop::viewport() const {
  const Config& config = runner_.session().config();
  return letterbox(config.size, window_.pixels(), config.pixel_art);
}

void WindowLoop::read_devices() {
  const Rect picture = viewport();
  const float to_game = runner_.session().config().size.vec().x / picture.width;
  const float scale = to_game * window_.pixels_per_point();
  for (const Event& event : devices_.poll({{scale, 0}, {0, scale}, -picture.corner() * to_game})) runner_.send(event);
}

void WindowLoop::follow_game() {
  const Session& session = runner_.session();
  window_.set_title(session.config().title);
  if (std::exchange(fullscreen_, session.fullscreen()) != session.fullscreen()) window_.set_fullscreen(fullscreen_);
}

// A hidden window, or a driver without vsync, does not wait for the display. Aiming one hertz above its rate,
// which SDL gives as a whole number, means that this never sleeps when presenting does wait.
void WindowLoop::rest() {
  const std::chrono::duration<double> period(1.0 / (window_.refresh_rate() + 1));
  next_frame_ = std::max(next_frame_ + std::chrono::duration_cast<Clock::duration>(period), Clock::now());
  std::this_thread::sleep_until(next_frame_);
}

}  // namespace coinop
