// Lua's tables, collector and clock in a repeatable run. suite/cases/repeatable.lua has what fits in one frame.
#include <array>
#include <set>
#include <sstream>

#include "love/lua_game.hpp"

namespace coinop {
namespace {

class RepeatableLua : public LuaGame {
 protected:
  void SetUp() override {
    if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's LuaJIT";
  }

  // Runs the generated programs of tables/.
  std::string tables(const std::string& options, const std::string& arguments) {
    const TempFolder::Outcome outcome =
        home.run("SDL_VIDEODRIVER=offscreen coinop '" SOURCE_DIR "/tests/love/tables' " + options + " -- " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
  }
};

TEST_F(RepeatableLua, GeneratedTableProgramsGiveWhatTheyGiveInPlainPlay) {
  const std::string plain = tables("", "defined 1 80");
  EXPECT_EQ(std::ranges::count(plain, '\n'), 80);
  EXPECT_EQ(tables("--headless", "defined 1 80"), plain);
  EXPECT_EQ(tables("--headless --vary", "defined 1 80 hotloop=2,hotexit=1"), plain);
}

TEST_F(RepeatableLua, GeneratedProgramsThatDependOnOrderAndGarbageDoNotDependOnTheCompiler) {
  const std::string interpreted = tables("--headless", "wild 101 60 off");
  EXPECT_EQ(tables("--headless", "wild 101 60 hotloop=56"), interpreted);
  EXPECT_EQ(tables("--headless", "wild 101 60 hotloop=2,hotexit=1"), interpreted);
  EXPECT_NE(tables("--headless --vary", "wild 101 60 off"), interpreted);
}

TEST_F(RepeatableLua, VaryLetsTheSeedOrderKeysButNotAList) {
  const std::string main =
      "for key in pairs({ 0, 0, 0, a = 0, b = 0, [{}] = 0 }) do io.write(tostring(key):sub(1, 1)) end";
  std::set<std::string> orders;
  for (int seed = 1; seed <= 8; ++seed) {
    const std::string order = printed(main, "--frames 1 --record run.rec --vary --seed " + std::to_string(seed));
    EXPECT_THAT(order, testing::StartsWith("123"));
    orders.insert(order);
  }
  EXPECT_GE(orders.size(), 3U);
  EXPECT_EQ(home.run("coinop --headless --replay run.rec").out, printed(main, "--frames 1 --monkey --seed 8"));
  EXPECT_EQ(printed(main, "--frames 1 --seed 8"), "123abt");
}

TEST_F(RepeatableLua, TheVariedOrderOfObjectsDoesNotDependOnWhatCodeHasBeenLoaded) {
  const std::string main = "set = {} for i = 1, 12 do set[{}] = i end for _, i in pairs(set) do io.write(i, ' ') end";
  const std::string order = printed(main, "--frames 1 --vary");
  EXPECT_EQ(printed("loadstring('return { 1 }, { 2 }') " + main, "--frames 1 --vary"), order);
  EXPECT_NE(printed("other = { [{}] = true } " + main, "--frames 1 --vary"), order);
}

TEST_F(RepeatableLua, VaryMakesFramesUnevenAndTimeStillGoesForwards) {
  const std::string main = R"(local least, most, total, last = 1, 0, 0, 0
    function love.update(dt)
      least, most, total = math.min(least, dt), math.max(most, dt), total + dt
      for _ = 1, 300 do assert(love.timer.getTime() >= last) last = love.timer.getTime() end
    end
    function love.quit() print(least > 0 and least < 1 / 150, most > 1 / 30 and most <= 0.1, total > 9 and total < 11) end)";
  EXPECT_EQ(printed(main, "--frames 600 --vary"), "true\ttrue\ttrue\n");
}

TEST_F(RepeatableLua, ALoopWithATimeBudgetEndsWithinItsFrame) {
  EXPECT_EQ(printed(R"(function love.update(dt)
                         local start, units = love.timer.getTime(), 0
                         while love.timer.getTime() - start < 0.00401 do units = units + 1 end
                         for _ = 1, 20000 do love.timer.getTime() end
                         io.write(dt * 60, " ", start * 60, " ", units, "; ")
                       end)"),
            "1 0 100; 1 1 100; 1 2 100; ");
}

constexpr const char* watches_garbage = R"(
  local frame, weak = 0, setmetatable({}, { __mode = "v" })
  function love.update()
    frame = frame + 1
    if not weak[1] then io.write(frame, " ") weak[1] = {} end
    each_frame()
  end )";

TEST_F(RepeatableLua, WeakTablesAreClearedOnAScheduleUnlessTheGameStopsTheCollector) {
  const std::string main =
      watches_garbage + std::string("function each_frame() for i = 1, 1e4 do last = { i } end end ");
  EXPECT_EQ(printed(main, "--frames 250"), "1 121 241 ");
  EXPECT_EQ(printed(main + "collectgarbage('stop')", "--frames 250"), "1 ");
}

// A census counts this as 19 MiB, and the game has had one by the end of it.
const std::string keeps_much_data = "map = {} for i = 1, 230000 do map[i] = {} end collectgarbage() ";

TEST_F(RepeatableLua, LargeGarbageBringsOnACollectionOfASmallHeap) {
  const std::string main = watches_garbage + std::string("function each_frame() love.data.newByteData(2 ^ 22) end");
  EXPECT_EQ(printed(main, "--frames 20"), "1 9 17 ");
}

TEST_F(RepeatableLua, MuchDataIsNotWalkedForGarbageThatTheGameCannotSeeGo) {
  EXPECT_EQ(printed(keeps_much_data + watches_garbage + R"(
    function each_frame()
      love.graphics.newImage(love.image.newImageData(256, 256))
      for _ = 1, 1500 do last = tostring(love.math.newTransform()) end
      for _ = 1, 3 do assert(io.open("/dev/null")):close() end
    end)",
                    "--frames 250"),
            "1 ");
}

TEST_F(RepeatableLua, MemoryIsFlatAsGarbageThatTheGameCannotSeeGoIsFreed) {
  // The game makes 900 MiB, which is too little for an emergency.
  const std::string main = keeps_much_data + watches_garbage + R"(
    function each_frame() love.data.newByteData(2 ^ 22) end
    function love.quit() print(io.open("/proc/self/status"):read("*a"):match("VmHWM:%s*(%d+) kB") / 1024 < 800) end)";
  EXPECT_EQ(printed(main, "--frames 225"), "1 true\n");
}

TEST_F(RepeatableLua, GeneratedProgramsLoseTheSameGarbageHoweverASpreadCollectionIsDisturbed) {
  const auto outcome_with = [this](const std::string& options) {
    const TempFolder::Outcome outcome =
        home.run("coinop '" SOURCE_DIR "/tests/same_run/garbage' --headless --seed 3 --frames 270 -- " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
  };
  const std::string interpreted = outcome_with("off");
  EXPECT_THAT(interpreted, testing::StartsWith("3 collections, many lost"));
  for (const char* options : {"hotloop=56", "hotloop=2,hotexit=1,hurry", "flood"})
    EXPECT_EQ(outcome_with(options), interpreted) << options;
}

// A census counts this as 17 MiB, and follows it in one step.
const std::string keeps_long_text = "text = ('x'):rep(17 * 2 ^ 20) collectgarbage() ";

TEST_F(RepeatableLua, MuchDataIsCollectedOverManyFramesOnAScheduleOrForItsWeakKeys) {
  const auto collections = [this](const std::string& code, int frames) {
    return printed(keeps_long_text + watches_garbage + "names = setmetatable({}, { __mode = 'k' }) " + code,
                   "--frames " + std::to_string(frames));
  };
  EXPECT_EQ(collections("function each_frame() end", 700), "1 691 ");
  EXPECT_EQ(collections("function each_frame() end collectgarbage('stop')", 700), "1 ");
  const std::string adds_keys = "function each_frame() for _ = 1, 2048 do names[{}] = true end end ";
  EXPECT_EQ(collections(adds_keys, 220), "1 210 ");
  EXPECT_EQ(collections(adds_keys + "next(names)", 70), "1 63 ");
}

// Taking the marks off so many objects lasts several steps. Only the first collection has none to wait for.
TEST_F(RepeatableLua, ACollectionThatWaitsForTheLastOnesMarksTakesNoLonger) {
  std::istringstream frames(printed("data = {} for i = 1, 250000 do data[i] = {} end " + keeps_long_text +
                                        watches_garbage + "function each_frame() collectgarbage('count') end",
                                    "--frames 360"));
  std::array<int, 4> at{};
  for (int& frame : at) frames >> frame;
  // The first starts in frame 2, when the count is asked for again.
  const int first = at[1] - 2;
  EXPECT_GT(first, 90);
  EXPECT_EQ(at[2] - at[1], first);
  EXPECT_EQ(at[3] - at[2], first);
}

constexpr const char* drops_finalisers = R"(
  local frame, called = 0, 0
  local function finalise() called = called + 1 if called % 128 == 0 then io.write(".") end end
  for _ = 1, 1024 do getmetatable(newproxy(true)).__gc = finalise end
  function love.update()
    frame = frame + 1
    collectgarbage("count")
    if called > 0 then after_some(called) end
  end )";

TEST_F(RepeatableLua, ASpreadCollectionCallsItsFinalisersOverManyFramesAndLosesNone) {
  const auto calls = [this](const std::string& after_some) {
    return printed(keeps_long_text + drops_finalisers + "function after_some(called) " + after_some + " end",
                   "--frames 130");
  };
  const std::string all(8, '.');
  EXPECT_THAT(calls("io.write(' ')"), testing::StartsWith(".. .. .. "));
  EXPECT_EQ(calls(""), all);
  EXPECT_EQ(calls("collectgarbage() io.write('!') after_some = type"), all + "!");
  EXPECT_EQ(calls("love.event.quit()"), all);
}

TEST_F(RepeatableLua, AGameWithMuchDataGetsALateCountOnlyIfItAsksAllTheTime) {
  const auto frames_to_see_leak = [this](const std::string& interval) {
    return printed(keeps_long_text + "local interval = " + interval + R"(
      local frame, first = 0, collectgarbage("count")
      function love.update()
        frame = frame + 1
        if frame == 10 then leak = ("y"):rep(2 ^ 20) end
        if frame % interval == 0 and collectgarbage("count") > first + 1000 then print(frame) love.event.quit() end
      end)",
                   "--frames 200");
  };
  EXPECT_EQ(frames_to_see_leak("10"), "10\n");
  EXPECT_EQ(frames_to_see_leak("1"), "93\n");
}

TEST_F(RepeatableLua, AnObjectThatIsStillAWeakKeyIsReleasedAtTheSameFrameInEveryRun) {
  const auto frames_with = [this](const std::string& pace) {
    return printed(keeps_long_text + pace + R"(
      local frame, names, canary = 0, setmetatable({}, { __mode = "k" }), setmetatable({ {} }, { __mode = "v" })
      names[love.math.newTransform()] = true
      local first_frame_without_canary
      function love.update()
        frame = frame + 1
        collectgarbage("count")
        for _ = 1, 50 do love.math.newTransform() end
        if canary[1] then return end
        first_frame_without_canary = first_frame_without_canary or frame
        local transform = next(names)
        if pcall(transform.reset, transform) then return end
        print(frame - first_frame_without_canary)
        love.event.quit()
      end)",
                   "--frames 130");
  };
  EXPECT_EQ(frames_with(""), "0\n");
  EXPECT_EQ(frames_with("collectgarbage('setpause', 100)"), "0\n");
}

TEST_F(RepeatableLua, WhatIsFreedEarlyDoesNotDependOnThePaceOfLuaJitsCollector) {
  const std::string main = keeps_much_data + R"(
    local g, frame, cache = love.graphics, 0, setmetatable({}, { __mode = "v" })
    local function image() return g.newImage(love.image.newImageData(8, 8)) end
    local batch, places = g.newSpriteBatch(image()), {}
    places[batch:getTexture()] = 1
    places[batch:getTexture()], places[{}] = nil, 2
    cache.data, cache.table = love.data.newByteData(7), {}
    local function order()
      local objects, places = {}, {}
      for i = 1, 200 do objects[i] = {} last = tostring(objects[i]) end
      for i = 200, 1, -1 do places[objects[i]] = i end
      local place = 0
      for _, i in pairs(places) do place = place + 1 assert(i == place, "an address was taken for an old one") end
    end
    function love.update()
      frame = frame + 1
      g.newSpriteBatch(image())
      order()
      for i = 1, 20000 do last = { i } end
      if frame == 40 then
        places[batch:getTexture()] = 1
        print(select(2, next(places)), cache.data:getSize(), cache.table ~= nil)
      end
      if frame >= 40 and frame % 20 == 0 then io.write(g.getStats().images, " ") end
    end )";
  for (const char* pause : {"100", "150", "10000"})
    EXPECT_EQ(printed(main + "collectgarbage('setpause', " + pause + ")", "--frames 80"), "1\t7\ttrue\n1 21 41 ");
}

TEST_F(RepeatableLua, AWeakTableCannotKeepGigabytesBesideMuchData) {
  // A view counts as its size, but takes no memory.
  EXPECT_EQ(printed(keeps_much_data + R"(
    local cache, data = setmetatable({}, { __mode = "v" }), love.data.newByteData(2 ^ 24)
    for i = 1, 200 do cache[i] = love.data.newDataView(data, 0, 2 ^ 24) end
    print(cache[1]))"),
            "nil\n");
}

TEST_F(RepeatableLua, AGameThatAsksForTheCountInEveryFrameSeesALeak) {
  EXPECT_EQ(printed(R"(local leak, first, last = {}, collectgarbage("count"), 0
                       function love.update()
                         for _ = 1, 1000 do leak[#leak + 1] = {} end
                         last = collectgarbage("count")
                       end
                       function love.quit() print(last - first > 5000) end)",
                    "--frames 200"),
            "true\n");
}

TEST_F(RepeatableLua, FilesThatAGameForgetsToCloseAreClosedInTime) {
  for (const std::string& data : {std::string(), keeps_much_data + "text = ('x'):rep(2 ^ 26) collectgarbage() "}) {
    home.write("game/main.lua", data + R"(
      for _ = 1, 3000 do assert(io.open('/dev/null')) end
      for i = 1, 700 do assert(love.filesystem.newFile('log' .. i, 'a')) end
      print('done'))");
    EXPECT_EQ(home.run("ulimit -n 500 && coinop game --headless --frames 1 --save-dir saves").out, "done\n");
  }
}

}  // namespace
}  // namespace coinop
