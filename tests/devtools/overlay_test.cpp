#include "devtools/overlay/overlay.hpp"

#include "core/inspection_registry.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct Pebble {};

struct Quarry {
  Entities<Pebble> things;
  Solids solids;
  Solids rehearsal = solids;
  Camera camera{{800, 600}};

  Quarry() {
    things.add(Pebble{});
    things.add(Pebble{});
    solids.add({1000, 100, 20, 20});
    rehearsal.add({1100, 100, 20, 20});
    camera.jump_to({1000, 100});
  }
  void update(Tick& /*tick*/) { solids = Solids(std::move(solids)); }
  void draw(Canvas& canvas) const { camera.apply(canvas).circle({}, 1, {.fill = colors::red}); }
};

struct Owner {
  Quarry own;
  Session demo{Program::of<Quarry>({})};

  void update(Tick& tick) { own.update(tick); }
  void draw(Canvas& canvas) const {
    demo.draw(canvas);
    own.draw(canvas);
  }
};

TEST(Overlay, ItFindsAGamesOwnEntitiesAndShapesThroughItsCamera) {
  Session session(Program::of<Owner>({}));
  session.step();
  const std::uint64_t hash = session.hash();
  const Overlay overlay;
  EXPECT_EQ(session.hash(), hash);

  Census census;
  Inspection::current->registry->each([&](const Inspected& one) { one.count_into(census); });
  EXPECT_THAT(census.rows, ElementsAre(testing::Pair("Pebble", 2), testing::Pair("Solids", 1)));

  const View view{{800, 600}};
  DrawList list;
  list.record(view, Random(), [&](const Canvas& window) { overlay.draw_shapes(window, view); });
  ASSERT_EQ(list.record_count(), 2);  // the line and its dark edge
  const auto corners = list.records(list.runs().back()).back().points;
  EXPECT_THAT((corners.front() + corners.back()) / 2, near({410, 310}));
}

TEST(Overlay, AGameCanOutlineAWorldItself) {
  Solids solids;
  solids.add({100, 200, 20, 20});
  solids.add({5000, 200, 20, 20});  // out of view
  DrawList list;
  list.record({{800, 600}}, Random(), [&](const Canvas& canvas) {
    solids.outline(canvas, 1);
    draw_outline(canvas, Circle{{50, 50}, 5}, colors::red, 1);
  });
  EXPECT_EQ(list.record_count(), 2);
}

}  // namespace
}  // namespace coinop
