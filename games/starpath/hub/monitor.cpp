#include "starpath/hub/monitor.hpp"

#include <array>

#include "starpath/palette.hpp"
#include "starpath/stage/backdrop.hpp"

namespace starpath {

Monitor::Monitor(const coinop::Setup& setup)
    : chain_(setup), nebula_(setup.assets.image("nebula.png", {.smooth = true, .repeat = true})) {
  constexpr std::array colors{palette::white, palette::white, palette::white, palette::blue, palette::yellow};
  coinop::Random sky(1977);  // the same in every run
  for (int star = 0; star < 170; ++star) {
    const float nearness = sky.real(0.3F, 1);
    stars_.push_back({sky.point_in(setup.screen), nearness * nearness, sky.pick(colors)});
  }
}

void Monitor::update() {
  // Starting again each hour keeps time() exact enough to animate by.
  updates_ = (updates_ + 1) % (3600 * coinop::updates_per_second);
  jolt_ = coinop::approach(jolt_, 0, 2 * coinop::Tick::dt);
}

void Monitor::show(const coinop::Canvas& canvas, coinop::Canvas::Painter picture) const {
  namespace post = coinop::post;
  chain_.draw(canvas,
              {post::Glow{.strength = 0.45F, .radius = 12}, post::Glitch{.amount = jolt_ / 2, .seed = updates_ / 3},
               post::ColorSplit{{4 * jolt_, 0}}, post::Scanlines{.strength = 0.14F, .vignette = 0.22F}},
              picture);
}

void Monitor::nebula(const coinop::Canvas& canvas, coinop::Vec2 offset, float strength) const {
  const auto area = coinop::Rect::at({}, screen_size.vec());
  draw_nebula(canvas, nebula_, area, offset * 0.06F, 4.2F, coinop::Color::hex(0x5A38D0).faded(0.42F * strength));
  draw_nebula(canvas, nebula_, area, offset * 0.12F + coinop::Vec2{380, 240}, 3, palette::blue.faded(0.2F * strength));
}

void Monitor::drifting_sky(const coinop::Canvas& canvas) const {
  const coinop::Vec2 offset{-8 * time(), 0};
  nebula(canvas, offset, 0.7F);
  stars(canvas, offset);
}

void Monitor::stars(const coinop::Canvas& canvas, coinop::Vec2 offset, float streak) const {
  for (const Star& star : stars_) {
    const coinop::Vec2 place = wrap(star.position + offset * star.nearness, canvas.screen());
    const float twinkle = 0.8F + 0.2F * coinop::sine(time() * 2 + star.position.y);
    const float side = star.nearness > 0.7F ? 2 : 1;
    canvas.rect({place.x, std::floor(place.y), side + streak * star.nearness, side},
                {.fill = star.color.faded((0.2F + 0.35F * star.nearness) * twinkle)});
  }
}

}  // namespace starpath
