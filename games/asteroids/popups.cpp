#include "asteroids/popups.hpp"

#include <coinop/game.hpp>

#include <algorithm>

#include "asteroids/body.hpp"

namespace asteroids {
namespace {

constexpr float popup_time = 0.9F;
constexpr float popup_rise = 34;

}  // namespace

void Popups::add(std::string text, Vec2 position, coinop::Color color, float size) {
  const Vec2 half = measure(text, coinop::TextStyle{.font = font_, .size = size}) / 2 + Vec2{6, 4};
  const Vec2 inside{std::clamp(position.x, half.x, world.width - half.x),
                    std::clamp(position.y, half.y + popup_rise, world.height - half.y)};
  popups_.push_back({std::move(text), inside, color, size});
}

void Popups::update(float dt) {
  for (Popup& popup : popups_) popup.age += dt;
  std::erase_if(popups_, [](const Popup& popup) { return popup.age >= popup_time; });
}

void Popups::draw(const coinop::Canvas& canvas) const {
  for (const Popup& popup : popups_) {
    const float done = std::max(0.0F, canvas.between(popup.age - coinop::Tick::dt, popup.age)) / popup_time;
    canvas.text(popup.text, popup.position - Vec2{0, popup_rise * done},
                {.font = font_,
                 .size = popup.size,
                 .color = popup.color.faded(1 - done * done),
                 .origin = coinop::Align::center});
  }
}

}  // namespace asteroids
