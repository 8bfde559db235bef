local threads = love.thread

local function run(code, ...)
  local thread = threads.newThread(code .. "\n")
  thread:start(...)
  thread:wait()
  return thread
end

test("a channel numbers its values and gives them in order", function()
  local channel = threads.newChannel()
  same({ channel:push(1), channel:push("two"), channel:push(false), channel:getCount() }, { 1, 2, 3, 3 })
  same({ channel:hasRead(1), channel:peek(), channel:pop(), channel:hasRead(1) }, { false, 1, 1, true })
  same(channel:demand(), "two")
  channel:clear()
  same({ channel:hasRead(3), channel:getCount(), channel:pop(), channel:demand(0.01) }, { true, 0 })
  same({ channel:supply("unread", 0), channel:getCount() }, { false, 1 })
  assert(threads.getChannel("a") == threads.getChannel("a") and threads.getChannel("a") ~= threads.getChannel("b"))
end)

test("what cannot be copied is refused", function()
  local channel, cycle = threads.newChannel(), {}
  cycle[1] = cycle
  fails("boolean, number, string, love type, or table expected", channel.push, channel, { print })
  fails("boolean, number, string, love type, or table expected", channel.push, channel)
  fails("Cycle detected in table", channel.push, channel, cycle)
  fails("Could not open file x=1. Does not exist.", threads.newThread, "x=1")
end)

test("tables are copied to a thread, and objects shared", function()
  local channel, data = threads.newChannel(), love.sound.newSoundData(1)
  local thread = run(
    [[require("love.sound")
      local channel, nothing, nested, data = ...
      data:setSample(0, 1)
      channel:push({ nothing == nil, nested, data })]],
    channel, nil, { list = { 1, "\0\255" } }, data
  )
  same({ thread:getError(), channel:pop(), data:getSample(0) }, { nil, { true, { list = { 1, "\0\255" } }, data }, 1 })
end)

test("a thread waits for work, and can be started again once it has ended", function()
  local jobs, results = threads.getChannel("jobs"), threads.getChannel("results")
  local code = "love.thread.getChannel('results'):supply(2 * love.thread.getChannel('jobs'):demand())"
  local thread = threads.newThread(love.filesystem.newFileData(code, "double.lua"))
  for job = 1, 3 do
    same({ thread:start(), thread:start(), thread:isRunning() }, { true, false, true })
    same({ jobs:supply(job), results:demand() }, { true, 2 * job })
    thread:wait()
    same(thread:isRunning(), false)
  end
end)

test("performAtomic keeps other threads out, and lets go after an error", function()
  local counter, workers = threads.newChannel(), {}
  same({ counter:performAtomic(function(...) return ... end, 5) }, { counter, 5 })
  fails("slip", counter.performAtomic, counter, function() error("slip") end)
  counter:push(0)
  for index = 1, 4 do
    workers[index] = threads.newThread([[local counter = ...
      for _ = 1, 2000 do counter:performAtomic(function() counter:push(counter:pop() + 1) end) end]])
    workers[index]:start(counter)
  end
  for _, worker in ipairs(workers) do
    worker:wait()
  end
  same(counter:pop(), 8000)
end)

test("an error is kept, and sent as an event", function()
  love.event.clear()
  local thread = run("\nerror('slip')")
  same(thread:getError(), "string:2: slip\nstack traceback:\n\t[C]: in function 'error'\n\tstring:2: in main chunk")
  same({ love.event.poll()() }, { "threaderror", thread, thread:getError() })
  same(run("x ="):getError(), "string:2: unexpected symbol near '<eof>'")
end)

test("a thread starts with three modules, and can make a source for the game", function()
  local channel = threads.newChannel()
  local thread = run(
    [[assert(love.thread and love.data and love.filesystem and not love.audio and not love.timer)
      require("love.sound")
      require("love.audio");
      (...):push(love.audio.newSource(require("sound_files").wav(8000), "static"))]],
    channel
  )
  same(thread:getError(), nil)
  local source = channel:pop()
  same({ source:getDuration(), source:play(), love.audio.getActiveSourceCount() }, { 1, true, 1 })
end)

test("a thread may require a module that it does not call", function()
  same(run("assert(require('love.graphics').newImage == love.graphics.newImage)"):getError(), nil)
  same(run("require('love.window') require('love.keyboard') require('love.mouse')"):getError(), nil)
end)

test("math.mod and string.gfind are there, in a thread too", function()
  local code = "assert(math.mod(-7, 3) == -1 and ('a b'):gfind('%a')() == 'a')"
  assert(loadstring(code))()
  same(run(code):getError(), nil)
end)

coinop_test("the window, graphics and input stay on the main thread", function()
  for module, name in ([[graphics.getWidth window.getMode keyboard.isDown mouse.getX joystick.getJoysticks
                         touch.getTouches]]):gmatch("(%a+)%.(%a+)") do
    local message = run(("require('love.%s').%s()"):format(module, name)):getError()
    assert(message:find(("love.%s.%s can be used only on the main thread"):format(module, name), 1, true), message)
  end
  local channel, quad = threads.newChannel(), love.graphics.newQuad(0, 0, 1, 1, 2, 2)
  local message = run("local channel, quad = ... channel:push(quad) quad:getViewport()", channel, quad):getError()
  assert(message:find("Quad:getViewport can be used only on the main thread", 1, true), message)
  same(channel:pop(), quad)
end)

coinop_test("a wait that nothing can end is an error", function()
  local channel = threads.newChannel()
  fails("no thread is running", channel.demand, channel)
  fails("during performAtomic", channel.performAtomic, channel, channel.demand)
  fails("no thread is running", channel.supply, channel, 1)
  local thread = threads.newThread("(...):wait()\n")
  thread:start(thread)
  thread:wait()
  assert(thread:getError():find("A thread cannot wait for itself.", 1, true))
end)
