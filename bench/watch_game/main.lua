-- A small game for watch_bench.cpp: a ship that shoots at forty drifting rocks.

---@class Mover
---@field x number
---@field y number
---@field dx number
---@field dy number

local width, height = 800, 600
local ship, score, reload = { x = 400, y = 560 }, 0, 0
---@type Mover[], Mover[]
local rocks, shots = {}, {}

---@return Mover
local function new_rock()
  return { x = love.math.random(width), y = 0, dx = love.math.random(-40, 40), dy = love.math.random(30, 120) }
end

---@param shot Mover
---@return boolean
local function hits(shot)
  for index, rock in ipairs(rocks) do
    if (rock.x - shot.x) ^ 2 + (rock.y - shot.y) ^ 2 < 16 ^ 2 then
      rocks[index], score = new_rock(), score + 1
      return true
    end
  end
  return false
end

function love.load()
  for index = 1, 40 do
    rocks[index] = new_rock()
  end
end

---@param dt number
function love.update(dt)
  ship.x = (ship.x + (love.keyboard.isDown("left") and -300 or 300) * dt) % width
  reload = reload - dt
  if reload <= 0 then
    shots[#shots + 1], reload = { x = ship.x, y = ship.y, dx = 0, dy = -400 }, 0.1
  end
  for _, rock in ipairs(rocks) do
    rock.x, rock.y = (rock.x + rock.dx * dt) % width, (rock.y + rock.dy * dt) % height
  end
  for index = #shots, 1, -1 do
    local shot = shots[index]
    shot.y = shot.y + shot.dy * dt
    if shot.y < 0 or hits(shot) then table.remove(shots, index) end
  end
end

function love.draw()
  for _, rock in ipairs(rocks) do
    love.graphics.circle("fill", rock.x, rock.y, 16)
  end
  for _, shot in ipairs(shots) do
    love.graphics.rectangle("fill", shot.x - 1, shot.y - 4, 2, 8)
  end
  love.graphics.polygon("line", ship.x, ship.y - 12, ship.x + 10, ship.y + 12, ship.x - 10, ship.y + 12)
  love.graphics.print("Score " .. score, 10, 10)
end
