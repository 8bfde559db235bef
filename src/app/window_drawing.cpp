// The drawing half of WindowLoop: the game, and over it the overlay, the timeline, a notice or a failure.
#include <fmt/format.h>

#include <algorithm>

#include "app/window_loop.hpp"
#include "devtools/overlay/banners.hpp"
#include "devtools/overlay/style.hpp"

namespace coinop {
namespace {

// Returns an opacity that is 1 for the first seconds after `start`, and then quickly falls to 0.
float fading_since(std::chrono::steady_clock::time_point start) {
  const float age = std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
  return std::clamp((3 - age) * 4, 0.0F, 1.0F);
}

}  // namespace

Rect WindowLoop::viewport() const {
  const Config& config = playhead_.config();
  return letterbox(config.size, window_.pixels(), config.pixel_art);
}

void WindowLoop::draw(float progress) {
  const Size pixels = window_.pixels();
  const View view{playhead_.config().size, viewport(), progress};
  bool has_new_frame = true;
  const auto draw_game = [&] {
    const DrawList& list = playhead_.runner()->draw(view);
    has_new_frame = list.backdrop != DrawList::Backdrop::no_new_frame;
    renderer_.render(list, pixels);
    return renderer_.draw_calls();
  };
  const auto shows_game = [this] { return !playhead_.failure() && !playhead_.is_seeking(); };
  if (shows_game()) playhead_.attempt([&] { overlay_ ? overlay_->time_drawing(draw_game) : void(draw_game()); });
  if (shows_game() && overlay_) overlay_->end_frame(playhead_.runner()->session(), controls_.is_paused);

  if (!shows_game() || overlay_ || playhead_.length() || fading_since(notice_time_) > 0) {
    tools_.record({.game = pixels, .progress = progress}, Random(),
                  [&](const Canvas& window) { draw_tools(window, view, shows_game()); });
    renderer_.render_over(tools_, pixels);
    has_new_frame = true;
  }
  if (has_new_frame) window_.present();
}

void WindowLoop::draw_tools(const Canvas& window, const View& view, bool shows_game) const {
  const Canvas canvas = window.inset(window.screen().size() / style::scale_for(window_.pixels()), window.screen());
  const std::optional<std::int64_t> length = playhead_.length();
  if (const auto& failure = playhead_.failure()) {
    draw_failure(canvas, failure->message, playhead_.frame(), playhead_.is_watching() && !length);
  } else if (!shows_game) {
    window.fill(colors::black);
    if (const auto& frozen = frozen_frame_) window.inset(frozen->size(), view.viewport).sprite(*frozen, {});
    draw_notice(canvas, fmt::format("Catching up to {}", style::clock_time(playhead_.target())),
                static_cast<float>(playhead_.frame()) / static_cast<float>(playhead_.target()));
  } else {
    if (overlay_ && controls_.shows_shapes) overlay_->draw_shapes(window, view);
    if (overlay_)
      overlay_->draw_panel(canvas, Rect::at({}, canvas.screen().size() - Vec2{0, length ? Timeline::height : 0}));
    if (const float opacity = fading_since(notice_time_); opacity > 0) draw_notice(canvas.faded(opacity), notice_);
  }
  if (!length) return;
  const bool is_still = controls_.is_paused || !shows_game || playhead_.is_done();
  Timeline{.frame = playhead_.frame(),
           .target = playhead_.target(),
           .length = *length,
           .pointed_at = pointed_at_,
           .speed = controls_.speed,
           .is_paused = controls_.is_paused || playhead_.is_done(),
           .opacity = is_still || pointed_at_ || controls_.speed != 1 ? 1 : fading_since(last_activity_)}
      .draw(canvas);
}

}  // namespace coinop
