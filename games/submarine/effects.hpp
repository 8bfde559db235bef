// Bubbles, explosions, rising points, slow motion and flashes.
#pragma once

#include <coinop/impact.hpp>
#include <coinop/particles.hpp>

#include <string>

#include "submarine/art.hpp"
#include "submarine/sea.hpp"

namespace submarine {

// One bubble of a wake, `width` across before it is scaled.
coinop::Burst wake_of(const Art& art, float width);
// One disc of an explosion.
coinop::Burst disc_of(const Art& art, float diameter);

class Effects {
 public:
  explicit Effects(const Art& art);

  // Returns how hard to shake the screen.
  float update(const coinop::Tick& tick, const Sea& sea);
  // The step that the sea should take next.
  float dt() const { return slow_motion_.dt(); }

  void draw_wakes(const coinop::Canvas& canvas) const { wakes_.draw(canvas); }
  void draw_blasts(const coinop::Canvas& canvas) const;
  void draw_lamps(const coinop::Canvas& adding) const { flares_.draw(adding); }
  const coinop::Flash& flash() const { return flash_; }
  std::size_t bubbles() const { return wakes_.size(); }
  std::size_t discs() const { return fire_.size(); }

 private:
  struct Label {
    std::string text;
    coinop::Color color;
    Body body;

    void update(const coinop::Ref<Label>& self, float dt);
    void draw(const coinop::Canvas& canvas, const Art& art) const;
  };

  float show(const Happening& happening, const Sea& sea);
  void trail(const Sea& sea, float dt);
  void explode(Vec2 place, int count, float diameter);
  void sparkle(Vec2 place, int count, coinop::Color color);
  void ring(Vec2 place, float radius, coinop::Color color);
  void label(Vec2 place, std::string text, coinop::Color color = coinop::colors::white);

  const Art* art_;
  coinop::Random random_{3};
  coinop::Particles wakes_{1};
  coinop::Particles fire_{2};
  coinop::Particles debris_{3};
  coinop::Particles flares_{4};
  coinop::Emitter sub_wake_;
  coinop::Emitter torpedo_wake_;
  coinop::Entities<Label> labels_;
  coinop::SlowMotion slow_motion_;
  coinop::Flash flash_;
};

}  // namespace submarine
