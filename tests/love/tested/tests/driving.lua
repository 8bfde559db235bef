local counter = require("counter")

describe("time", function()
  it("starts after one frame, and passes by frames, seconds and conditions", function(game)
    expect(counter.get()).to_be(1)
    game.step()
    game:step(8)
    game.wait(0.5)
    expect(game.wait_until(function() return counter.get() == 45 end, 5)).to_be(5)
    expect(game.frame()).to_be(45)
    expect(function() game.wait_until(function() return false end, 3) end).to_fail("within 3 frames")
  end)

  it("does not pass when a test presents", function(game)
    love.graphics.present()
    game.step()
    expect(counter.get()).to_be(2)
  end)
end)

describe("input", function()
  it("reaches the callbacks in order", function(game)
    game.tap("a", "pad:start")
    game.click(30, 20, 2)
    game.type("é")
    game.send("wheel 0 -1")
    game.step()
    expect(test.heard).to_equal({ "a", "pad start", "30 20 2", "é", "wheel -1" })
    expect(function() game.tap("spcae") end).to_fail('did you mean "space"')
  end)

  it("moves what is drawn", function(game)
    game.hold("right", 30)
    expect(game.locals.x).to_be_near(30, 0.001)
    expect(game.text()).to_be("x is 30")
    expect({ game.pixel(35, 45), game.pixel(5, 45) }).to_equal({ "#ffffff", "#000000" })
  end)
end)

it("sets locals, even those that compiled code took for constants", function(game)
  game.press("right")
  for _ = 1, 500 do
    love.update(0)
  end
  game.locals.speed = 120
  game.locals_of("counter.lua").count = 0
  for _ = 1, 500 do
    love.update(0)
  end
  game.step(10)
  expect(game.locals.x).to_be_near(20, 0.001)
  expect(counter.get()).to_be(510)
  expect(function() return game.locals.sped end).to_fail("there are counter, heard, speed, x")
end)

describe("a start", { args = { "--level", "2" }, saves = { ["slot/one"] = "\0\255" } }, function()
  it("has its arguments and saves", function()
    expect(test).to_include({ args = { "--level", "2" }, saved = "\0\255" })
    love.filesystem.write("slot/one", "changed")
    test.is_marked = true
  end)

  it("owes nothing to the test before", function()
    expect(test.saved).to_be("\0\255")
    expect(test.is_marked).to_be(nil)
  end)
end)

for key, status in pairs({ q = 3, r = "restart", e = 4 }) do
  it("sees the game end with " .. status, function(game)
    expect(game.quit_status()).to_be(nil)
    game.tap(key)
    expect(game.quit_status()).to_be(status)
    expect(game.step).to_fail("so it cannot play on")
  end)
end

it("does not leak", function(game)
  game.step(60)
  local before = collectgarbage("count")
  game.step(600)
  expect(collectgarbage("count") - before).to_be_below(100)
end)
