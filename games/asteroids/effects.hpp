#pragma once

#include <coinop/game.hpp>
#include <coinop/particles.hpp>
#include <coinop/shake.hpp>

#include <vector>

#include "asteroids/mode.hpp"
#include "asteroids/popups.hpp"

namespace asteroids {

// Turns what happens into particles, flashes, pop-ups and shake.
class Effects {
 public:
  explicit Effects(coinop::Assets& assets) : popups_(assets.font("vector.ttf")) {}

  void update(const coinop::Tick& tick, const Mode& mode);
  // The canvas is the steady one. The effects shake, but for the pop-ups, which that would push off the screen.
  void draw(const coinop::Canvas& canvas, const Neon& neon) const;
  const coinop::Shake& shake() const { return shake_; }

 private:
  struct Flash {
    Vec2 position;
    float radius;
    coinop::Color color;
    float age = 0;
  };

  void show(const Happening& happening);
  void trail(const Flyer& ship);
  void explode(const Body& body, coinop::Color color, float power);
  void spark(const Body& body, coinop::Color color, float spread);
  void ripple(Vec2 center, coinop::Color color, coinop::Range radius, int rings);

  coinop::Particles particles_;
  coinop::Shake shake_{14};
  std::vector<Flash> flashes_;
  Popups popups_;
};

}  // namespace asteroids
