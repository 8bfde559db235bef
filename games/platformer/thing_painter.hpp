// Draws each kind of thing.
#pragma once

#include "platformer/art.hpp"
#include "platformer/owl.hpp"
#include "platformer/things.hpp"

namespace platformer {

// Where a body's feet are on this frame of the display.
Vec2 shown_feet(const coinop::Canvas& canvas, const Body& body);

struct ThingPainter {
  const coinop::Canvas& world;
  const Art& art;
  double time;

  void draw(const Fixture& fixture) const;
  void draw(const Block& block) const;
  void draw(const Box& box) const;
  void draw(const Plate& plate) const;
  void draw(const Gate& gate) const;
  void draw(const Crumble& crumble) const;
  void draw(const Lift& lift) const;
  void draw(const Walker& walker) const;
  void draw(const Bat& bat) const;
  void draw(const Icicle& icicle) const;
  void draw(const Avalanche& avalanche) const;
  void draw(const Owl& owl) const;

  void stand(const coinop::Image& image, Vec2 feet, float facing = 1) const;
  void glow(Vec2 center, float radius) const;
  void twinkle(Vec2 center, float radius, coinop::Color color) const;
};

}  // namespace platformer
