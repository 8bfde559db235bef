#include "submarine/scenery.hpp"

#include <array>
#include <utility>

namespace submarine {
namespace {

using coinop::Canvas;
using coinop::Color;

constexpr float wings_x = screen.right() + 70;

}  // namespace

Scenery::Scenery(coinop::Assets& assets, const Art& art, Place place)
    : art_(&art),
      water_shader_(assets.shader("water.glsl")),
      light_shader_(assets.shader("light.glsl")),
      light_map_({screen_size.width / 2, screen_size.height / 2}),
      snow_{.burst = {.look = coinop::Look::square, .speed = {0, 30}, .life = {2, 4}, .size = {pixel}}, .rate = 16},
      seeps_{.burst = {.look = coinop::Look::sprite,
                       .count = 3,
                       .scatter = 16,
                       .velocity = {-current, -70},
                       .speed = {0, 20},
                       .life = {2, 4},
                       .size = {1, 2},
                       .color = coinop::colors::white.faded(0.7F),
                       .image = art.bubble},
             .rate = 1.2F},
      scene_(&scene_at(place)) {
  furnish();
  timers_.every(0.6F, [this] { plant(wings_x + random_.real(0, 50)); });
  timers_.every(4.5F, [this] { release_shoal(wings_x); });
  timers_.every(13, [this] { release_giant(wings_x + 140); });
}

void Scenery::furnish() {
  const Biome& biome = *scene_->biome;
  props_.clear();
  props_.add(Strip{&art_->named(biome.ridge), {ridge_plane.parallax, biome.ridge_y, ridge_plane.hazy}});
  props_.add(Strip{&art_->named(biome.reef), reef_plane});
  props_.add(Strip{&art_->named(biome.bed), bed_plane});
  if (!biome.roof.empty()) props_.add(Strip{&art_->named(biome.roof), roof_plane});
  for (int column = 0; column < 14; ++column) plant(static_cast<float>(column) * wings_x / 13);
  release_shoal(420);
  release_giant(700);
  snow_.burst.velocity = biome.specks_velocity;
  snow_.burst.color = snow_.burst.end_color = biome.specks.faded(0);
  snow_.burst.middle_color = biome.specks.faded(0.55F);
}

// Within a biome the water changes gradually. Another biome comes at once, while the screen is dark.
void Scenery::update(const coinop::Tick& tick, float dt, Place place) {
  if (const Scene* before = std::exchange(scene_, &scene_at(place)); before != scene_) {
    timers_.cancel(dive_);
    if (before->biome == scene_->biome) {
      dive_ = timers_.tween(waters_, scene_->waters, 3, {.ease = coinop::ease::sine_in_out});
    } else {
      waters_ = scene_->waters;
      furnish();
    }
    if (before->landmark != scene_->landmark && !scene_->landmark.empty()) raise_landmark(wings_x + 160);
  }
  time_ += dt;
  camera_.follow(screen.center() + Vec2{static_cast<float>(time_ * current), 0});
  camera_.update(tick);
  timers_.update(dt);
  props_.update(travelled(), dt);
  snow_.burst.position = random_.point_in({0, 0, screen.width + 150, screen.height});
  snow_.update(specks_, dt);
  seeps_.burst.position = {random_.real(200, wings_x), 560};
  seeps_.update(specks_, dt);
  specks_.update(dt);
}

Scenery::Prop& Scenery::put(std::string_view picture, const Plane& plane, Vec2 on_screen) {
  Prop& prop = *props_.add(Prop{&art_->named(picture), plane, {on_screen + Vec2{travelled() * plane.parallax, 0}}});
  prop.body.age = random_.real(0, 10);
  return prop;
}

void Scenery::plant(float x) {
  const Vec2 foot{x, 2 * static_cast<float>(random_.integer(278, 290))};
  int shares = 0;
  for (const Flora& flora : scene_->flora) shares += flora.share;
  int ticket = random_.integer(1, shares);
  auto flora = scene_->flora.begin();
  for (; ticket > flora->share; ++flora) ticket -= flora->share;
  if (flora->picture.empty()) return;

  if (flora->habit == Flora::Habit::tall) {
    const bool far = random_.chance(0.45F);
    put(flora->picture, far ? reef_plane : bed_plane, {x, foot.y + random_.real(-10, 90)}).depth -= 0.01F;
    return;
  }
  constexpr std::array hues{Color::hex(0xFF9CD0), Color::hex(0x80FFE8), Color::hex(0xFFD080)};
  Prop& prop = put(flora->picture, bed_plane, foot);
  if (flora->habit == Flora::Habit::walking) prop.body.velocity.x = -18;
  if (flora->habit == Flora::Habit::luminous) prop.light = prop.tint = random_.pick(hues);
  if (flora->habit == Flora::Habit::burning) prop.light = Color::hex(0xFF7060);
}

void Scenery::raise_landmark(float x) { put(scene_->landmark, bed_plane, {x, 566}).depth -= 0.02F; }

void Scenery::release_shoal(float x) {
  const Vec2 middle{x + 50, random_.real(110, 430)};
  const float speed = random_.real(20, 50);
  for (int count = random_.integer(8, 16); count > 0; --count) {
    // Two statements, because compilers evaluate the operands of one expression in different orders.
    const float distance = random_.real(6, 60);
    const Vec2 offset = coinop::heading(random_.angle()) * distance;
    Prop& fish = put("minnow", reef_plane, middle + offset * Vec2{1.3F, 0.55F});
    fish.body.velocity.x = -speed - random_.real(0, 5);
    fish.bob = 5;
    fish.tint = scene_->biome->shoals;
  }
}

void Scenery::release_giant(float x) {
  const bool is_whale = giants_++ % 3 == 0;
  if (!is_whale && !scene_->landmark.empty()) return raise_landmark(x);
  Prop& giant = put(is_whale ? "whale" : "turtle", is_whale ? ridge_plane : reef_plane, {x, random_.real(200, 330)});
  giant.body.velocity.x = -16;
  giant.bob = 6;
  giant.tint = scene_->biome->shoals.faded(is_whale ? 0.7F : 1);
}

void Scenery::Prop::update(const coinop::Ref<Prop>& self, float travelled, float dt) {
  body.advance(dt);
  if (body.position.x - travelled * plane.parallax < -200) self.remove();
}

Canvas Scenery::on(const Canvas& canvas, const Plane& plane) const {
  return camera_.apply(canvas, {plane.parallax, 0}).tinted(plane.hazy ? waters_.haze : coinop::colors::white);
}

void Scenery::Strip::draw(const Canvas& canvas, const Scenery& scenery) const {
  coinop::draw_strip(scenery.on(canvas, plane), picture->at(0), {0, plane.y}, pixel);
}

void Scenery::Prop::draw(const Canvas& canvas, const Scenery& scenery) const {
  const Vec2 foot = canvas.between(body.before, body.position) + Vec2{0, bob * coinop::sine(1.3F * body.age)};
  scenery.on(canvas, plane)
      .sprite(picture->at(body.age), foot, {.origin = coinop::Align::bottom, .scale = {pixel, pixel}, .tint = tint});
}

void Scenery::draw_behind(const Canvas& canvas, Canvas::Painter lamps) const {
  canvas
      .shaded(water_shader_, {{"time", static_cast<float>(time_)},
                              {"top", waters_.top},
                              {"middle", waters_.middle},
                              {"bottom", waters_.bottom},
                              {"sun", waters_.sun}})
      .rect(screen, {.fill = coinop::colors::white});
  props_.draw(canvas, *this);
  specks_.draw(stage(canvas));
  if (waters_.ambient != coinop::colors::white) draw_light(canvas, lamps);
}

// Lamps are added up in a small picture, which then darkens all that they do not reach.
void Scenery::draw_light(const Canvas& canvas, Canvas::Painter lamps) const {
  const auto paint = [&](const Canvas& map) {
    const Canvas adding = map.scaled(1 / pixel).blend(coinop::Blend::add);
    for (const auto [life, prop] : props_.all<Prop>()) {
      if (prop.light.a == 0) continue;
      const float pulse = 76 + 12 * coinop::sine(2 * prop.body.age);
      draw_glow(on(adding, prop.plane), art_->glow, prop.body.position - Vec2{0, 24}, pulse, prop.light);
    }
    Canvas staged = stage(adding);
    lamps(staged);
  };
  canvas.draw_to(light_map_, paint, waters_.ambient);
  canvas.blend(coinop::Blend::multiply)
      .shaded(light_shader_, {{"ambient", waters_.ambient}})
      .sprite(light_map_.image(), {}, {.scale = {pixel, pixel}});
}

void Scenery::draw_in_front(const Canvas& canvas) const {
  Strip{&art_->named(scene_->biome->near), near_plane}.draw(canvas.tinted(waters_.ambient), *this);
}

}  // namespace submarine
