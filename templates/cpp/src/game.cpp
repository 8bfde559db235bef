#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <string>

using namespace coinop;

namespace {

constexpr Size screen{480, 600};
constexpr float screen_width = screen.width;
constexpr float gravity = 1700;
constexpr float jump_speed = 790;
constexpr float star_speed = 1500;
constexpr float run_speed = 400;
constexpr float hero_reach = 14;

// The y of the screen's top, which follows the hero up and never down.
float view_top(float highest) { return std::min(highest - 250, -560.0F); }

// From 0 on the ground to 1 in space.
float altitude(float y) { return std::clamp(-y / 14000, 0.0F, 1.0F); }

void draw_sky(const Canvas& canvas, float top) {
  for (int row = 0; row < static_cast<int>(screen.height); row += 10) {
    const auto y = static_cast<float>(row);
    const float height = altitude(top) + (1 - y / screen.height) * 0.5F;
    const Color low = lerp(Color::hex(0xF7A878), Color::hex(0x7A4FA8), std::min(height * 2, 1.0F));
    canvas.rect({0, y, screen_width, 11},
                {.fill = lerp(low, Color::hex(0x0C0C2A), std::clamp(height - 0.4F, 0.0F, 1.0F))});
  }
  Random scatter(1);
  for (int count = 0; count < 60; ++count) {
    const Vec2 place = scatter.point_in(canvas.screen()) - Vec2{0, top * scatter.real(0.03F, 0.15F)};
    canvas.circle(wrap(place, canvas.screen()), 1.3F, {.fill = colors::white.faded(0.3F + altitude(top))});
  }
}

}  // namespace

Config Game::config() {
  return {.title = "NEW_GAME",
          .size = screen,
          .actions = {{"left", {Key::left, Key::a, Pad::left, Pad::stick_left}},
                      {"right", {Key::right, Key::d, Pad::right, Pad::stick_right}}}};
}

Game::Game(Setup& setup)
    : hero(setup.assets.image("hero.png", {.smooth = false})),
      star(setup.assets.image("star.png", {.smooth = false})),
      boing(setup.assets.sound("boing.sfx")),
      chime(setup.assets.sound("chime.sfx")),
      clouds{{.top = {screen_width / 2, 0}, .width = screen_width * 2}},
      feet{screen_width / 2, 0},
      feet_before(feet) {
  add_clouds(setup.random);
}

// Higher ones are smaller, further apart and faster.
void Game::add_clouds(Random& random) {
  while (clouds.back().top.y > view_top(highest) - 100) {
    const float y = clouds.back().top.y;
    const float hardness = altitude(y);
    clouds.push_back({.top = {random.real(60, screen_width - 60), y - random.real(70, lerp(105, 165, hardness))},
                      .width = lerp(110, 50, hardness),
                      .drift = random.real(-170, 170) * hardness,
                      .has_star = random.chance(0.12F)});
  }
  std::erase_if(clouds, [this](const Cloud& cloud) { return cloud.top.y > view_top(highest) + screen.height + 40; });
}

void Game::bounce(Cloud& cloud, Audio& audio) {
  feet.y = cloud.top.y;
  velocity.y = cloud.has_star ? -star_speed : -jump_speed;
  audio.play(cloud.has_star ? chime : boing, {.pitch = 1 + altitude(feet.y), .pan = pan_at(feet.x, screen_width)});
  particles.emit({.count = cloud.has_star ? 50 : 10,
                  .position = feet,
                  .speed = {30, cloud.has_star ? 380.0F : 130.0F},
                  .life = {0.3F, 0.7F},
                  .size = {3, 6},
                  .color = cloud.has_star ? colors::gold : colors::white});
  cloud.has_star = false;
}

void Game::update(Tick& tick) {
  feet_before = feet;
  highest_before = highest;
  particles.update(Tick::dt);
  if (is_over()) return;

  velocity.x = approach(velocity.x, tick.input.axis("left", "right") * run_speed, 2600 * Tick::dt);
  velocity.y += gravity * Tick::dt;
  feet.x = wrap(feet.x + velocity.x * Tick::dt, 0, screen_width);
  feet.y += velocity.y * Tick::dt;
  if (std::abs(feet.x - feet_before.x) > screen_width / 2) feet_before.x = feet.x;

  for (Cloud& cloud : clouds) {
    cloud.top.x += cloud.drift * Tick::dt;
    if (cloud.top.x < 40 || cloud.top.x > screen_width - 40) cloud.drift = -cloud.drift;
    const bool has_crossed = feet_before.y <= cloud.top.y && feet.y > cloud.top.y;
    if (has_crossed && std::abs(feet.x - cloud.top.x) < cloud.width / 2 + hero_reach) bounce(cloud, tick.audio);
  }
  highest = std::min(highest, feet.y);
  add_clouds(tick.random);
}

void Game::draw(Canvas& canvas) const {
  const float top = view_top(canvas.between(highest_before, highest));
  draw_sky(canvas, top);

  const Canvas world = canvas.at({0, -top});
  for (const Cloud& cloud : clouds) {
    const Rect body = Rect::around(cloud.top + Vec2{0, 8}, {cloud.width, 16});
    world.rect(body.moved({0, 5}), {.fill = Color::hex(0xC9B5E8), .corner = 8});
    world.rect(body, {.fill = Color::hex(0xFFF6F0), .corner = 8});
    if (cloud.has_star) world.sprite(star, cloud.top - Vec2{0, 4}, {.origin = Align::bottom, .scale = {3, 3}});
  }
  particles.draw(world);
  const float stretch = 0.85F + std::min(std::abs(velocity.y) / 2000, 0.5F);
  world.sprite(hero, canvas.between(feet_before, feet),
               {.origin = Align::bottom, .angle = velocity.x / 2000, .scale = {3.5F / stretch, 3.5F * stretch}});
}

void Game::draw_hud(Canvas& canvas, const Hud& hud) const {
  canvas.text(std::to_string(score()) + " m", {16, 10}, {.size = 28});
  canvas.text("Best " + std::to_string(hud.best), {screen_width - 16, 18}, {.size = 16, .origin = Align::top_right});
}

// For --state, and for the hashes that check a replay.
void Game::report(Data& values) const { values.set("x", feet.x); }

// For --autoplay and the title screen: it steers for the highest cloud that this jump can reach.
void Game::autoplay(Bot& bot) const {
  const float rise = std::min(velocity.y, 0.0F);
  const float peak = feet.y - rise * rise / (2 * gravity);
  float way = 0;
  for (const Cloud& cloud : clouds) {
    if (cloud.top.y > peak) way = wrap(cloud.top.x - feet.x, -screen_width / 2, screen_width / 2);
  }
  if (std::abs(way) > 25) bot.hold(way < 0 ? "left" : "right");
}

std::int64_t Game::score() const { return static_cast<std::int64_t>(-highest / 50); }

bool Game::is_over() const { return feet.y > view_top(highest) + screen.height + 60; }
