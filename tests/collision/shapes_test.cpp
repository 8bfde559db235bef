#include "support/property.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Shapes, TouchingIsNotOverlapping) {
  EXPECT_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
  EXPECT_TRUE(overlaps(Circle{{0, 0}, 2.01F}, Circle{{3, 4}, 3}));
  EXPECT_FALSE(overlaps(Rect{0, 32, 16, 16}, Rect{16, 0, 32, 32}));
  EXPECT_FALSE(overlaps(Circle{{15, 5}, 5}, Rect{0, 0, 10, 10}));
  EXPECT_FALSE(overlaps(Polygon{{0, 0}, {10, 0}, {0, 10}}, Rect{10, -5, 5, 10}));
}

TEST(Shapes, ABombTouchesTheGunnerExactlyToItsEdges) {
  const auto hits = [](float x, float y) {
    return touches(Rect::around({50, 50}, {16, 8}), Rect::around({x, y}, {3, 4}));
  };
  EXPECT_TRUE(hits(50, 56));
  EXPECT_FALSE(hits(50, 57));
  EXPECT_TRUE(hits(50, 44));
  EXPECT_FALSE(hits(50, 43));
  EXPECT_TRUE(hits(41, 50));
  EXPECT_TRUE(hits(59, 50));
  EXPECT_FALSE(hits(40, 50));
  EXPECT_FALSE(hits(60, 50));
}

TEST(Shapes, ARayEntersEachShapeAtItsNearSide) {
  const std::array<Shape, 3> shapes{Circle{{15, 0}, 5}, Rect{10, -5, 10, 10}, Polygon{{10, -5}, {20, 0}, {10, 5}}};
  for (const Shape& shape : shapes) {
    EXPECT_THAT(must(cast({}, {40, 0}, shape)), testing::FieldsAre(near({10, 0}), near({-1, 0}), 0.25F));
    EXPECT_THAT(must(cast({12, 0}, {40, 0}, shape)), testing::FieldsAre(Vec2{12, 0}, Vec2{}, 0));
    EXPECT_TRUE(cast({12, 0}, {12, 0}, shape));
    for (const Vec2 to : {Vec2{9, 0}, {-40, 0}, {}, {40, 40}, {NAN, 0}}) EXPECT_FALSE(cast({}, to, shape)) << to.x;
    EXPECT_FALSE(cast({10, -20}, {10, 20}, shape)) << "a graze";
    EXPECT_FALSE(cast({10, 0}, {}, shape)) << "leaving the surface";
  }
  EXPECT_THAT(failure([] { const Polygon bad{{0, 0}, {9, 0}, {9, 9}, {NAN, 9}}; }), HasSubstr("not a finite number"));
}

TEST(Shapes, OneWhosePlaceIsNotANumberOverlapsNothing) {
  const std::array<Shape, 3> shapes{Circle{{5, 5}, 5}, Rect{0, 0, 10, 10}, Polygon{{0, 0}, {10, 0}, {0, 10}}};
  for (const Shape& shape : shapes) {
    for (const Shape& lost : {moved(shape, {NAN, 0}), moved(shape, {0, NAN})}) {
      for (const Shape& other : shapes) EXPECT_FALSE(overlaps(lost, other) || overlaps(other, lost)) << lost.index();
      EXPECT_FALSE(cast({-9, 2}, {20, 2}, lost));
      EXPECT_THAT(failure([&] { ShapeGrid({}).add(lost); }), HasSubstr("not a finite number"));
    }
  }
}

TEST(Shapes, ACircleMissesACornerThatItsBoxWouldHit) {
  EXPECT_FALSE(overlaps(Circle{{14, 14}, 5}, Rect{0, 0, 10, 10}));
  EXPECT_TRUE(overlaps(Circle{{13, 13}, 5}, Rect{0, 0, 10, 10}));
  EXPECT_FALSE(overlaps(Circle{{9, 9}, 5}, Polygon{{0, 0}, {10, 0}, {0, 10}}));
}

TEST(Shapes, OneInsideAnotherOverlaps) {
  EXPECT_TRUE(overlaps(Circle{{5, 5}, 0}, Rect{0, 0, 10, 10}));
  EXPECT_TRUE(overlaps(Rect{-1, -1, 2, 2}, Circle{{0, 0}, 50}));
  EXPECT_TRUE(overlaps(Rect{0, 4, 10, 2}, Rect{4, 0, 2, 10}));
}

TEST(Shapes, AContactIsTheShortestWayOut) {
  const Contact way = must(contact(Rect{0, 0, 10, 10}, Circle{{5, -1}, 3}));
  EXPECT_THAT(way.normal, near({0, -1}));
  EXPECT_FLOAT_EQ(way.depth, 2);
}

TEST(Shapes, OverlapAcrossTheEdgesOfAWrappedWorld) {
  const Rect world{0, 0, 800, 600};
  EXPECT_TRUE(overlaps(Circle{{2, 2}, 5}, Circle{{798, 598}, 5}, world));
  EXPECT_FALSE(overlaps(Circle{{2, 2}, 5}, Circle{{790, 598}, 5}, world));
}

TEST(Polygon, MustBeConvex) {
  EXPECT_THROW((Polygon{{0, -30}, {30, 30}, {0, 20}, {-30, 30}}), Error);
  EXPECT_THROW((Polygon{{0, 0}, {1, 1}, {2, 2}}), Error);
  EXPECT_THROW((Polygon{{0, -10}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}}), Error);
  EXPECT_EQ(bounds(Polygon{{0, 0}, {0, 4}, {1, 4}, {3, 4}}), (Rect{0, 0, 3, 4}));
}

Shape any_shape(Random& random, const Rect& area, float size) {
  const Vec2 center = random.point_in(area);
  const Vec2 half = random.point_in({0.5F, 0.5F, size, size});
  switch (random.integer(0, 2)) {
    case 0: return Circle{center, half.x};
    case 1: return Rect::around(center, half * 2);
    default:
      return Polygon{{-1, -1}, {1, -0.5F}, {0.5F, 1}, {-0.7F, 0.4F}}.transformed(
          Transform::translation(center) * Transform::rotation(random.angle()) * Transform::scaling(half));
  }
}

TEST(Shapes, MovingByTheContactJustPartsThem) {
  holds([](std::uint64_t seed) {
    Random random(seed);
    const Shape a = any_shape(random, {0, 0, 30, 30}, 20);
    const Shape b = any_shape(random, {0, 0, 30, 30}, 20);
    const auto way = contact(a, b);
    RC_ASSERT(way.has_value() == overlaps(b, a));
    if (!way) return;
    RC_ASSERT(!overlaps(a, moved(b, way->normal * (way->depth + 0.01F))));
    RC_ASSERT(overlaps(a, moved(b, heading(random.angle()) * (way->depth * 0.98F))));
  });
}

// Tries every copy of the world within reach, without the framework's own wrapping.
bool overlaps_slowly(const Shape& a, const Shape& b, const std::optional<Rect>& world) {
  if (!world) return overlaps(a, b);
  for (int column = -3; column <= 3; ++column) {
    for (int row = -3; row <= 3; ++row) {
      if (overlaps(a, moved(b, Size{column, row}.vec() * world->size()))) return true;
    }
  }
  return false;
}

struct Known {
  int value;
  Collider collider;
  Shape shape;
};

Matches<int> search_slowly(const std::vector<Known>& known, const Shape& shape, const std::optional<Rect>& world) {
  Matches<int> found;
  for (const Known& other : known) {
    if (overlaps_slowly(shape, other.shape, world)) found.push_back(other.value);
  }
  return found;
}

TEST(SpatialIndex, AgreesWithBruteForce) {
  int hits = 0;
  holds([&hits](std::uint64_t seed) {
    Random random(seed);
    const Rect area{random.real(-300, 300), random.real(-300, 300), random.real(200, 900), random.real(200, 900)};
    const IndexLayout layout{random.real(8, 300), random.chance(0.6F) ? std::optional(area) : std::nullopt};
    SpatialIndex<int> index(layout);

    std::vector<Known> known;
    for (int step = 0; step < 100; ++step) {
      const Shape shape = any_shape(random, area.grown(60), random.chance(0.05F) ? 200 : 30);
      const int deed = known.empty() ? 0 : random.integer(0, 6);
      const auto chosen = known.begin() + (known.empty() ? 0 : random.integer(0, static_cast<int>(known.size()) - 1));
      if (deed < 3) {
        known.push_back({step, index.add(shape, step), shape});
      } else if (deed == 3) {
        index.move(chosen->collider, chosen->shape = shape);
      } else if (deed == 4) {
        RC_ASSERT(index.remove(chosen->collider));
        known.erase(chosen);
      } else {
        const Matches<int> expected = search_slowly(known, shape, layout.wrap);
        RC_ASSERT(index.overlapping(shape) == expected);
        hits += static_cast<int>(expected.size());
      }
    }
  });
  EXPECT_GT(hits, 1000);
}

TEST(SpatialIndex, LetsGoOfWhatIsRemovedOrCleared) {
  const auto value = std::make_shared<int>();
  SpatialIndex<std::shared_ptr<int>> index;
  const Collider first = index.add(Circle{{}, 1}, value);
  const Collider second = index.add(Circle{{}, 1}, value);
  index.remove(first);
  EXPECT_EQ(value.use_count(), 2);
  index.clear();
  index.add(Circle{{}, 1}, nullptr);
  EXPECT_EQ(value.use_count(), 1);
  EXPECT_FALSE(index.contains(first) || index.contains(second));
  EXPECT_THAT(index.overlapping(Circle{{}, 1}), ElementsAre(nullptr));
}

TEST(SpatialIndex, CopesWithHugeAndDistantShapes) {
  SpatialIndex<char> index({.cell = 1});
  index.add(Rect{-1e15F, -1e15F, 2e15F, 2e15F}, 'w');
  index.add(Circle{{1e12F, -1e12F}, 1e6F}, 'c');
  EXPECT_THAT(index.overlapping(Circle{{1e12F, -1e12F}, 1}), ElementsAre('w', 'c'));
  EXPECT_THAT(index.overlapping(Rect{0, 0, 1e9F, 1e9F}), ElementsAre('w'));
  EXPECT_THAT(failure([&] { index.add(Circle{{std::nanf(""), 0}, 1}, 'n'); }), HasSubstr("not a finite number"));
}

}  // namespace
}  // namespace coinop
