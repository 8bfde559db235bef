-- Chooses which version of LÖVE the game runs as: the one that --love-version names, or else the one that the game's
-- love.conf declares, or else the one that find_version.cpp finds from its code. The script returns a function that
-- calls love.conf, and then applies layer.lua if the version is an old one, or 12's layer if 12 was found.
--
-- A replay never looks at the code, as the rules or the game may have changed. It follows the recording's entry
-- "version", which holds what was found, or "declared" for a game that declares 0.8 or less. Without that entry, the
-- first kind of game ran as 11 and the second as 0.9.

---@type table, table
local love, private = ...

local option = private.love_version_option()
local defaults = { run = love.run, errhand = love.errhand }

---@param declared any
---@return integer? minor the minor number of an old version, 11 for any later one, or nil if it is no version of LÖVE
local function read_version(declared)
  -- Written as a number, 0.10 loses its last digit.
  if declared == 0.1 then return 10 end
  -- Up to 0.8, a version could be written without its dots, as 072.
  if type(declared) == "number" and tostring(declared):find("^[678][012]$") then return math.floor(declared / 10) end
  local major, minor = tostring(declared):match("^%s*[vV]?(%d+)%.?(%d*)")
  major, minor = tonumber(major), tonumber(minor)
  if major == 11 or major == 12 or (major == 0 and minor == 11) then return 11 end
  -- A number below 0.6 is more likely to be the game's own version.
  if major == 0 and minor and minor >= 6 and minor <= 10 then return minor end
end

---@param minor integer
---@return string
local function version_name(minor) return (minor < 11 and "0." or "") .. minor end

---@type { minor: integer, reason: string? }?
local found

---@return { minor: integer, reason: string? } found with a reason only the first time that a run finds one but 11
local function find_version()
  if found then return found end
  local recorded = private.recorded_version()
  if recorded or private.follows_recording() then
    found = { minor = recorded == "12" and 12 or read_version(recorded) or 11 }
  else
    local minor, reason = private.find_version()
    if minor then private.record_version(version_name(minor)) end
    found = { minor = minor or 11, reason = reason }
  end
  return found
end

---@param declared any
---@return integer minor
local function choose(declared)
  local minor = read_version(declared)
  if minor and minor < 9 then
    if private.follows_recording() and not private.recorded_version() then return 9 end
    private.record_version("declared")
  end
  if minor then return minor end

  local version = find_version()
  local choice = "running it as " .. version_name(version.minor)
  if version.reason then choice = choice .. ", as " .. version.reason end
  local advice = " (--love-version picks another)"
  if declared then
    local setting = ('conf.lua sets t.version to "%s"'):format(tostring(declared))
    private.warn_once(setting .. ", which is no version of LÖVE; " .. choice .. advice)
  elseif version.reason then
    private.warn_once("the game declares no version of LÖVE; " .. choice .. advice)
  end
  return version.minor
end

-- Calls love.conf, and returns the version and the full screen type if the game has set them. To tell that from the
-- defaults, the two fields are served by metatables while love.conf runs.
---@param config table
---@return any version, string? fullscreen_type
local function run_conf(config)
  local window, default_type = config.window, config.window.fullscreentype
  config.version, window.fullscreentype = nil, nil
  setmetatable(window, { __index = { fullscreentype = default_type } })
  setmetatable(config, {
    __index = function(_, name)
      if name == "version" then return love._version end
      if name ~= "screen" then return nil end
      -- Up to 0.8, t.window was called t.screen. A game may use it before it declares its version.
      local minor = read_version(rawget(config, "version")) or option == "" and find_version().minor or 11
      if private.old_version() or minor < 9 then return window end
    end,
  })
  if love.conf then love.conf(config) end
  local version, fullscreen_type = setmetatable(config, nil).version, setmetatable(window, nil).fullscreentype
  config.version, window.fullscreentype = version or love._version, fullscreen_type or default_type
  return version, fullscreen_type
end

local may_hint = option == ""

-- Colours that a game computes, or reads from data, show only once it runs. Prints at most one hint.
function private.hint_at_old_colours()
  if not may_hint then return end
  may_hint = false
  private.warn_once("this game may be for an older LÖVE, as it has colours from 0 to 255; try --love-version 0.10")
end

---@param config table
---@return nil
return function(config)
  local declared, fullscreen_type = run_conf(config)
  if option == "" then
    local minor = choose(declared)
    private.declares_version = read_version(declared) ~= nil
    may_hint = not private.declares_version and minor == 11
    if minor < 11 and not private.old_version() then
      private.set_old_version(minor)
      private.run_script("old/layer")
    elseif minor == 12 then
      private.run_script("twelve/layer")
    end
  end
  local minor = private.old_version()
  if not minor then return end

  local window = type(config.window) == "table" and config.window or {}
  if minor <= 8 then
    if type(config.screen) == "table" then private.copy(config.screen, window) end
    -- These were parts of love.graphics, so a game that lists its modules does not name them.
    config.modules.window, config.modules.font = config.modules.graphics, config.modules.graphics
  end
  if minor <= 9 and not fullscreen_type then window.fullscreentype = "exclusive" end
  if window.fullscreentype == "normal" then window.fullscreentype = "exclusive" end
  window.msaa, window.usedpiscale = minor <= 9 and window.fsaa or window.msaa, false
  private.run_script("old/run")(defaults)
end
