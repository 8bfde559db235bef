// A round is played in one of several modes. They share the sky, the effects and the sounds, which the round keeps.
#pragma once

#include <coinop/cabinet.hpp>

#include <memory>

#include "asteroids/happening.hpp"
#include "asteroids/neon.hpp"

namespace asteroids {

// A ship that is flying.
struct Flyer {
  Body body{};
  float scale = 1;  // of its hull
  bool thrusting = false;
};

class Mode {
 public:
  Mode() = default;
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode() = default;

  virtual void update(coinop::Tick& tick) = 0;
  virtual void draw(const coinop::Canvas& canvas, const Neon& neon) const = 0;
  virtual void draw_hud(const coinop::Canvas& canvas, const coinop::Hud& hud) const = 0;
  virtual void report(coinop::Data& values) const = 0;
  virtual void autoplay(coinop::Bot& bot) const = 0;
  virtual std::int64_t score() const = 0;
  virtual bool is_over() const = 0;

  // Of the last update.
  virtual std::span<const Happening> happenings() const = 0;
  virtual void each_flyer(coinop::Callback<void(const Flyer&)> visit) const = 0;
  // Which sky is behind the game.
  virtual int sector() const { return 0; }
  // Of its sounds. A busier mode plays each more softly, so that all modes are equally loud.
  virtual float volume() const { return 1; }
  // A saucer that is on the screen, for its siren.
  virtual const Body* saucer() const { return nullptr; }
};

std::unique_ptr<Mode> tutorial_mode(coinop::Setup& setup, int first_wave);
std::unique_ptr<Mode> arcade_mode(coinop::Setup& setup, int first_wave, int players);

inline coinop::Data ship_values(const Body& ship) {
  return coinop::Data::table({{"x", ship.position.x}, {"y", ship.position.y}, {"angle", ship.angle}});
}

}  // namespace asteroids
