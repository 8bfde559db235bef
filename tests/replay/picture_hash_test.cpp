// Recordings store hashes of what a game reports and draws, so a change to how those are taken makes every stored
// recording diverge. This pins them, on a game that never changes.
#include <map>

#include "replay/replay_check.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct StillLife {
  static void update(Tick& /*tick*/) {}

  void draw(Canvas& canvas) const {
    const std::array<Vec2, 4> dart{{{0, -30}, {30, 30}, {0, 20}, {-30, 30}}};
    const Canvas turned = canvas.at({100, 80}).rotated(0.5F).scaled(1.5F);
    canvas.layer(1).rect({5, 6, 70, 40}, {.fill = colors::blue, .stroke = colors::white, .width = 2, .corner = 6});
    canvas.clipped({0, 0, 50, 50}).circle({40, 40}, 25, {.fill = colors::red.faded(0.5F)});
    turned.polygon(dart, {.fill = colors::green, .stroke = colors::gold});
    turned.blend(Blend::add).polyline(dart, {colors::cyan, 3});
    turned.line({}, {9, 9});
    turned.faded(0.5F).sprite(image, {3, 4}, {.origin = Align::center, .tint = colors::orange});
    canvas.text("Best 1,500", {20, 90}, {.size = 18, .origin = Align::center, .spacing = 1});
    canvas.mesh(Mesh(std::vector<Vertex>(3)), image);
    canvas.shaded(shader, {{"glow", 0.25F}}).fill(colors::gray);
    canvas.masked([](Canvas& mask) { mask.circle({9, 9}, 9, {.fill = colors::white}); },
                  [](Canvas& inside) { inside.fill(colors::magenta); });
  }

  static void report(Data& values) {
    values.set("scene", "play");
    values.set("ship", Data::table({{"lives", 3}, {"x", 1.5F}}));
  }

  Image image{Bitmap({2, 3}, colors::yellow)};
  Shader shader{"uniform float glow;", "glow.glsl"};
};

TEST(PictureHash, ADrawingKeepsItsHashUntilTheVersionIsRaised) {
  // Never edit a row. Raise picture_hash_version, and add one.
  const std::map<int, std::uint64_t> hash_by_version{{1, 6908304482830774202U}};
  Driver driver(Program::of<StillLife>({.size = {200, 150}}));
  driver.step();
  const Checkpoint checkpoint = checkpoint_of(driver.session());
  EXPECT_THAT(hash_by_version, testing::Contains(testing::Pair(picture_hash_version, checkpoint.drawing)));
  EXPECT_EQ(checkpoint.values, 6212293736851967227U);
}

}  // namespace
}  // namespace coinop
