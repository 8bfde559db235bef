#include "submarine/scenery.hpp"

#include <array>

namespace submarine {
namespace {

using coinop::Canvas;
using coinop::Color;

constexpr float wings_x = screen.right() + 70;
constexpr int wreck_zone = 2;

constexpr std::array<Zone, 4> zones{{
    {"The Sunlit Reef",
     {{186, 255, 255}, Color::hex(0x35B4DC), Color::hex(0x1668AE), {100, 200, 200, 200}, Color::hex(0xFFFFFF), 1}},
    {"The Kelp Forest",
     {Color::hex(0x8CEBC0),
      Color::hex(0x1F9A9C),
      Color::hex(0x0F5678),
      {60, 160, 140, 200},
      Color::hex(0xC4DED8),
      0.7F}},
    {"The Wrecks",
     {Color::hex(0x6C9CE8),
      Color::hex(0x3C5CB4),
      Color::hex(0x2C3480),
      {80, 110, 190, 210},
      Color::hex(0x7478AC),
      0.3F}},
    {"The Abyss",
     {Color::hex(0x34609C), Color::hex(0x284C84), Color::hex(0x2C3068), {60, 90, 150, 220}, Color::hex(0x3C3C64), 0}},
}};

}  // namespace

Waters lerp(const Waters& from, const Waters& to, float amount) {
  return {lerp(from.top, to.top, amount),         lerp(from.middle, to.middle, amount),
          lerp(from.bottom, to.bottom, amount),   lerp(from.haze, to.haze, amount),
          lerp(from.ambient, to.ambient, amount), coinop::lerp(from.sun, to.sun, amount)};
}

const Zone& zone_at(int index) { return zones.at(static_cast<std::size_t>(index)); }

Scenery::Scenery(coinop::Assets& assets, const Art& art, int zone)
    : art_(&art),
      water_shader_(assets.shader("water.glsl")),
      light_shader_(assets.shader("light.glsl")),
      light_map_({screen_size.width / 2, screen_size.height / 2}),
      snow_{.burst = {.look = coinop::Look::square,
                      .velocity = {-60, 6},
                      .speed = {0, 30},
                      .life = {2, 4},
                      .size = {pixel},
                      .color = coinop::colors::white.faded(0),
                      .middle_color = coinop::colors::white.faded(0.55F)},
            .rate = 16},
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
      zone_(zone) {
  props_.add(Strip{&art.far_ridge, ridge_plane});
  props_.add(Strip{&art.far_reef, reef_plane});
  props_.add(Strip{&art.seabed, bed_plane});
  for (int column = 0; column < 14; ++column) plant(static_cast<float>(column) * wings_x / 13);
  release_shoal(420);
  release_giant(700);
  timers_.every(0.6F, [this] { plant(wings_x + random_.real(0, 50)); });
  timers_.every(4.5F, [this] { release_shoal(wings_x); });
  timers_.every(13, [this] { release_giant(wings_x + 140); });
}

void Scenery::update(const coinop::Tick& tick, float dt, int zone) {
  if (zone != zone_) {
    zone_ = zone;
    timers_.cancel(dive_);
    dive_ = timers_.tween(waters_, zone_at(zone).waters, 3, {.ease = coinop::ease::sine_in_out});
    if (zone == wreck_zone) place(art_->wreck, bed_plane, {wings_x + 160, 566}).depth -= 0.02F;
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

Scenery::Prop& Scenery::place(const coinop::Animation& picture, const Plane& plane, Vec2 on_screen) {
  Prop& prop = *props_.add(Prop{&picture, plane, {on_screen + Vec2{travelled() * plane.parallax, 0}}});
  prop.body.age = random_.real(0, 10);
  return prop;
}

void Scenery::plant(float x) {
  const Vec2 foot{x, 2 * static_cast<float>(random_.integer(278, 290))};
  constexpr std::array kelp_odds{0.12F, 0.6F, 0.08F, 0.0F};
  if (random_.chance(kelp_odds.at(static_cast<std::size_t>(zone_)))) {
    const bool far = random_.chance(0.45F);
    place(art_->kelp, far ? reef_plane : bed_plane, {x, foot.y + random_.real(-10, 90)}).depth -= 0.01F;
  } else if (random_.chance(0.45F)) {
    constexpr std::array hues{Color::hex(0xFF9CD0), Color::hex(0x80FFE8), Color::hex(0xFFD080)};
    const bool worms = zone_ >= wreck_zone && random_.chance(0.5F);
    Prop& plant = place(worms ? art_->tube_worms : art_->anemone, bed_plane, foot);
    plant.light = worms ? Color::hex(0xFF7060) : random_.pick(hues);
    if (!worms) plant.tint = plant.light;
  } else if (random_.chance(0.2F)) {
    place(art_->crab, bed_plane, foot).body.velocity.x = -18;
  } else if (zone_ < wreck_zone) {
    place(art_->grass, bed_plane, foot);
  }
}

void Scenery::release_shoal(float x) {
  const Vec2 middle{x + 50, random_.real(110, 430)};
  const float speed = random_.real(20, 50);
  for (int count = random_.integer(8, 16); count > 0; --count) {
    // Two statements, because compilers evaluate the operands of one expression in different orders.
    const float distance = random_.real(6, 60);
    const Vec2 offset = coinop::heading(random_.angle()) * distance;
    Prop& fish = place(art_->minnow, reef_plane, middle + offset * Vec2{1.3F, 0.55F});
    fish.body.velocity.x = -speed - random_.real(0, 5);
    fish.bob = 5;
  }
}

void Scenery::release_giant(float x) {
  const bool is_whale = giants_++ % 3 == 0;
  if (!is_whale && zone_ >= wreck_zone) {
    place(art_->wreck, bed_plane, {x, 566}).depth -= 0.02F;
    return;
  }
  Prop& giant =
      place(is_whale ? art_->whale : art_->turtle, is_whale ? ridge_plane : reef_plane, {x, random_.real(200, 330)});
  giant.body.velocity.x = -16;
  giant.bob = 6;
  giant.tint = coinop::colors::white.faded(is_whale ? 0.7F : 1);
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
  Strip{&art_->near_rocks, near_plane}.draw(canvas.tinted(waters_.ambient), *this);
}

}  // namespace submarine
