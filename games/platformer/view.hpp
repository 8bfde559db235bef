// Draws a stage.
#pragma once

#include <coinop/camera.hpp>

#include "platformer/art.hpp"
#include "platformer/stage.hpp"

namespace platformer {

// One view serves one stage.
class View {
 public:
  // The art and the stage must outlast it.
  View(coinop::Assets& assets, const Art& art, const Stage& stage);

  void update(const coinop::Tick& tick);
  // Cuts to the hero.
  void cut();
  void draw(const coinop::Canvas& canvas) const;
  // Where another run was at the stage's time.
  void draw_ghost(const coinop::Canvas& canvas, const Ghost& ghost, coinop::Color tint) const;

  const coinop::Camera& camera() const { return camera_; }

 private:
  void draw_backdrop(const coinop::Canvas& canvas) const;
  void draw_motes(const coinop::Canvas& canvas) const;
  void draw_map(const coinop::Canvas& world, bool foreground) const;
  void draw_secrets(const coinop::Canvas& world) const;
  void draw_hero(const coinop::Canvas& world) const;
  void aim_camera();

  const Art* art_;
  const Stage* stage_;
  std::vector<coinop::Image> backdrop_;  // the sky, then from far to near
  coinop::Camera camera_;
  coinop::Animator animator_;
  Figure figure_;
  Vec2 feet_before_;
  float unveiled_ = 0;  // how far the false walls have faded
  float gloom_ = 0;     // how far the owl has darkened the sky
  float lead_ = 0;      // how far the camera looks ahead
  float stretch_ = 0;   // of the hero: above 0 is tall and thin
};

}  // namespace platformer
