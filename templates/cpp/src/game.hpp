#pragma once

#include <coinop/coinop.hpp>

#include <cstdint>
#include <vector>

struct Cloud {
  coinop::Vec2 top;  // its middle
  float width = 0;
  float drift = 0;
  bool has_star = false;
};

// One round. The ground is at y = 0, and up is negative.
struct Game {
  static coinop::Config config();
  explicit Game(coinop::Setup& setup);

  void update(coinop::Tick& tick);  // 60 times a second
  void draw(coinop::Canvas& canvas) const;
  void draw_hud(coinop::Canvas& canvas, const coinop::Hud& hud) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;
  std::int64_t score() const;
  bool is_over() const;

  void add_clouds(coinop::Random& random);
  void bounce(Cloud& cloud, coinop::Audio& audio);

  coinop::Image hero;
  coinop::Image star;
  coinop::Sound boing;
  coinop::Sound chime;
  coinop::Particles particles;
  std::vector<Cloud> clouds;
  coinop::Vec2 feet;
  coinop::Vec2 feet_before;  // in the update before, to draw even motion on any display
  coinop::Vec2 velocity;
  float highest = 0;
  float highest_before = 0;
};
