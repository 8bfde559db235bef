#include <numeric>

#include "support/property.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Solids forgive an overlap of 1/256 of a pixel, and floats round.
constexpr float forgiven = 0.005F;

Random any_random() { return Random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())); }

bool cuts_into(const Rect& a, const Rect& b) { return overlaps(a.grown(-forgiven), b); }

// Whole numbers half the time, since exact corners and flush faces are the hard cases.
float some(Random& random, float low, float high) {
  const float value = random.real(low, high);
  return random.chance(0.5F) ? std::clamp(std::round(value), low, high) : value;
}

// A grid of rooms, some filled, with thin walls between others. Every wall runs a whole side, so which rooms can be
// reached from which is known without the code under test.
class Maze {
 public:
  static constexpr int side = 7;

  explicit Maze(Random& random) : room_(random.pick(std::array{8.0F, 16.0F, 33.3F})) {
    const float thickness = random.pick(std::array{Solids::min_size, 0.25F, 1.0F});
    std::iota(region_.begin(), region_.end(), 0);
    for (int row = 0; row <= side; ++row) {
      for (int column = 0; column <= side; ++column) build(random, column, row, thickness);
    }
  }

  float room() const { return room_; }
  // -1 outside.
  int region_at(Vec2 point) const {
    if (!Rect{0, 0, room_ * side, room_ * side}.contains(point)) return -1;
    return region_.at(static_cast<int>(point.y / room_) * side + static_cast<int>(point.x / room_));
  }

  std::vector<Rect> walls;

 private:
  void build(Random& random, int column, int row, float thickness) {
    const Vec2 corner = Size{column, row}.vec() * room_;
    const int here = row * side + column;
    const auto wall_or_door = [&](int along, int neighbour, Vec2 size) {
      if (along % side == 0 || random.chance(0.45F)) return walls.push_back(Rect::at(corner, size));
      std::ranges::replace(region_, int{region_.at(here)}, int{region_.at(neighbour)});
    };
    if (row < side) wall_or_door(column, here - 1, {thickness, room_});
    if (column < side) wall_or_door(row, here - side, {room_, thickness});
    if (row < side && column < side && random.chance(0.1F)) walls.push_back(Rect::at(corner, {room_, room_}));
  }

  float room_;
  std::array<int, std::size_t{side} * side> region_{};
};

struct Thrown {
  Solid solid;
  int region;
};

std::vector<Thrown> scatter(Solids& solids, const Maze& maze, Random& random, std::size_t count) {
  std::vector<Thrown> movers;
  const float span = maze.room() * (Maze::side - 1);
  while (movers.size() < count) {
    const Rect box{some(random, 1, span), some(random, 1, span), some(random, 1, maze.room() - 1),
                   some(random, 1, maze.room() - 1)};
    if (!solids.in_area(box).empty()) continue;
    const SolidOptions options{.strength = random.integer(0, 3), .carries = random.chance(0.5F)};
    movers.push_back({solids.add(box, options), maze.region_at(box.center())});
  }
  return movers;
}

Vec2 any_velocity(Random& random) {
  const float angle = random.chance(0.5F) ? random.angle() : static_cast<float>(random.integer(0, 7)) * pi / 4;
  const Vec2 velocity = heading(angle) * random.pick(std::array{10'000.0F, random.real(0, 10'000), 300.0F, 0.1F});
  return random.chance(0.3F) ? Vec2{std::trunc(velocity.x / 60), std::trunc(velocity.y / 60)} * 60 : velocity;
}

TEST(SolidsProperty, MoversThrownAtRandomMapsAreNeverInsideOrBeyondAWall) {
  int hits = 0;
  holds([&] {
    Random random = any_random();
    const Maze maze(random);
    Solids solids(CollisionClasses(), random.pick(std::array{8.0F, 64.0F}));
    for (const Rect& wall : maze.walls) solids.add(wall);
    const std::vector<Thrown> movers = scatter(solids, maze, random, 8);
    for (int throws = 0; throws < 60; ++throws) {
      Vec2 velocity = any_velocity(random);
      const MoveOptions options{.response = static_cast<Response>(random.integer(0, 2)),
                                .bounciness = some(random, 0, 1),
                                .nudge = {some(random, 0, 3), some(random, 0, 3)}};
      hits += static_cast<int>(solids.move(random.pick(movers).solid, velocity, Tick::dt, options).hits.size());
      for (const auto [solid, region] : movers) {
        RC_ASSERT(maze.region_at(solids.box(solid).center()) == region);
        RC_ASSERT(solids.in_area(solids.box(solid).grown(-0.001F)).size() == 1U);
      }
    }
    for (const Thrown& mover : movers) {
      for (const Rect& wall : maze.walls) RC_ASSERT_FALSE(cuts_into(solids.box(mover.solid), wall));
    }
  });
  EXPECT_GT(hits, 5000);
}

// The model: the pusher goes as far as it asks, or until all that is weaker is packed against the first that is not.
TEST(SolidsProperty, APushedChainEndsWhereASimpleModelSays) {
  holds([] {
    Random random = any_random();
    const Vec2 way = random.pick(std::array<Vec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}});
    const Vec2 across{std::abs(way.y), std::abs(way.x)};
    const auto box_at = [&](float back, float size) { return bounds(way * back, way * (back + size) + across * 10); };
    struct Link {
      Solid solid;
      float back, size;
      bool gives;
    };
    Solids solids;
    const Solid pusher = solids.add(box_at(-10, 10), {.strength = 8});
    const float asked = some(random, 0, 166);
    float gone = asked;
    float end = 0;
    float packed = 0;
    std::vector<Link> chain;
    for (int count = random.integer(1, 12); count > 0; --count) {
      const float back = end + std::max(0.0F, some(random, -10, 20));
      const float size = some(random, 1, 20);
      const int strength = random.integer(0, 8);
      chain.push_back({solids.add(box_at(back, size), {.strength = strength}), back, size, strength < 8});
      if (strength == 8) gone = std::min(gone, back - packed);
      end = back + size;
      packed += size;
    }
    RC_ASSERT(distance(solids.move(pusher, way * asked).box.corner(), box_at(gone - 10, 10).corner()) < forgiven);
    for (const Link& link : chain) {
      const float back = link.gives ? std::max(link.back, gone) : link.back;
      RC_ASSERT(distance(solids.box(link.solid).corner(), box_at(back, link.size).corner()) < forgiven);
      gone = back + link.size;
    }
  });
}

TEST(SolidsProperty, StacksOfRidersKeepTheirPlacesOnAPlatformThatGoesAnyWay) {
  holds([] {
    Random random = any_random();
    Solids solids;
    const Solid platform = solids.add({0, 0, 200, 4}, {.one_way = random.chance(0.5F), .carries = true});
    std::vector<std::pair<Solid, Vec2>> riders;
    float left = 0;
    for (int stack = random.integer(1, 4); stack > 0; --stack) {
      const auto width = static_cast<float>(random.integer(2, 30));
      const float height = random.pick(std::array{8.0F, 8.0F, 13.0F, 30.0F});
      for (int storey = random.integer(1, 3); storey > 0; --storey) {
        const Rect box{left, static_cast<float>(storey) * -height, width, height};
        riders.emplace_back(solids.add(box, {.strength = random.integer(0, 3), .carries = true}), box.corner());
      }
      left += width + static_cast<float>(random.integer(0, 1));
    }
    for (int update = 0; update < 15; ++update) {
      const Vec2 origin = solids.move(platform, any_velocity(random) * Tick::dt).box.corner();
      for (const auto& [rider, place] : riders) {
        RC_ASSERT(distance(solids.box(rider).corner() - origin, place) < forgiven);
        if (update % 2 == 0) RC_ASSERT(solids.move(rider, {0, 3}).bottom);
      }
    }
  });
}

TEST(SolidsProperty, AFallEndsOnTheFirstOneWayPlatformBelowTheFeetAndNothingElseIsStopped) {
  holds([] {
    Random random = any_random();
    Solids solids;
    std::vector<float> tops(6);
    for (float& top : tops) {
      top = static_cast<float>(random.integer(-20, 20)) * 10;
      solids.add({-1e4F, top, 2e4F, some(random, 1, 30)}, {.one_way = true});
    }
    const Solid hero = solids.add({0, -16, 16, 16}, {.strength = 1});
    for (int update = 0; update < 40; ++update) {
      const Rect before = solids.box(hero);
      const Vec2 by = Size{random.integer(-166, 166), random.integer(-100, 166)}.vec();
      const bool drop = by.y > 0 && random.chance(0.3F);
      float feet = before.bottom() + by.y;
      for (const float top : tops) {
        if (top >= before.bottom() + (drop ? 1.0F : 0.0F)) feet = std::min(feet, top);
      }
      const Moved moved = solids.move(hero, by, {.drop = drop});
      RC_ASSERT(moved.box.bottom() == feet);
      RC_ASSERT(moved.box.x == before.x + by.x);
      RC_ASSERT(moved.bottom == (feet < before.bottom() + by.y));
    }
  });
}

// With cells this small no move can claim room ahead, and every search tries every box.
TEST(SolidsProperty, TheSizeOfTheCellsChangesNoMove) {
  holds([] {
    Random random = any_random();
    std::array worlds{Solids(CollisionClasses(), 32), Solids(CollisionClasses(), 1e-3F)};
    std::vector<std::pair<Solid, Vec2>> movers;
    const auto any_box = [&] { return Rect{some(random, 0, 90), some(random, 0, 90), some(random, 1, 12), 8}; };
    for (int turn = 0; turn < 1500; ++turn) {
      if (movers.size() < 10 || random.chance(0.01F)) {
        const Rect box = any_box();
        const SolidOptions options{
            .strength = random.integer(0, 2), .one_way = random.chance(0.1F), .carries = random.chance(0.2F)};
        worlds[1].add(box, options);
        movers.emplace_back(worlds[0].add(box, options), Vec2{});
      }
      auto& [solid, by] = movers[turn % movers.size()];
      if (by == Vec2{} || random.chance(0.1F))
        by = Vec2{some(random, -4, 4), some(random, -4, 4)} * (random.chance(0.05F) ? 9.0F : 1.0F);
      if (random.chance(0.02F)) {
        const Rect box = any_box();
        for (Solids& each : worlds) each.place(solid, box);
      }
      const MoveOptions options{.response = random.pick(std::array{Response::slide, Response::bounce}),
                                .nudge = {2, 2}};
      RC_ASSERT(worlds[0].move(solid, by, options).hits.size() == worlds[1].move(solid, by, options).hits.size());
      for (const auto& each : movers) RC_ASSERT(worlds[0].box(each.first) == worlds[1].box(each.first));
    }
  });
}

}  // namespace
}  // namespace coinop
