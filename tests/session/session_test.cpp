#include "support/support.hpp"

namespace coinop {
namespace {

struct Counter {
  Setup& setup;
  int presses = 0;
  int releases = 0;
  int downs = 0;
  int roll = 0;

  void update(Tick& tick) {
    presses += tick.input.pressed("jump") ? 1 : 0;
    releases += tick.input.released("jump") ? 1 : 0;
    downs += tick.input.down("jump") ? 1 : 0;
    roll = tick.random.integer(0, 1'000'000);
    if (tick.input.pressed(Key::q)) tick.host.quit = true;
    if (tick.input.pressed(Key::l))
      tick.host.launch = Program::of<Counter>({.title = "Guest", .actions = setup.config.actions});
    if (tick.input.pressed(Key::s)) tick.saves.store("presses", 1, presses);
  }
  void draw(Canvas& canvas) const { canvas.circle(canvas.random().point_in(setup.screen), 2, {.fill = colors::red}); }
  void report(Data& values) const {
    values.set("counts", Data::list({presses, releases, downs}));
    values.set("roll", roll);
  }
  void autoplay(Bot& bot) const { presses < 3 ? bot.tap("jump") : bot.hold("jump"); }
};

Program counter() { return Program::of<Counter>({.title = "My Game 2!", .actions = {{"jump", {Key::space}}}}); }

std::string counts(const Session& session) { return session.report()["counts"].json(); }

TEST(Session, ATapWithinOneFrameIsSeenOnceHoweverManyUpdatesTheFrameHas) {
  for (const int updates : {0, 1, 3}) {
    Session session(counter());
    session.send(Event::press(Key::space));
    session.send(Event::release(Key::space));
    for (int done = 0; done < updates; ++done) session.step();
    session.hash();
    session.step();
    session.step();
    EXPECT_EQ(counts(session), "[1,1,1]") << updates;
  }
}

TEST(Session, RandomDrawingLeavesTheSimulationAlone) {
  Session drawn(counter(), {.seed = 3});
  Session unseen(counter(), {.seed = 3});
  for (int frame = 0; frame < 10; ++frame) {
    drawn.step();
    unseen.step();
    const std::uint64_t first = drawn.hash();
    EXPECT_EQ(drawn.hash(), first);
  }
  EXPECT_EQ(drawn.report().json(), unseen.report().json());
  EXPECT_EQ(drawn.hash(), unseen.hash());
  Driver other(counter(), {.seed = 4});
  other.step(10);
  EXPECT_NE(other.session().hash(), drawn.hash());
}

TEST(Session, TheBotPlaysThroughOrdinaryEvents) {
  Session session(counter());
  session.autoplay();
  ASSERT_EQ(session.pending().size(), 1U);
  EXPECT_EQ(session.pending().front(), Event::press(Key::space));
  for (int frame = 0; frame < 9; ++frame) {
    session.step();
    session.autoplay();
  }
  EXPECT_EQ(counts(session), "[3,2,7]");
}

TEST(Session, ALaunchedGameRunsUntilItQuitsWithSavesOfItsOwn) {
  const Saves saves;
  Driver driver(counter(), {.saves = saves});
  const Session& session = driver.session();
  driver.tap({Key::space, Key::f11, Key::l});
  EXPECT_EQ(session.config().title, "Guest");
  EXPECT_TRUE(session.fullscreen());
  driver.tap({Key::space, Key::space, Key::s, Key::q});
  EXPECT_FALSE(session.has_quit());
  EXPECT_EQ(counts(session), "[1,1,1]");
  EXPECT_TRUE(saves.within("guest").load("presses", 1,
                                         [](const Data& data, int /*version*/) { EXPECT_EQ(data.integer(), 2); }));
  driver.tap({Key::q});
  EXPECT_TRUE(session.has_quit());
  EXPECT_EQ(session.frame(), 15);
}

TEST(Program, NamesItselfFromItsTitle) {
  EXPECT_EQ(counter().config().save_folder, "coinop/my-game-2");
  EXPECT_NE(Program::of<Counter>({.title = "Змейка"}).config().name,
            Program::of<Counter>({.title = "Тетрис"}).config().name);
}

TEST(Assets, ComeFromAFolderOrItsZip) {
  const TempFolder temp;
  temp.write("art/dot.png", Bitmap({3, 2}).png());
  temp.write("art/beep.SFX", R"([{"length": 0.25}])");
  ASSERT_EQ(temp.run("zip -qr packed.zip art").status, 0);
  for (const char* location : {"art", "packed", "packed.zip"}) {
    Assets assets(temp.path(location));
    EXPECT_EQ(assets.image("dot.png").size(), (Vec2{3, 2}));
    EXPECT_FLOAT_EQ(assets.sound("beep.SFX").seconds(), 0.25F);
    EXPECT_EQ(assets.sound("beep.SFX").samples().data(), assets.sound("beep.SFX").samples().data());
  }
}

TEST(Assets, NameWhatIsMissingOrDamaged) {
  const TempFolder temp;
  temp.write("font.png", Bitmap({8, 4}).png());
  Assets assets(temp.path());
  EXPECT_EQ(failure([&] { assets.image("hero.png"); }), "input: " + temp.path("hero.png") + ": no such file");
  EXPECT_THAT(failure([&] { assets.font("font.png", {.cell = {4, 4}, .letters = "ABC"}); }),
              HasSubstr("font.png: the font has more letters"));
  EXPECT_THAT(failure([&] { Assets(temp.path("gone")).image("hero.png"); }),
              HasSubstr("gone: the game's assets are missing"));
}

}  // namespace
}  // namespace coinop
