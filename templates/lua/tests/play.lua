-- Run these with `coinop test .`. Each gets a fresh game, and `game.locals` holds the locals of main.lua.

describe("before a round", function()
  it("the ship circles, and no comet comes", function(game)
    local round = game.locals.round
    local angle = round.angle
    game.wait(3)
    expect(round.angle - angle).to_be_near(4.5, 0.01)
    expect(round).to_include({ state = "ready", score = 0 })
    expect(round.comets).to_have_length(0)
  end)

  it("the best score is read from the saves", { saves = { ["best.txt"] = "12" } }, function(game)
    expect(game.text()).to_contain("Best 12")
  end)

  it("escape quits", function(game)
    game.tap("escape")
    expect(game.quit_status()).to_be(0)
  end)
end)

describe("in a round", function()
  local round

  before_each(function(game)
    game.tap("space")
    round = game.locals.round
  end)

  it("space turns the ship round", function(game)
    local angle = round.angle
    game.tap("space")
    game.step(10)
    expect(round.angle).to_be_below(angle)
  end)

  it("a gem scores, and another appears", function(game)
    local gem = round.gem
    game.wait_until(function() return round.score == 1 end)
    expect(round.gem).never.to_equal(gem)
  end)

  it("a comet ends it, and the best score is saved", function(game)
    round.score = 7
    table.insert(round.comets, { x = 40, y = -150, velocity = { x = 0, y = 0 } })
    game.wait_until(function() return round.state == "over" end, 60)
    expect((love.filesystem.read("best.txt"))).to_be("7")
  end)

  it("the screen looks as it should", function(game)
    table.insert(round.comets, { x = -300, y = 160, velocity = { x = 150, y = -40 } })
    game.step(60)
    expect(game).to_look_like("round")
  end)
end)
