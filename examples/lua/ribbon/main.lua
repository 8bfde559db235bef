-- The least that a Lua game is: `love.update` changes it, and `love.draw` shows it.

local time = 0

---@param dt number
function love.update(dt) time = time + dt end

function love.draw()
  love.graphics.clear(0.06, 0.06, 0.15)
  love.graphics.setBlendMode("add")
  for index = 1, 400 do
    local along = index / 400
    local phase = time + along * 6
    love.graphics.setColor(along, 0.4, 1 - along * 0.7, 0.25)
    love.graphics.circle("fill", 400 + 300 * math.sin(phase * 1.5), 300 + 200 * math.sin(phase * 2), 4 + along * 24)
  end
end
