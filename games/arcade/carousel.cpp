#include "arcade/carousel.hpp"

#include <algorithm>
#include <cmath>

namespace arcade {
namespace {

using coinop::Rect;
using coinop::Vec2;

constexpr Vec2 front_center{coinop::page_size.x / 2, 268};
constexpr Vec2 front_size{534, 300};  // so a wide game is as tall as the others
constexpr float neighbour_offset = 342;
// Past the title and into the thick of it.
constexpr int head_start = 35 * coinop::updates_per_second;
constexpr int updates_to_catch_up = 100;

}  // namespace

Carousel::Carousel(const std::vector<coinop::Program>& games) {
  for (const coinop::Program& game : games) {
    coinop::Session session(game, {.seed = 7});
    const coinop::Data values = session.report();
    const coinop::Data* table = values.find("score_table");
    previews_.push_back({std::move(session), table == nullptr ? "scores" : table->text()});
  }
  play_on();
  previews_.front().brightness = 1;
}

std::size_t Carousel::game_in(int slot) const {
  const auto count = static_cast<int>(previews_.size());
  return static_cast<std::size_t>((slot % count + count) % count);
}

// Only the chosen game takes its head start at once, so that the arcade opens soon. The others share a few updates
// each time, the nearest first.
void Carousel::play_on() {
  std::int64_t spare = updates_to_catch_up;
  for (int rank = 0; rank < static_cast<int>(previews_.size()); ++rank) {
    const int steps = rank % 2 == 0 ? -rank / 2 : (rank + 1) / 2;
    auto& [session, score_table, brightness] = previews_[game_in(chosen_slot_ + steps)];
    const std::int64_t owed = head_start + updates_ - session.frame();
    const std::int64_t paid = rank == 0 ? owed : std::min(owed, spare + 1);
    if (rank > 0) spare -= std::max<std::int64_t>(paid - 1, 0);
    for (std::int64_t update = 0; update < paid; ++update) {
      session.autoplay();
      session.step();
    }
    if (paid == owed) brightness = coinop::approach(brightness, 1, 0.08F);
  }
}

bool Carousel::turn(int steps) {
  chosen_slot_ += steps * reach();
  return reach() > 0;
}

void Carousel::update(const coinop::Host& host) {
  for (Preview& preview : previews_) preview.session.heed(host);
  position_before_ = position_;
  const auto goal = static_cast<float>(chosen_slot_);
  position_ = coinop::approach(coinop::lerp(position_, goal, 0.2F), goal, 0.002F);
  ++updates_;
  play_on();
}

// Beyond a neighbour's place, a screen shrinks to nothing.
Rect Carousel::frame_of(int slot, float position) const {
  const float away = static_cast<float>(slot) - position;
  const float to_side = std::min(std::abs(away), 1.0F);
  const float beyond = std::clamp(std::abs(away) - 1, 0.0F, 1.0F);
  const float scale = (1 - beyond) / (1 + to_side);
  const float offset = std::copysign(2 * to_side / (1 + to_side) + 0.35F * beyond, away) * neighbour_offset;
  const Rect space = Rect::around(front_center + Vec2{offset, 0}, front_size * scale);
  return fit(previews_[game_in(slot)].session.config().size.vec(), space);
}

std::optional<int> Carousel::steps_to(Vec2 point) const {
  for (const int steps : {0, -reach(), reach()}) {
    if (frame_of(chosen_slot_ + steps, position_).contains(point)) return steps;
  }
  return std::nullopt;
}

void Carousel::draw(const coinop::Canvas& page, const coinop::Theme& theme) const {
  const float position = page.between(position_before_, position_);
  const int last = static_cast<int>(std::ceil(position)) + reach();
  for (int slot = static_cast<int>(std::floor(position)) - reach(); slot <= last; ++slot)
    draw_screen(page, theme, slot, position);
}

void Carousel::draw_screen(const coinop::Canvas& page, const coinop::Theme& theme, int slot, float position) const {
  const float away = std::abs(static_cast<float>(slot) - position);
  if (away > 1.9F) return;
  const Rect frame = frame_of(slot, position);
  const Preview& preview = previews_[game_in(slot)];
  const coinop::Canvas canvas = page.layer(static_cast<std::int16_t>(3 - std::lround(away)));
  const float aside = std::min(away, 1.0F);
  const coinop::Color rim = lerp(theme.accent, theme.dim.faded(0.5F), aside).faded(std::min(1.0F, 2 - away));
  canvas.rect(frame.grown(8), {.fill = theme.panel, .corner = 12});
  for (const float width : {18.0F, 12.0F, 7.0F})
    canvas.rect(frame.grown(8), {.stroke = rim.faded(0.1F), .width = width, .corner = 12});
  canvas.rect(frame.grown(8), {.stroke = rim, .width = 2, .corner = 12});
  if (preview.brightness == 0) return;
  preview.session.draw(canvas.inset(preview.session.config().size.vec(), frame));
  canvas.rect(frame, {.fill = theme.panel.faded(1 - preview.brightness * (1 - 0.4F * aside))});
}

}  // namespace arcade
