#include <filesystem>
#include <thread>

#include "devtools/file_watcher.hpp"
#include "devtools/hot/hot_edits.hpp"
#include "draw/renderer.hpp"
#include "platform/window.hpp"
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

  playhead.show(197);
  playhead.step();
  EXPECT_EQ(playhead.shown_frame(), 198);
  EXPECT_EQ(playhead.frame(), 199);
  playhead.rewind_to_shown();
  playhead.catch_up(std::chrono::hours(1));
  EXPECT_FALSE(playhead.is_showing_past());
  EXPECT_EQ(playhead.runner()->session().report()["place"].integer(), 198);
}

struct Decorated {
  Assets& assets;
  Image part = assets.image("art/hero.png").part({1, 1, 1, 1});
  Shader shader = assets.shader("tint.glsl");
  Sound sound = assets.sound("beep.sfx");
  Voice voice{};
  bool is_playing = false;

  void update(Tick& tick) {
    if (tick.frame == 0) voice = tick.audio.play(sound);
    is_playing = tick.audio.playing(voice);
  }
  void draw(Canvas& canvas) const {
    canvas.sprite(part, {});
    canvas.shaded(shader).rect({4, 0, 4, 4}, {.fill = colors::white});
  }
  void report(Data& values) const { values.set("is_playing", is_playing); }
};

TEST_F(Watching, HotSwapsTheAssetsThatAGameHolds) {
  constexpr Size size{8, 8};
  home.write("game/art/hero.png", Bitmap({2, 2}, colors::red).png());
  home.write("game/tint.glsl", "vec4 pixel(vec4 color, vec2 uv) { return vec4(1, 0, 0, 1); }");
  home.write("game/beep.sfx", R"([{"length": 0.1}])");
  const RunOptions options{.headless = true, .watch = true, .hot = true};
  const Window context = Window::offscreen_in_software();
  Renderer renderer;
  Playhead playhead(Program::of<Decorated>({.size = size, .pixel_art = true, .assets = home.path("game")}), options, {},
                    {}, {.follow_edits = swap_edits({home.path("game")}, options)});
  const auto save = [&](const std::string& name, std::string_view bytes) {
    home.write("game/" + name, bytes);
    return warnings([&] { once_settled([&] { return playhead.poll_edit(); }); });
  };
  const auto pixel = [&](int x) { return renderer.capture(playhead.runner()->draw({.game = size}), size).at(x, 0); };
  playhead.step();
  EXPECT_EQ(pixel(5), colors::red);

  EXPECT_THAT(save("art/hero.png", "half"), testing::ContainsRegex("error: .*hero.png.*waiting for the next save"));
  EXPECT_THAT(save("art/hero.png", Bitmap({3, 3}).png()), HasSubstr("hero.png: its size has changed; F7 restarts"));
  EXPECT_THAT(save("art/hero.png", Bitmap({2, 2}, colors::blue).png()),
              HasSubstr("hero.png changed: swapped at frame 1"));
  save("tint.glsl", "vec4 pixel(vec4 color, vec2 uv) { return vec4(0, 0, 1, 1); }");
  save("beep.sfx", R"([{"length": 2}])");
  for (int frame = 0; frame < 30; ++frame) playhead.step();
  EXPECT_EQ(playhead.frame(), 31);
  EXPECT_EQ(pixel(0), colors::blue);
  EXPECT_EQ(pixel(5), colors::blue);
  EXPECT_TRUE(playhead.runner()->session().report()["is_playing"].boolean());
}

}  // namespace
}  // namespace coinop
