// Players, typing, the cursor and an expanding screen, within a cabinet's round.
#include "replay/runner.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct PartyRound {
  std::array<int, 2> jumps{};
  TextField chat{{0, 0, 100, 20}};

  explicit PartyRound(Setup& setup) { setup.host.cursor.mode = CursorMode::captured; }
  void update(Tick& tick) {
    if (tick.input.pressed(Key::tab)) chat.activate();
    chat.update(tick);
    tick.input.admit_players();
    for (const PlayerInput& player : tick.input.players()) {
      if (!player.pressed("jump")) continue;
      ++jumps.at(player.number() - 1);
      tick.input.rumble(player, {.seconds = 10});
    }
  }
  static void draw(Canvas& canvas) { canvas.fill(colors::white); }
  void report(Data& values) const { values.set("chat", chat.text()); }
  std::int64_t score() const { return jumps[0] + 10 * jumps[1]; }
  static bool is_over() { return false; }
};

Program party_cabinet() {
  return cabinet<PartyRound>({.size = {320, 180},
                              .fit = ScreenFit::expand,
                              .actions = {{"jump", {Pad::a}}},
                              .players = {2, {{{"jump", {Key::w}}}, {{"jump", {Key::up}}}}}});
}

TEST(CabinetParty, PlayersJoinInTheRoundAndNotInItsMenus) {
  Driver driver(party_cabinet());
  driver.tap({Key::down, Key::up, Key::enter});
  EXPECT_TRUE(driver.input().players().empty());
  driver.tap({{Pad::a, 2}, Key::up, Key::up, {Pad::a, 2}, {Pad::a, 2}, Key::w});
  EXPECT_EQ(driver.report()["score"].integer(0, 99), 12);
  EXPECT_EQ(driver.input().rumbling(2).low, 1);
  driver.send(Event::disconnect(3));
  driver.step();
  EXPECT_EQ(driver.scene(), "pause");
  EXPECT_EQ(driver.input().rumbling(2).low, 0);
}

TEST(CabinetParty, WhatWasReboundBeforeTheGameHadPlayersGoesToThemOnce) {
  struct Rebinder {
    explicit Rebinder(coinop::Setup& setup) : settings(setup) {}
    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
    Settings settings;
  };
  const Program program = Program::of<Rebinder>(
      {.actions = {{"jump", {Key::w, Key::up, Pad::a}}, {"duck", {Key::s, Key::down, Pad::b}}, {"dash", {Pad::x}}},
       .players = {2, {{{"jump", {Key::w}}, {"duck", {Key::s}}}, {{"jump", {Key::up}}, {"duck", {Key::down}}}}}});
  const TempFolder home;
  home.write("settings.json", R"({"version": 1, "data": {"effects": 8, "music": 6, "shake": 10, "fullscreen": false,
                                  "keys": {"jump": ["z", "pad:a"], "duck": ["s", "down", "pad:x"]}}})");
  Driver driver(program, {.saves = Saves(home.path())});
  const std::span<const ControlScheme> schemes = driver.input().schemes();
  EXPECT_THAT(schemes[0].actions, ElementsAre(Action{"jump", {Key::z}}, Action{"duck", {Key::s}}, Action{"dash"}));
  EXPECT_EQ(schemes[1], driver.input().default_schemes()[1]);
  for (const ControlScheme& pad : schemes.subspan(2))
    EXPECT_THAT(pad.actions, ElementsAre(Action{"jump", {Pad::a}}, Action{"duck", {Pad::x}}, Action{"dash"}));

  for (const ControlScheme& scheme : schemes) ASSERT_TRUE(driver.game<Rebinder>().settings.reset(scheme));
  const Driver later(program, {.saves = Saves(home.path())});
  EXPECT_TRUE(std::ranges::equal(later.input().schemes(), later.input().default_schemes()));
}

TEST(CabinetParty, TheMenusHaveThePlainCursor) {
  Driver driver(party_cabinet());
  for (const Key key : {Key::enter, Key::escape, Key::escape}) {
    driver.tap(key);
    EXPECT_EQ(driver.session().host().cursor.mode,
              driver.scene() == "play" ? CursorMode::captured : CursorMode::visible);
  }
  EXPECT_EQ(driver.scene(), "play");
}

TEST(CabinetParty, TypingInAFieldDoesNotPause) {
  Driver driver(party_cabinet());
  driver.tap({Key::enter, Key::tab, Key::p});
  driver.type("p");
  EXPECT_EQ(driver.report()["chat"].text(), "p");
  driver.tap(Key::escape);
  EXPECT_EQ(driver.scene(), "play");
  driver.tap(Key::escape);
  EXPECT_EQ(driver.scene(), "pause");
}

TEST(CabinetParty, TheMonkeyPlaysForBothPlayersAndItsRunReplays) {
  const TempFolder home;
  const std::string path = home.path("run.rec");
  Data played;
  {
    Runner runner(party_cabinet(), {.headless = true, .monkey = true, .record = path}, {});
    const auto has_both = [&] { return runner.session().input().players().size() == 2; };
    while (!has_both() && runner.session().frame() < 3000) runner.step();
    ASSERT_TRUE(has_both());
    played = runner.session().report();
    runner.draw_last_frame();
    runner.finish();
  }
  Driver replay(party_cabinet());
  replay.replay(path);
  EXPECT_EQ(replay.input().players().size(), 2);
  EXPECT_EQ(replay.report().json(), played.json());
}

}  // namespace
}  // namespace coinop
