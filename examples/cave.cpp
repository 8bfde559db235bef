// A Tiled map, swept movers, a camera, animation and a save. Run and jump for the gems; Down drops through a ledge.
#include <coinop/animation.hpp>
#include <coinop/camera.hpp>
#include <coinop/game.hpp>
#include <coinop/solids.hpp>
#include <coinop/tile_map.hpp>

#include <string>

using namespace coinop;

struct Cave {
  TileMap map;
  Camera camera;
  Animation stand, walk;
  Animator animator{stand};
  Solids solids;
  Solid hero;
  Vec2 feet, feet_before, velocity;
  float speed = 0, facing = 1;
  int gems = 0, best = 0;

  explicit Cave(Setup& setup)
      : map(TileMap::load(setup.assets, "cave.tmx")),
        camera(setup.screen.size(), {.bounds = map.area(), .dead_zone = {24, 24}, .lag = 0.1F}),
        stand{Animation::cut(setup.assets.image("cave.png"), {8, 8}, 4, 1)},
        walk{Animation::cut(setup.assets.image("cave.png"), {8, 8}, 4, 4), 12, Repeat::loop} {
    const TileGrid& ground = map.layer("ground").cells;
    for (const Rect& wall : ground.merged([](const Tile& tile) { return tile.type == "solid"; })) solids.add(wall);
    const auto is_ledge = [](const Tile& tile) { return tile.type == "ledge"; };
    for (const Rect& ledge : ground.merged(is_ledge, TileGrid::Merge::rows)) solids.add(ledge, {.one_way = true});

    const MapObject* start = map.find_object("hero");
    if (start == nullptr) map.fail("has no hero");
    speed = start->properties["speed"].number(0, 200);
    hero = solids.add(start->area, {.strength = 1});
    feet = feet_before = start->area.point(Align::bottom);
    camera.jump_to(feet);

    setup.saves.load("progress", 1, [&](const Data& data, int /*version*/) { best = data["best"].integer(0, 999); });
  }

  void update(Tick& tick) {
    velocity.x = tick.input.direction().x * speed;
    velocity.y += 500 * Tick::dt;
    const Moved moved = solids.move(hero, velocity, Tick::dt, {.drop = tick.input.pressed("drop")});
    if (moved.bottom && tick.input.pressed("jump")) velocity.y = -175;
    feet_before = feet;
    feet = moved.box.point(Align::bottom);
    collect(moved.box.center(), tick.saves);

    if (velocity.x != 0) facing = velocity.x < 0 ? -1 : 1;
    animator.play(velocity.x == 0 ? stand : walk);  // does nothing if it is playing already
    animator.update(Tick::dt);
    camera.follow(feet);
    camera.update(tick);
  }

  void collect(Vec2 place, Saves& saves) {
    TileGrid& ground = map.layer("ground").cells;
    const Tile* tile = ground.at(place).tile;
    if (tile == nullptr || tile->type != "gem") return;
    ground.clear(static_cast<int>(place.x / 8), static_cast<int>(place.y / 8));
    if (++gems <= best) return;
    best = gems;
    saves.store("progress", 1, Data::table({{"best", best}}));
  }

  void draw(Canvas& canvas) const {
    const Canvas far = camera.apply(canvas, {0.3F, 0.3F});
    for (const float x : {10.0F, 90.0F, 180.0F, 260.0F}) far.circle({x, 125}, 62, {.fill = Color::hex(0x2B2850)});
    const Canvas world = camera.apply(canvas);
    map.draw(world);
    world.sprite(animator.image(), canvas.between(feet_before, feet), {.origin = Align::bottom, .scale = {facing, 1}});
    canvas.text("Gems " + std::to_string(gems) + "   Best " + std::to_string(best), {12, 3}, {.size = 8});
  }
};

int main(int argc, char** argv) {
  return run<Cave>(argc, argv,
                   {.title = "Cave",
                    .size = {192, 108},
                    .background = Color::hex(0x1B1938),
                    .pixel_art = true,
                    .actions = {{"jump", {Key::space, Key::up, Pad::a}}, {"drop", {Key::down, Pad::down}}}});
}
