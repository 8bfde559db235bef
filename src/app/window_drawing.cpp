// What WindowLoop shows: the game, and then whatever goes over it.
#include <fmt/format.h>

#include <algorithm>

#include "app/window_loop.hpp"
#include "devtools/overlay/banners.hpp"
#include "devtools/overlay/look.hpp"

namespace coinop {
namespace {

// 1 for the first seconds after `start`, and then soon 0.
float fading_since(std::chrono::steady_clock::time_point start) {
  const float age = std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
  return std::clamp((3 - age) * 4, 0.0F, 1.0F);
}

}  // namespace

Rect WindowLoop::viewport() const {
  const Config& config = playhead_.config();
  return letterbox(config.size, window_.pixels(), config.pixel_art);
}

void WindowLoop::show(float progress) {
  const Size pixels = window_.pixels();
  const View view{playhead_.config().size, viewport(), progress};
  bool has_news = true;
  const auto draw_game = [&] {
    const DrawList& list = playhead_.runner()->draw(view);
    has_news = list.backdrop != DrawList::Backdrop::no_new_frame;
    renderer_.render(list, pixels);
    return renderer_.draw_calls();
  };
  const auto shows_game = [this] { return !playhead_.failure() && !playhead_.is_seeking(); };
  if (shows_game()) playhead_.attempt([&] { overlay_ ? overlay_->time_drawing(draw_game) : void(draw_game()); });
  if (shows_game() && overlay_) overlay_->end_frame(playhead_.runner()->session(), controls_.is_paused);

  if (!shows_game() || overlay_ || playhead_.length() || fading_since(news_time_) > 0) {
    over_.record({.game = pixels, .progress = progress}, Random(),
                 [&](const Canvas& window) { draw_over(window, view, shows_game()); });
    renderer_.render_over(over_, pixels);
    has_news = true;
  }
  if (has_news) window_.present();
}

void WindowLoop::draw_over(const Canvas& window, const View& view, bool shows_game) const {
  const Canvas canvas = window.inset(window.screen().size() / look::scale_for(window_.pixels()), window.screen());
  const std::optional<std::int64_t> length = playhead_.length();
  if (const auto& failure = playhead_.failure()) {
    draw_failure(canvas, failure->message, playhead_.frame(), playhead_.is_watching() && !length);
  } else if (!shows_game) {
    window.fill(colors::black);
    if (const auto& kept = kept_picture_) window.inset(kept->size(), view.viewport).sprite(*kept, {});
    draw_notice(canvas, fmt::format("Catching up to {}", look::clock_time(playhead_.goal())),
                static_cast<float>(playhead_.frame()) / static_cast<float>(playhead_.goal()));
  } else {
    if (overlay_ && controls_.shows_shapes) overlay_->draw_shapes(window, view);
    if (overlay_)
      overlay_->draw_panel(canvas, Rect::at({}, canvas.screen().size() - Vec2{0, length ? Timeline::height : 0}));
    if (const float opacity = fading_since(news_time_); opacity > 0) draw_notice(canvas.faded(opacity), news_);
  }
  if (!length) return;
  const bool stands = controls_.is_paused || !shows_game || playhead_.is_done();
  Timeline{.frame = playhead_.frame(),
           .goal = playhead_.goal(),
           .length = *length,
           .pointed_at = pointed_at_,
           .speed = controls_.speed,
           .is_paused = controls_.is_paused || playhead_.is_done(),
           .opacity = stands || pointed_at_ || controls_.speed != 1 ? 1 : fading_since(last_touch_)}
      .draw(canvas);
}

}  // namespace coinop
