-- Events as in 0.9. They are converted as they leave the queue, so that a game's own love.run gets the old form too.

---@type table
local love = ...

local buttons = { "l", "r", "m", "x1", "x2" }
local next_message, wait = love.event.poll(), love.event.wait

-- Events that the game has pushed are in the old form already, and pass unchanged.
---@param name? string
---@param ... any
---@return string? name, any a, any b, any c, any ...
local function old_form(name, ...)
  local a, b, c = ...
  if name == "keypressed" or name == "keyreleased" then
    if type(b) == "string" then return name, a == "space" and " " or a, c end
  elseif name == "mousepressed" or name == "mousereleased" then
    return name, a, b, buttons[c] or c
  elseif name == "wheelmoved" and love.mouse and b ~= 0 then
    return "mousepressed", love.mouse.getX(), love.mouse.getY(), b > 0 and "wu" or "wd"
  end
  return name, ...
end

local function next_old_message() return old_form(next_message()) end

function love.event.poll() return next_old_message end
function love.event.wait() return old_form(wait()) end
