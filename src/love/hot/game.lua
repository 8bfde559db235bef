-- Tells the swap what is particular to LÖVE, and returns the function that a saved edit calls.

---@type table, table
local hot, private = ...

-- These two are written as the parser writes a name, with spaces between its tokens.
hot.start_function = "love . load"

-- A setter is a function of LÖVE's, or a method that has the name of one of LÖVE's, such as setVolume.
---@param callee string
---@return boolean
function hot.is_setter(callee)
  local method = callee:match(" : (set%u%w*)$")
  for methods in pairs(method and debug.getregistry()["coinop.metatables"] or {}) do
    if methods[method] then return true end
  end
  return callee:find("^love %. %l+ %. set%u%w*$") ~= nil
end

---@param message any
---@return string
function hot.describe_error(message) return private.describe_error(message) end

private.when_opened("love.filesystem", function(filesystem)
  local read = filesystem.read

  ---@param name string
  ---@return string?
  function hot.read(name) return (read(name)) end
end)

local assets, play = hot.import("front/assets"), hot.import("front/play")
local files, swap = hot.import("files"), hot.import("swap")

private.compile_hot = files.load

---@return { count: integer, error: string?, notes: string[], needs_restart: boolean }
return function()
  local notes = {}
  if play.has_failed_to_start then return { count = 0, notes = notes, needs_restart = true } end
  -- Assets come first, so that a new statement which measures an image sees the new one.
  local asset_count, asset_error = assets.swap()
  local file_count, file_error = swap.run(notes)
  if hot.is_changed("conf.lua") then notes[#notes + 1] = "conf.lua: this runs only when the game starts" end
  return { count = asset_count + file_count, error = file_error or asset_error, notes = notes, needs_restart = false }
end
