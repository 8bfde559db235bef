#pragma once

#include <coinop/game.hpp>
#include <coinop/particles.hpp>
#include <coinop/shake.hpp>

#include <vector>

#include "asteroids/field.hpp"
#include "asteroids/neon.hpp"

namespace asteroids {

// Turns what happens into particles, flashes and shake.
class Effects {
 public:
  explicit Effects(coinop::Assets& assets) : neon_(assets), font_(assets.font("vector.ttf")) {}

  void update(const coinop::Tick& tick, const Field& field);
  void draw(const coinop::Canvas& canvas) const;
  const coinop::Shake& shake() const { return shake_; }

 private:
  struct Flash {
    Vec2 position;
    float radius;
    coinop::Color color;
    int points = 0;
    float age = 0;
  };

  void show(const Happening& happening);
  void explode(const Body& body, coinop::Color color, float power);

  Neon neon_;
  coinop::Font font_;
  coinop::Particles particles_;
  coinop::Shake shake_{14};
  std::vector<Flash> flashes_;
};

}  // namespace asteroids
