#include "arcade/carousel.hpp"

#include <algorithm>

namespace arcade {
namespace {

using coinop::Rect;
using coinop::Vec2;

constexpr Vec2 front_center{coinop::page_size.x / 2, 268};
constexpr Vec2 front_size{400, 300};
// Past the title and into the thick of it.
constexpr int head_start = 100 * coinop::updates_per_second;
constexpr int updates_to_catch_up = 50;

bool is_in_sight(const Rect& frame) { return !intersection(frame.grown(20), Rect::at({}, coinop::page_size)).empty(); }

}  // namespace

Carousel::Carousel(const std::vector<coinop::Program>& games) {
  for (const coinop::Program& game : games) previews_.emplace_back(game, coinop::SessionOptions{.seed = 7});
  play_on();
}

// Those out of sight take their head start a little in each update, so that the arcade opens sooner.
void Carousel::play_on() {
  for (std::size_t game = 0; game < previews_.size(); ++game) {
    coinop::Session& preview = previews_[game];
    std::int64_t owed = head_start + updates_ - preview.frame();
    if (!is_in_sight(frame_of(game, position_))) owed = std::min<std::int64_t>(owed, updates_to_catch_up);
    for (; owed > 0; --owed) {
      preview.autoplay();
      preview.step();
    }
  }
}

bool Carousel::turn(int step) {
  if (chosen_ + step >= previews_.size()) return false;
  chosen_ += step;
  return true;
}

void Carousel::update(const coinop::Host& host) {
  for (coinop::Session& preview : previews_) preview.heed(host);
  position_before_ = position_;
  position_ = coinop::lerp(position_, static_cast<float>(chosen_), 0.2F);
  ++updates_;
  play_on();
}

Rect Carousel::frame_of(std::size_t game, float position) const {
  const float away = static_cast<float>(game) - position;
  const float scale = 1 / (1 + std::abs(away) * 1.2F);
  const Rect space = Rect::around(front_center + Vec2{away * scale * 670, 0}, front_size * scale);
  return fit(previews_[game].config().size.vec(), space);
}

std::optional<std::size_t> Carousel::game_at(Vec2 point) const {
  std::optional<std::size_t> found;
  for (std::size_t game = 0; game < previews_.size(); ++game) {
    // Of screens that overlap, the one nearest to the chosen is in front.
    if (frame_of(game, position_).contains(point) && (!found || game <= chosen_)) found = game;
  }
  return found;
}

void Carousel::draw(const coinop::Canvas& page, const coinop::Theme& theme) const {
  for (std::size_t game = 0; game < previews_.size(); ++game) {
    const auto layer = static_cast<std::int16_t>(previews_.size() - std::max(game, chosen_) + std::min(game, chosen_));
    draw_screen(page.layer(layer), theme, game);
  }
}

void Carousel::draw_screen(const coinop::Canvas& page, const coinop::Theme& theme, std::size_t game) const {
  const float position = page.between(position_before_, position_);
  const Rect frame = frame_of(game, position);
  if (!is_in_sight(frame)) return;
  const float away = std::min(1.0F, std::abs(static_cast<float>(game) - position));
  const coinop::Color rim = lerp(theme.accent, theme.dim.faded(0.5F), away);
  page.rect(frame.grown(8), {.fill = theme.panel, .corner = 12});
  for (const float width : {18.0F, 12.0F, 7.0F})
    page.rect(frame.grown(8), {.stroke = rim.faded(0.1F), .width = width, .corner = 12});
  page.rect(frame.grown(8), {.stroke = rim, .width = 2, .corner = 12});
  previews_[game].draw(page.inset(previews_[game].config().size.vec(), frame));
  page.rect(frame, {.fill = theme.panel.faded(0.55F * away)});
}

}  // namespace arcade
