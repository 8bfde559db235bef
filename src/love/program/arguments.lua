-- Defines the global `arg`, and also love.arg and love.path, which games use although LÖVE's reference does not list
-- them.

---@type table, table
local love, private = ...

-- A replay keeps the game's path as it was typed for the recording.
local game_path = private.game_path()
if private.ask then game_path = private.ask("arg", private.game_path) end
if game_path ~= private.game_path() and game_path ~= "." then private.typed_game_path = game_path:gsub("/+$", "") end

local arg = { [-2] = "coinop", [-1] = "embedded boot.lua", game_path }
_G.arg = arg
for index, argument in ipairs(private.game_arguments()) do
  arg[index + 1] = argument
end

love.arg = {
  options = { console = { a = 0 }, fused = { a = 0 }, game = { a = 1, set = true, arg = { arg[1] } } },
  optionIndices = { true },
}

---@param arguments table<integer, string>
---@return table<integer, string> rest the arguments without the game's own path
function love.arg.parseGameArguments(arguments)
  local rest = {}
  for index, argument in pairs(arguments) do
    if index ~= 1 then rest[index > 1 and index - 1 or index] = argument end
  end
  return rest
end

---@param arguments table<integer, string>
---@return string argument, number index the argument with the lowest index
function love.arg.getLow(arguments)
  local lowest = math.huge
  for index in pairs(arguments) do
    lowest = math.min(lowest, index)
  end
  return arguments[lowest], lowest
end

local path = {}
love.path = path

---@param name string
---@return string
function path.normalslashes(name) return (name:gsub("\\", "/")) end

---@param name string
---@return string
function path.endslash(name) return name:sub(-1) == "/" and name or name .. "/" end

---@param name string
---@return boolean
function path.abs(name) return path.normalslashes(name):find("^/") ~= nil or name:find("^%a:") ~= nil end

---@param name string
---@return string
function path.leaf(name) return (path.normalslashes(name):gsub("^.*/", "")) end

---@param name string
---@return string
function path.getFull(name)
  return path.normalslashes(path.abs(name) and name or path.endslash(love.filesystem.getWorkingDirectory()) .. name)
end
