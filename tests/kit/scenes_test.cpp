#include "stage.hpp"

namespace coinop {
namespace {

// Logs its letter when updated, in capitals when drawn, and after a tilde when destroyed.
template <char letter, bool is_overlay = false>
class Lettered {
 public:
  static constexpr bool overlay = is_overlay;

  explicit Lettered(std::string& log, const std::function<void()>& on_make = {}) : log_(&log) {
    if (on_make) on_make();
  }
  ~Lettered() {
    *log_ += {'~', letter};
    if (on_destroy) on_destroy();
  }
  Lettered(const Lettered&) = delete;
  Lettered& operator=(const Lettered&) = delete;

  void update(Tick& /*tick*/) {
    if (on_update) std::exchange(on_update, {})();
    *log_ += letter;
  }
  void draw(Canvas& canvas) const {
    *log_ += static_cast<char>(letter - 'a' + 'A');
    if (canvas.progress() < 1) *log_ += '\'';
  }
  void report(Data& values) const { values.set("scene", std::string{letter}); }
  void finish(Setup& /*setup*/) { *log_ += {'!', letter}; }

  std::function<void()> on_update;
  std::function<void()> on_destroy;

 private:
  std::string* log_;
};

using Land = Lettered<'l'>;
using Cave = Lettered<'c'>;
using Map = Lettered<'m', true>;

class ScenesTest : public testing::Test {
 protected:
  std::string after(int updates) {
    stage.update(scenes, updates);
    return std::exchange(log, "");
  }
  std::vector<Record> draw(float progress = 1) const {
    return Stage::draw([this](const Canvas& canvas) { scenes.draw(canvas); }, progress);
  }

  Stage stage;
  std::string log;
  Scenes scenes;
};

TEST_F(ScenesTest, OnlyTheTopRunsAndPoppingResumesTheOneBeneath) {
  scenes.pop();
  EXPECT_EQ(after(1), "");
  const Land& land = scenes.push<Land>(log);
  scenes.push<Cave>(log);
  EXPECT_EQ(after(2), "cc");
  EXPECT_EQ(std::as_const(scenes).find<Land>(), &land);
  EXPECT_EQ(scenes.find<Map>(), nullptr);
  EXPECT_TRUE(scenes.on_top<Cave>());
  scenes.pop();
  EXPECT_EQ(after(1), "~cl");
}

TEST_F(ScenesTest, ASceneMayReplaceItselfAndGoOnToTheEndOfItsUpdate) {
  scenes.push<Land>(log).on_update = [&] { scenes.replace<Cave>(log); };
  EXPECT_EQ(after(2), "l~lc");
  scenes.push<Map>(log).on_update = [&] { scenes.reset<Land>(log); };
  EXPECT_EQ(after(2), "m~m~cl");
  EXPECT_EQ(scenes.size(), 1U);
}

TEST_F(ScenesTest, AnOverlayShowsTheSceneBeneathStandingStill) {
  scenes.push<Cave>(log);
  scenes.push<Land>(log);
  scenes.push<Map>(log);
  draw(0.5F);
  EXPECT_EQ(log, "LM'");
}

TEST_F(ScenesTest, ATransitionChangesSceneWhileTheScreenIsHidden) {
  scenes.push<Land>(log);
  scenes.with({.seconds = 1}).replace<Cave>(log);
  EXPECT_EQ(after(29), "");
  EXPECT_TRUE(scenes.on_top<Land>());
  EXPECT_EQ(after(1), "~l");
  EXPECT_EQ(draw().size(), 1U);
  EXPECT_EQ(after(29), "C" + std::string(29, 'c'));
  EXPECT_TRUE(scenes.in_transition());
  after(1);
  EXPECT_FALSE(scenes.in_transition());
  EXPECT_THAT(draw(), IsEmpty());
  scenes.with({.seconds = 0}).pop();
  EXPECT_TRUE(scenes.empty());
}

TEST_F(ScenesTest, ConstructorsAndDestructorsMayChangeTheStack) {
  scenes.push<Land>(log, [&] { scenes.push<Map>(log); });
  EXPECT_EQ(after(1), "m");
  scenes.find<Map>()->on_destroy = [&] {
    EXPECT_TRUE(scenes.on_top<Land>());
    scenes.replace<Cave>(log);
  };
  scenes.pop();
  EXPECT_EQ(after(1), "~m~lc");
}

TEST_F(ScenesTest, ASceneThatFailsToBuildChangesNothing) {
  scenes.push<Land>(log);
  const auto fail = [&] {
    scenes.push<Map>(log);
    throw Error("no such level");
  };
  EXPECT_THAT(failure([&] { scenes.reset<Cave>(log, fail); }), HasSubstr("no such level"));
  EXPECT_EQ(after(2), "~mll");
}

TEST_F(ScenesTest, TheyFinishAndAreDestroyedFromTheTopDown) {
  scenes.push<Land>(log);
  scenes.push<Cave>(log);
  scenes.with({}).push<Map>(log);
  scenes.finish(stage.tick);
  scenes = Scenes();
  EXPECT_EQ(log, "!c!l~m~c~l");
  EXPECT_FALSE(scenes.in_transition());
}

struct Onlooker {
  Scenes& scenes;
  int steps = 0;

  void update(Tick& tick) {
    if (tick.input.pressed(Key::x) && ++steps == 2) scenes.pop();
  }
  void draw(Canvas& /*canvas*/) const {}
  static void report(Data& values) { values.set("scene", "outside"); }
  static void autoplay(Bot& bot) { bot.tap(Key::x); }
};

struct Inside {
  void update(Tick& /*tick*/) {}
  void draw(Canvas& /*canvas*/) const {}
  static void report(Data& values) { values.set("scene", "inside"); }
};

struct House : Scenes {
  explicit House(Setup& /*setup*/) {
    push<Inside>();
    push<Onlooker>(*this);
  }
};

TEST(Scenes, AreAGameWhoseTopSceneReportsAndPlays) {
  Driver driver(Program::of<House>({}));
  EXPECT_EQ(driver.scene(), "outside");
  driver.autoplay(6);
  EXPECT_EQ(driver.scene(), "inside");
}

}  // namespace
}  // namespace coinop
