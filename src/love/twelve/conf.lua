-- The fields that LÖVE 12 adds to love.conf's table, and the choice of whether a game runs as 12. This runs for every
-- game, so it loads the layer only for one that needs it.

---@type table, table
local love, private = ...

local conf, has_graphics = {}, false

-- A game that runs on both 11 and 12 may test for t.graphics to tell them apart. So the field exists only for a game
-- that uses it untested, or that has declared 12 before the test.
---@return boolean
local function needs_graphics()
  local code = private.contains("conf.lua") and love.filesystem.read("conf.lua") or ""
  code = code:gsub("love%.graphics", ""):gsub("modules%.graphics", "")
  local test_at = code:find("%.graphics%s+then") or code:find("%.graphics%s+and%s") or code:find("%.graphics%s*[~=]=")
  local version_at = code:find("version%s*=%s*[\"']12")
  return code:find("%.graphics%f[%W]") ~= nil and (not test_at or (version_at or math.huge) < test_at)
end

-- Call this before love.conf.
---@param config table
function conf.prepare(config)
  has_graphics = private.is_twelve() or (private.love_version_option() == "" and needs_graphics())
  if has_graphics then config.graphics = { gammacorrect = false, lowpower = false } end
end

---@param config table
---@return boolean
local function is_for_twelve(config)
  if tostring(config.version):find("^%s*[vV]?12%f[%D]") then return true end
  local graphics = has_graphics and type(config.graphics) == "table" and config.graphics or {}
  local setting = graphics.gammacorrect or graphics.lowpower or graphics.renderers or graphics.excluderenderers
  return setting and true or false
end

-- Call this after love.conf. It copies what the game has set to the fields in which LÖVE 11 has it.
---@param config table
function conf.apply(config)
  local may_choose = private.love_version_option() == "" and not private.old_version() and not private.is_twelve()
  if may_choose and is_for_twelve(config) then private.run_script("twelve/layer") end
  if not private.is_twelve() then return end
  love.rawGameArguments, love.parsedGameArguments = arg, love.arg.parseGameArguments(arg)
  if type(config.graphics) == "table" and config.graphics.gammacorrect then config.gammacorrect = true end
  local window = config.window
  if type(window) ~= "table" then return end
  window.display = window.displayindex or window.display
  if config.highdpi ~= nil then window.highdpi = config.highdpi end
end

return conf
