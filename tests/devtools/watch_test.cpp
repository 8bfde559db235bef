#include <filesystem>
#include <thread>

#include "devtools/file_watcher.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Every event is queued by the time its write returns, so this is no race.
template <class Poll>
auto once_settled(const Poll& poll) {
  if (auto early = poll()) return early;
  std::this_thread::sleep_for(FileWatcher::settling_time);
  return poll();
}

class Watching : public testing::Test {
 protected:
  Watching() { home.write("game/art/hero.png", ""); }

  std::string change_after(const std::string& command) {
    if (!watcher) watcher.emplace(std::vector{home.path("game"), home.path("packed.love")});
    watcher->ignore(home.path("game/saves"));
    watcher->ignore(home.path());
    EXPECT_EQ(home.run(command).status, 0) << command;
    return once_settled([this] { return watcher->poll(); }).value_or("nothing");
  }

  TempFolder home;
  std::optional<FileWatcher> watcher;
};

TEST_F(Watching, EachWayOfSavingIsOneChange) {
  EXPECT_EQ(change_after("echo 1 >game/main.lua; echo 2 >>game/main.lua"), "main.lua");
  EXPECT_EQ(change_after("true"), "nothing");
  EXPECT_EQ(change_after("echo >game/art/a123; mv game/art/a123 game/art/hero.png"), "hero.png");
  EXPECT_EQ(change_after("cd game; mv main.lua main.lua~; echo >main.lua; rm main.lua~"), "main.lua");
  EXPECT_EQ(change_after("rm game/art/hero.png"), "hero.png");
  EXPECT_EQ(change_after("echo >new; mv new packed.love"), "packed.love");
}

TEST_F(Watching, NewAndReplacedFoldersAreFollowed) {
  EXPECT_EQ(change_after("mkdir game/empty"), "nothing");
  EXPECT_EQ(change_after("mkdir -p game/a/b; echo >game/a/b/c.lua"), "a");
  EXPECT_EQ(change_after("echo >game/a/b/c.lua"), "c.lua");
  EXPECT_NE(change_after("rm -r game; mkdir game"), "nothing");
  EXPECT_EQ(change_after("echo >game/main.lua"), "main.lua");
  EXPECT_EQ(change_after("mkdir lib; ln -s ../lib game/lib; ln -s . lib/loop"), "nothing");
  EXPECT_EQ(change_after("echo >lib/shared.lua"), "shared.lua");
}

TEST_F(Watching, ClutterAndSavesAreNoChange) {
  EXPECT_EQ(change_after("echo >beside.lua; cd game; mkdir .git saves; "
                         "touch .main.lua.swp main.lua~ '#main.lua#' 4913 a.BAK run.rec .git/index saves/best"),
            "nothing");
  EXPECT_EQ(change_after("touch game/.git/index game/saves/best; cat game/art/hero.png"), "nothing");
}

struct Watched {
  Assets& assets;
  Data rules = assets.data("rules.json");
  int place = 0;

  void update(Tick& tick) {
    if (tick.frame == rules["fails_at"].integer()) throw Error("it fell");
    if (tick.input.down(Key::right)) place += rules["speed"].integer();
  }
  void draw(Canvas& /*canvas*/) const {}
  void report(Data& values) const { values.set("place", place); }
};

TEST_F(Watching, AnEditedAssetBringsTheGameBackToTheSameMoment) {
  home.write("game/rules.json", R"({"speed": 1, "fails_at": -1})");
  Playhead playhead(Program::of<Watched>({.assets = home.path("game")}), {.headless = true, .watch = true}, {}, {},
                    {.poll_edit = watch_game({home.path("game")}, {})});
  const auto place = [&] { return playhead.runner()->session().report()["place"].integer(); };
  const auto edit = [&](std::string_view rules) {
    home.write("game/rules.json", rules);
    EXPECT_TRUE(once_settled([&] { return playhead.poll_edit(); }));
    return warnings([&] {
      playhead.reload();
      playhead.catch_up(std::chrono::hours(1));
    });
  };
  for (int frame = 0; frame < 50; ++frame) {
    if (frame == 20) playhead.send(Event::press(Key::right));
    playhead.step();
  }
  EXPECT_EQ(place(), 30);
  EXPECT_THAT(edit(R"({"speed": 2, "fails_at": -1})"), HasSubstr("rules.json changed: back at frame 50"));
  EXPECT_EQ(place(), 60);

  // Neither failure loses the past, nor the release that came meanwhile.
  EXPECT_THAT(edit("{"), HasSubstr("rules.json"));
  EXPECT_EQ(must(playhead.failure()).status, 2);
  playhead.send(Event::release(Key::right));
  playhead.step();
  edit(R"({"speed": 2, "fails_at": 10})");
  EXPECT_EQ(must(playhead.failure()).message, "it fell");
  edit(R"({"speed": 3, "fails_at": -1})");
  playhead.step();
  EXPECT_EQ(playhead.frame(), 51);
  EXPECT_EQ(place(), 90);

  playhead.reload(false);
  EXPECT_EQ(playhead.target(), 0);
}

TEST_F(Watching, ASeekEitherWayGivesTheStateOfThatFrame) {
  home.write("game/rules.json", R"({"speed": 1, "fails_at": 200})");
  const Program walker = Program::of<Watched>({.assets = home.path("game")});
  {
    Playhead recorded(walker, {.headless = true, .record = home.path("run.rec")}, {}, {});
    recorded.send(Event::press(Key::right));
    EXPECT_THROW(for (;;) recorded.step(), Error);
  }
  const RunOptions options{.headless = true, .replay = home.path("run.rec")};
  Playhead playhead(walker, options, RunInput::read(options), {});
  playhead.catch_failures();
  const auto place_at = [&](std::int64_t frame) {
    playhead.seek(frame);
    warnings([&] { playhead.catch_up(std::chrono::hours(1)); });
    return playhead.failure() ? -1 : playhead.runner()->session().report()["place"].integer();
  };
  for (const int frame : {150, 149, 20, 130}) EXPECT_EQ(place_at(frame), frame);
  EXPECT_EQ(place_at(-5), 1);
  EXPECT_EQ(place_at(1000), -1);
  EXPECT_EQ(place_at(199), 199);
}

}  // namespace
}  // namespace coinop
