#include <sstream>

#include "support/support.hpp"

namespace coinop {
namespace {

struct Puppet {
  int steps = 0;
  int taps = 0;
  Vec2 clicked{};
  std::string typed{};

  void update(Tick& tick) {
    steps += tick.input.down(Key::right) ? 1 : 0;
    taps += tick.input.pressed(Key::space) ? 1 : 0;
    if (tick.input.pressed(Mouse::left)) clicked = tick.input.mouse();
    typed += tick.input.text();
    tick.host.quit = tick.input.pressed(Key::escape);
  }
  void draw(Canvas& canvas) const { canvas.rect({0, 0, static_cast<float>(steps), 4}, {.fill = colors::white}); }
};

Program puppet() { return Program::of<Puppet>({.size = {40, 20}}); }

TEST(Driver, HoldsTapsClicksAndTypes) {
  Driver driver(puppet());
  const auto& game = driver.game<Puppet>();
  driver.hold(Key::right, 7);
  driver.tap({Key::space, Key::space});
  driver.click({12, 5});
  driver.type("Zoë");
  EXPECT_EQ(game.steps, 7);
  EXPECT_EQ(game.taps, 2);
  EXPECT_EQ(game.clicked, (Vec2{12, 5}));
  EXPECT_EQ(game.typed, "Zoë");
  EXPECT_EQ(driver.frame(), 8 + 4 + 3 + 1);
}

TEST(Driver, WaitsUntilAConditionItsLimitOrTheGamesEnd) {
  Driver driver(puppet());
  const auto& game = driver.game<Puppet>();
  driver.press(Key::right);
  EXPECT_TRUE(driver.wait_until([&] { return game.steps == 5; }, 5));
  EXPECT_FALSE(driver.wait_until([&] { return game.steps == 9; }, 3));
  EXPECT_EQ(driver.frame(), 8);
  driver.press(Key::escape);
  EXPECT_FALSE(driver.wait_until([] { return false; }));
  EXPECT_EQ(driver.frame(), 9);
}

TEST(Driver, TwoAtOnceEachGetTheirOwnPicture) {
  Driver moved(puppet());
  const Driver still(puppet());
  moved.hold(Key::right, 10);
  EXPECT_EQ(moved.screenshot().at(5, 1), colors::white);
  EXPECT_EQ(still.screenshot().at(5, 1), colors::black);
  EXPECT_EQ(moved.screenshot(Size{80, 40}).at(18, 6), colors::white);
}

// Bakes its ground when it starts, and leaves a mark on it in each update.
struct Decals {
  Decals() { ground.clear(colors::blue); }
  void update(Tick& tick) {
    ground.paint(
        [&](Canvas& canvas) { canvas.rect({static_cast<float>(tick.frame), 0, 1, 1}, {.fill = colors::red}); });
  }
  void draw(Canvas& canvas) const { canvas.sprite(ground.image(), {}); }

  Target ground{{3, 1}};
};

TEST(Driver, APictureShowsWhatWasPaintedBeforeTheFirstWasTaken) {
  Driver driver(Program::of<Decals>({.size = {3, 1}}));
  driver.step(2);
  const Bitmap picture = driver.screenshot();
  EXPECT_THAT(std::vector(picture.begin(), picture.end()), ElementsAre(colors::red, colors::red, colors::blue));
}

TEST(Driver, AGameThatPaintsNeedsOpenGlOnlyForAPicture) {
  setenv("SDL_HINT_EGL_DEVICE", "99", 1);
  Driver driver(Program::of<Decals>({.size = {3, 1}}));
  EXPECT_NO_THROW(driver.step(2));
  EXPECT_THAT(failure([&] { driver.screenshot(); }), HasSubstr("cannot start OpenGL"));
  unsetenv("SDL_HINT_EGL_DEVICE");
}

class Golden : public testing::Test {
 protected:
  Likeness compare(Tolerance tolerance = {}, bool update = false) const {
    return compare_golden(picture, folder.path("golden/a.png"), tolerance, update);
  }

  TempFolder folder;
  Bitmap picture{{6, 4}, {90, 90, 90}};
};

TEST_F(Golden, OneThatIsMissingOrDamagedFailsUntilItIsUpdated) {
  EXPECT_THAT(compare().difference, HasSubstr("there is no golden image yet"));
  EXPECT_THAT(folder.list("golden"), ElementsAre("a.actual.png"));
  folder.write("golden/a.png", "version https://git-lfs");
  EXPECT_FALSE(compare());
  EXPECT_TRUE(compare({}, true).was_written);
  EXPECT_FALSE(compare({}, true).was_written);
  EXPECT_TRUE(compare());
  EXPECT_THAT(folder.list("golden"), ElementsAre("a.png"));
}

TEST_F(Golden, TheToleranceIsExactAndTheDifferenceIsMarked) {
  ASSERT_TRUE(compare({}, true));
  picture.at(1, 1).r += 13;
  picture.at(4, 2).b -= 13;
  picture.at(0, 0).g += 12;
  EXPECT_TRUE(compare({.pixels = 2}));
  EXPECT_TRUE(compare({.channel = 13, .pixels = 0}));
  std::ostringstream told;
  told << compare({.pixels = 1});
  EXPECT_THAT(told.str(), HasSubstr("2 of its pixels, from (1, 1) to (4, 2), differ by more than 12; 1 may"));
  const Bitmap marked = Bitmap::decode(folder.read("golden/a.diff.png"), "diff");
  EXPECT_EQ(std::ranges::count(marked, colors::magenta), 2);
  EXPECT_EQ(marked.at(4, 2), colors::magenta);
  EXPECT_EQ(Bitmap::decode(folder.read("golden/a.actual.png"), "actual"), picture);
}

TEST_F(Golden, AnotherSizeNeverMatches) {
  ASSERT_TRUE(compare({}, true));
  picture = Bitmap({6, 5}, {90, 90, 90});
  EXPECT_THAT(compare({.pixels = 1000}).difference, HasSubstr("the picture is 6 by 5, and the golden image 6 by 4"));
}

}  // namespace
}  // namespace coinop
