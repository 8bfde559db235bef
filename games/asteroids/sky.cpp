#include "asteroids/sky.hpp"

#include <coinop/game.hpp>

#include "asteroids/body.hpp"

namespace asteroids {

Sky::Sky(coinop::Assets& assets, int sector) : stars_(150), sector_(sector) {
  for (const char* file : {"nebula.png", "glacier.png", "foundry.png", "eclipse.png"})
    nebulae_.push_back(assets.image(file));
  coinop::Random random(1979);
  for (Star& star : stars_) star = {random.point_in(world), random.real(), random.angle()};
}

void Sky::update(int sector) {
  time_ += coinop::Tick::dt;
  fade_ = sector != sector_ ? 0 : coinop::approach(fade_, 1, coinop::Tick::dt / 2);
  sector_ = sector;
}

void Sky::draw_nebula(const coinop::Canvas& canvas, int sector) const {
  const coinop::Image& nebula = nebulae_[static_cast<std::size_t>(sector) % nebulae_.size()];
  const float scale = world.width / nebula.size().x;
  canvas.sprite(nebula, {}, {.scale = {scale, scale}});
}

void Sky::draw(const coinop::Canvas& canvas) const {
  if (fade_ < 1) draw_nebula(canvas, sector_ - 1);
  draw_nebula(canvas.faded(fade_), sector_);
  const float time = canvas.between(time_ - coinop::Tick::dt, time_);
  for (const Star& star : stars_) {
    const float weight = star.nearness * star.nearness * star.nearness;
    const Vec2 place = wrap(star.position + Vec2{-3, 1} * (time * (0.2F + weight)), world);
    const float twinkle = 0.75F + 0.25F * coinop::sine(time * (1 + star.phase / 3) + star.phase);
    canvas.circle(place, 0.6F + weight,
                  {.fill = coinop::Color::hex(0xC9DBFF).faded((0.35F + 0.55F * weight) * twinkle)});
  }
}

}  // namespace asteroids
