#include "draw/draw_list.hpp"

#include <numeric>

#include "draw/triangulate.hpp"
#include "support/property.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

std::uint64_t hash_of(Canvas::Painter paint) {
  DrawList list;
  list.record({.game = {100, 100}}, Random(), paint);
  return list.hash();
}

// The red channel of each record, in drawing order.
std::vector<int> drawing_order(Canvas::Painter paint) {
  DrawList list;
  list.record({.game = {100, 100}}, Random(), paint);
  std::vector<int> order;
  for (const Run& run : list.runs()) {
    for (const Record& record : list.records(run)) order.push_back(record.color.r);
  }
  return order;
}

void mark(const Canvas& canvas, int number) { canvas.fill({static_cast<std::uint8_t>(number)}); }

TEST(Layers, EqualLayersKeepTheOrderOfDrawing) {
  holds([](const std::vector<std::int8_t>& raw) {
    std::vector<int> expected(raw.size());
    std::iota(expected.begin(), expected.end(), 0);
    const auto layer_of = [&](int index) { return static_cast<std::int16_t>(raw[index] % 3); };
    const std::vector<int> order = drawing_order([&](const Canvas& canvas) {
      for (const int index : expected) mark(canvas.layer(layer_of(index)), index);
    });
    std::ranges::stable_sort(expected, {}, layer_of);
    RC_ASSERT(order == expected);
  });
}

TEST(Layers, AGroupKeepsItsLayersToItself) {
  EXPECT_THAT(drawing_order([](const Canvas& canvas) {
                mark(canvas.layer(1), 5);
                mark(canvas, 1);
                canvas.group([](const Canvas& inner) {
                  mark(inner.layer(9), 3);
                  mark(inner.layer(-9), 2);
                });
                mark(canvas, 4);
              }),
              ElementsAre(1, 2, 3, 4, 5));
}

TEST(DrawList, TheHashFollowsWhatIsDrawnAndNothingElse) {
  const auto sprite = [](Color color, float x) {
    return hash_of([=](const Canvas& canvas) { canvas.sprite(Image(Bitmap({2, 2}, color)), {x, 0}); });
  };
  EXPECT_EQ(sprite(colors::red, 1), sprite(colors::red, 1));
  EXPECT_NE(sprite(colors::red, 1), sprite(colors::red, 2));
  EXPECT_NE(sprite(colors::red, 1), sprite(colors::blue, 1));

  const auto text = [](const char* words) { return hash_of([=](const Canvas& canvas) { canvas.text(words, {}); }); };
  const std::uint64_t before = text("score 1");
  // This moves the glyphs to other places in the atlas.
  hash_of([](const Canvas& canvas) {
    for (int size = 20; size < 256; ++size)
      canvas.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", {}, {.size = static_cast<float>(size)});
  });
  EXPECT_EQ(text("score 1"), before);
  EXPECT_NE(text("score 2"), before);

  const Shader shader("uniform float glow;", "glow.glsl");
  const auto shaded = [&](float glow) {
    return hash_of([&](const Canvas& canvas) { mark(canvas.shaded(shader, {{"glow", glow}}), 1); });
  };
  EXPECT_NE(shaded(0), shaded(1));
}

TEST(DrawList, TheSignOfANanDoesNotChangeTheHash) {
  const auto drawn_at = [](float x) {
    return hash_of([=](const Canvas& canvas) {
      canvas.sprite(Image(Bitmap({2, 2}, Color{})), {x, 0});
      canvas.text("lost", {x, 0});
    });
  };
  const float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(drawn_at(nan), drawn_at(-nan));
  EXPECT_NE(drawn_at(nan), drawn_at(0));
}

TEST(DrawList, TheHashTakesInAllThatWasPaintedOnATarget) {
  const auto painted = [](std::initializer_list<int> marks) {
    Target target({2, 2});
    for (const int number : marks) target.paint([number](const Canvas& canvas) { mark(canvas, number); });
    return hash_of([&](const Canvas& canvas) { canvas.sprite(target.image(), {}); });
  };
  EXPECT_EQ(painted({1, 2}), painted({1, 2}));
  EXPECT_NE(painted({1, 2}), painted({3, 2}));
}

TEST(DrawList, AShaderIsTheSameWithAnyLineEnds) {
  const auto shaded = [](const char* code) {
    return hash_of([=](const Canvas& canvas) { mark(canvas.shaded(Shader(code, "a.glsl")), 1); });
  };
  EXPECT_EQ(shaded("// a\r\n\r\nb"), shaded("// a\n\nb"));
  EXPECT_EQ(shaded("// a\r\rb"), shaded("// a\n\nb"));
}

TEST(DrawList, RefusesMistakesByName) {
  const Shader shader("uniform float glow_size;", "glow.glsl");
  EXPECT_EQ(failure([&] { hash_of([&](const Canvas& canvas) { mark(canvas.shaded(shader, {{"glow", 1.0F}}), 1); }); }),
            R"(input: glow.glsl: there is no uniform "glow")");
  EXPECT_THROW(hash_of([](const Canvas& canvas) { canvas.text("caf\xE9", {}); }), Error);
  EXPECT_EQ(failure([] { Mesh({{}, {}, {}}, {0, 1, 3}); }), "error: index 3 is past the mesh's 3 vertices");
  EXPECT_THAT(failure([] { Target({0, 10}); }), HasSubstr("cannot be 0 by 10"));
}

TEST(Triangulate, CoversAnyStarShapedPolygonExactlyOnce) {
  holds([](std::uint64_t seed) {
    Random random(seed);
    std::vector<Vec2> points(random.integer(3, 40));
    const float step = (random.chance(0.5F) ? tau : -tau) / static_cast<float>(points.size());
    float angle = 0;
    for (Vec2& point : points) point = heading(angle += step) * static_cast<float>(random.integer(1, 5)) * 20;
    float area = 0;
    for (std::size_t i = 0; i < points.size(); ++i) area += std::abs(cross(points[i], points[(i + 1) % points.size()]));
    float covered = 0;
    std::vector<std::uint32_t> scratch;
    triangulate(points, scratch, [&](Vec2 a, Vec2 b, Vec2 c) { covered += std::abs(cross(b - a, c - a)); });
    RC_ASSERT(std::abs(covered - area) < area * 1e-4F);
  });
}

TEST(TextLayout, MeasuresByCodePointAndWraps) {
  const TextStyle plain{.size = 20};
  EXPECT_EQ(measure("é", plain), measure("e", plain));
  EXPECT_EQ(measure("one\r\ntwo", plain), measure("one\ntwo", plain));
  EXPECT_FLOAT_EQ(measure("one\ntwo", plain).y, 2 * measure("one", plain).y);
  EXPECT_EQ(measure("one two  three", {.size = 20, .wrap = 90}), measure("one two\nthree", plain));
  EXPECT_EQ(measure("mmmmm", {.size = 20, .wrap = 45}), measure("mm\nmm\nm", plain));
}

TEST(DrawList, DropsWhatIsClearedBeforeAnythingReadsIt) {
  DrawList list;
  const auto canvas = [&list] {
    return list.textures.index_of(std::make_shared<Texture>(Size{4, 4}, TextureLayout{}));
  };
  const std::uint16_t screen = canvas();
  const std::uint16_t scratch = canvas();
  const auto add = [&list](std::uint16_t target, coinop::Run::Kind kind, std::uint16_t source = no_resource) {
    const DrawState state{.clip = {0, 0, 4, 4}, .targets = {.colors = {{{target}}}}};
    list.add_run({.state = list.add_state(state), .kind = kind}, {.texture = source});
  };
  for (int frame = 0; frame < 2; ++frame) {
    add(scratch, coinop::Run::Kind::clear_buffer);
    add(scratch, coinop::Run::Kind::quads);
    add(screen, coinop::Run::Kind::clear_buffer);
    add(screen, coinop::Run::Kind::quads, scratch);
  }
  add(scratch, coinop::Run::Kind::clear_buffer);
  list.drop_overdrawn();
  std::vector<std::uint32_t> counts;
  for (const coinop::Run& run : list.runs()) counts.push_back(run.count);
  EXPECT_THAT(counts, ElementsAre(0, 0, 0, 0, 1, 1, 1, 1, 1));
}

}  // namespace
}  // namespace coinop
