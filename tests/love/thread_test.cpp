#include "love/lua_game.hpp"

namespace coinop {
namespace {

TEST_F(LuaGame, EndsWhateverItsThreadsAreDoing) {
  EXPECT_EQ(printed(R"lua(local started = love.thread.getChannel("started")
                       for _, code in ipairs({
                         "love.thread.newChannel():demand()",
                         "love.thread.newChannel():supply(1)",
                         "require('love.timer').sleep(1000)",
                         "while true do end",
                         "while true do love.filesystem.getInfo('main.lua') end",
                         "while true do pcall(function() love.thread.newChannel():demand() end) end",
                         "love.thread.newChannel():performAtomic(function() while true do end end)",
                       }) do
                         love.thread.newThread("(...):push(true);\n" .. code):start(started)
                         started:demand()
                       end
                       function love.quit() io.write("quit") end)lua"),
            "quit");
  EXPECT_EQ(home.run("SDL_VIDEODRIVER=offscreen coinop game --frames 3").out, "quit");
}

// Three workers race for jobs that take very different times, and a fourth keeps time. WORK scales the jobs.
constexpr std::string_view racing_threads = R"lua(
  local jobs, results, frame = love.thread.newChannel(), love.thread.newChannel(), 0
  for worker = 1, 3 do
    love.thread.newThread([[local worker, jobs, results = ...
      require("love.timer") require("love.event")
      while true do
        local job = worker == 3 and jobs:demand() or jobs:pop()
        if job then
          local sum = 0
          for index = 1, job % 5 * WORK do sum = sum + math.sin(index) end
          results:performAtomic(function() results:push(worker .. ":" .. job .. ":" .. results:getCount()) end)
        end
        love.timer.sleep(worker == 1 and 0.03 or 0.01)
      end]]):start(worker, jobs, results)
  end
  love.thread.newThread([[require("love.timer") require("love.event")
    while true do love.timer.sleep(0.25) love.event.push("keypressed", ("%.2f"):format(love.timer.getTime())) end]]):start()
  function love.keypressed(time) print("tick", frame, time) end
  function love.update()
    frame = frame + 1
    for job = 1, frame % 3 do jobs:push(frame * 3 + job) end
    if frame % 20 == 0 then print("waited", results:demand(0.001)) end
    for result in function() return results:pop() end do print(frame, result) end
  end)lua";

std::string with_work(const std::string& work) {
  std::string code(racing_threads);
  return code.replace(code.find("WORK"), 4, work);
}

TEST_F(LuaGame, ThreadsActInTheSameFramesHoweverLongTheyCompute) {
  const std::string quick = printed(with_work("1"), "--frames 70");
  EXPECT_THAT(quick, testing::AllOf(HasSubstr("2\t1:4:0\n"), HasSubstr("tick\t15\t0.25\n"), HasSubstr("\t2:")));
  EXPECT_EQ(printed(with_work("20000"), "--frames 70"), quick);
}

TEST_F(LuaGame, AWindowDoesNotWaitForASlowThreadAndItsReplayKeepsTheFrames) {
  home.write("game/main.lua", with_work("500000"));
  const auto played = home.run("SDL_VIDEODRIVER=offscreen coinop game --frames 70 --record run.rec");
  EXPECT_EQ(played.status, 0) << played.errors;
  EXPECT_NE(played.out, printed(with_work("1"), "--frames 70"));
  EXPECT_EQ(printed(with_work("1"), "--replay run.rec"), played.out);
}

TEST_F(LuaGame, WorkersThatTalkOrCheckForCancellingAreNotHeldToOneStepAFrame) {
  EXPECT_EQ(printed(R"(local threads, there, back = love.thread, love.thread.newChannel(), love.thread.newChannel()
    local all = { threads.newThread("local a, b = ... for i = 1, 500 do a:push(i) b:demand() end\n"),
      threads.newThread("local a, b = ... for _ = 1, 500 do b:push(a:demand()) end\n"),
      threads.newThread("local cancel = love.thread.newChannel() for _ = 1, 50000 do cancel:peek() end\n") }
    for _, thread in ipairs(all) do thread:start(there, back) end
    function love.quit() for _, thread in ipairs(all) do print(thread:isRunning()) end end)",
                    "--frames 20"),
            "false\nfalse\nfalse\n");
}

TEST_F(LuaGame, TheMainThreadMayWaitForAnotherInAnyWay) {
  for (const std::string wait :
       {"thread:wait()", "done:demand()", "while not done:demand(0.1) do end", "while thread:isRunning() do end",
        "while not done:peek() do love.timer.sleep(0.01) end",
        "while not love.filesystem.getInfo('flag') do assert(love.timer.getTime() < 9) end"}) {
    EXPECT_EQ(printed(R"(local done = love.thread.newChannel()
      local thread = love.thread.newThread([[require("love.timer").sleep(0.5)
        local start = os.clock() while os.clock() < start + 0.1 do end
        love.filesystem.write("flag", "") local done = ... done:push(true)]]) thread:start(done) )" +
                      wait + " print(thread:getError())"),
              "nil\n")
        << wait;
  }
  EXPECT_THAT(
      play("local thread = love.thread.newThread('love.thread.newChannel():demand()\\n') thread:start() thread:wait()")
          .errors,
      HasSubstr("every thread is waiting too"));
}

TEST_F(LuaGame, AThreadsErrorEndsAGameThatDoesNotHandleIt) {
  home.write("game/worker.lua", "\nerror('slip')");
  const TempFolder::Outcome outcome = play("local t = love.thread.newThread('worker.lua') t:start() t:wait()");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Thread error"));
  EXPECT_THAT(outcome.errors, HasSubstr("worker.lua:2: slip"));
}

}  // namespace
}  // namespace coinop
