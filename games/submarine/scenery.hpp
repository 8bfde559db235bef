// The water, its light, and all that lives in it without touching the game.
#pragma once

#include <coinop/camera.hpp>
#include <coinop/entities.hpp>
#include <coinop/particles.hpp>

#include "submarine/art.hpp"
#include "submarine/places.hpp"

namespace submarine {

// A plane of the picture. It passes at `parallax` times the current.
struct Plane {
  float parallax;
  float y;  // the top of its strip
  bool hazy;
};

inline constexpr Plane ridge_plane{0.2F, 250, true};
inline constexpr Plane reef_plane{0.5F, 380, true};
inline constexpr Plane bed_plane{1, 400, false};
inline constexpr Plane roof_plane{1, 0, false};
inline constexpr Plane near_plane{1.6F, 520, false};

class Scenery {
 public:
  Scenery(coinop::Assets& assets, const Art& art, Place place);
  // Its timers point back to it.
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  void update(const coinop::Tick& tick, float dt, Place place);
  void shake(float blow) { camera_.shake(blow); }

  // `lamps` shines whatever else gives light on a canvas that adds.
  void draw_behind(const coinop::Canvas& canvas, coinop::Canvas::Painter lamps) const;
  void draw_in_front(const coinop::Canvas& canvas) const;
  // The canvas that the game itself is drawn on: it shakes, and does not scroll.
  coinop::Canvas stage(const coinop::Canvas& canvas) const { return camera_.apply(canvas, {0, 0}); }
  const Waters& waters() const { return waters_; }
  // How far the seabed has passed.
  float travelled() const { return camera_.view().x; }

 private:
  struct Strip {
    const coinop::Animation* picture;
    Plane plane;
    float depth = plane.parallax;

    void draw(const coinop::Canvas& canvas, const Scenery& scenery) const;
  };

  struct Prop {
    const coinop::Animation* picture;
    Plane plane;
    Body body;  // its foot, in the plane's own coordinates
    float depth = plane.parallax;
    coinop::Color tint = coinop::colors::white;
    coinop::Color light = coinop::colors::transparent;
    float bob = 0;

    void update(const coinop::Ref<Prop>& self, float travelled, float dt);
    void draw(const coinop::Canvas& canvas, const Scenery& scenery) const;
  };

  coinop::Canvas on(const coinop::Canvas& canvas, const Plane& plane) const;
  void furnish();
  Prop& put(std::string_view picture, const Plane& plane, Vec2 on_screen);
  void plant(float x);
  void raise_landmark(float x);
  void release_shoal(float x);
  void release_giant(float x);
  void draw_light(const coinop::Canvas& canvas, coinop::Canvas::Painter lamps) const;

  const Art* art_;
  coinop::Shader water_shader_;
  coinop::Shader light_shader_;
  coinop::Target light_map_;
  coinop::Camera camera_{screen.size(), {.shake_reach = 14}};
  coinop::Entities<Strip, Prop> props_;
  coinop::Timers timers_;
  coinop::Random random_{7};
  coinop::Particles specks_;
  coinop::Emitter snow_;
  coinop::Emitter seeps_;
  const Scene* scene_;
  Waters waters_ = scene_->waters;
  coinop::Timer dive_;
  double time_ = 0;
  int giants_ = 0;
};

}  // namespace submarine
