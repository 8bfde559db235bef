// Entities, behaviours, steering and collision events. Move with the arrows, and swat wasps without being stung.
#include <coinop/collision_world.hpp>
#include <coinop/entities.hpp>
#include <coinop/game.hpp>
#include <coinop/particles.hpp>
#include <coinop/state_machine.hpp>
#include <coinop/steering.hpp>

#include <array>
#include <cstdint>
#include <string>

using namespace coinop;

constexpr std::array dart{Vec2{11, 0}, Vec2{-8, 7}, Vec2{-4, 0}, Vec2{-8, -7}};

struct Wasp {
  enum class Mood : std::uint8_t { circle, charge };

  Vec2 position{};
  Vec2 velocity{};
  Collider collider{};
  StateMachine<Mood> mood{Mood::circle};

  void update(Vec2 prey) {
    switch (mood.update(Tick::dt)) {
      case Mood::circle:
        velocity = seek(velocity, rotated(prey - position, 1.1F), 130, 300 * Tick::dt);
        mood.after(2, Mood::charge);
        break;
      case Mood::charge:
        if (mood.entered()) velocity *= 1.8F;
        velocity = home(velocity, prey - position, 2 * Tick::dt);
        mood.after(1, Mood::circle);
        break;
    }
    position += velocity * Tick::dt;
  }

  void draw(const Canvas& canvas) const {
    const Color color = mood.is(Mood::charge) ? Color::hex(0xFF5A5F) : colors::gold;
    canvas.at(position).rotated(angle_of(velocity)).polygon(dart, {.fill = color.faded(0.3F), .stroke = color});
  }
};

struct Swarm {
  CollisionWorld<Ref<Wasp>> world{{
      {.name = "wasp", .ignores = {"wasp"}},
      {.name = "flail", .ignores = {"all"}, .except = {"wasp"}},
      {.name = "player"},
  }};
  Entities<Wasp> wasps;
  Particles particles;
  Circle player{{320, 240}, 10}, flail{{}, 18};
  Collider player_collider = world.add(player, "player", {});
  Collider flail_collider = world.add(flail, "flail", {});
  float swing = 0;
  int streak = 0;

  void update(Tick& tick) {
    if (tick.frame % 8 == 0 && wasps.size() < 60) {
      const Ref<Wasp> wasp = wasps.add(Wasp{.position = player.center + heading(tick.random.angle()) * 400});
      wasp->collider = world.add(Circle{wasp->position, 9}, "wasp", wasp, wasp);  // its value, and its owner
    }
    player.center = wrap(player.center + tick.input.direction() * 220 * Tick::dt, tick.screen);
    swing = wrap(swing + 9 * Tick::dt, 0, tau);
    flail.center = player.center + heading(swing) * 64;
    wasps.update(player.center);

    for (const auto [ref, wasp] : wasps.all<Wasp>()) world.move(wasp.collider, Circle{wasp.position, 9});
    world.move(player_collider, player);
    world.move(flail_collider, flail);
    world.update();
    for (const auto& hit : world.entered({"flail"}, {"wasp"})) swat(hit.second.value);
    if (!world.entered({"player"}, {"wasp"}).empty()) streak = 0;
    particles.update(Tick::dt);
  }

  void swat(const Ref<Wasp>& wasp) {
    particles.emit({.look = Look::shard, .count = 12, .position = wasp->position, .speed = {30, 140}, .size = {6}});
    wasp.remove();
    ++streak;
  }

  void draw(Canvas& canvas) const {
    particles.draw(canvas);
    wasps.draw(canvas);
    canvas.line(player.center, flail.center, {colors::cyan.faded(0.4F), 2});
    canvas.circle(player.center, player.radius, {.fill = colors::white});
    canvas.circle(flail.center, flail.radius, {.fill = Color::hex(0x14505A), .stroke = colors::cyan, .width = 2});
    canvas.text("Streak " + std::to_string(streak), {12, 8}, {.size = 24});
  }
};

int main(int argc, char** argv) {
  return run<Swarm>(argc, argv, {.title = "Swarm", .size = {640, 480}, .background = Color::hex(0x10141F)});
}
