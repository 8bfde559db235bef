-- Chooses which version of LÖVE the game runs as: the one that --love-version names, or else the one that the game's
-- love.conf declares, or else 11. The script returns a function that calls love.conf, and then applies layer.lua if the
-- version is an old one. It also defines `hint_old`, which suggests --love-version for a game that declares no version
-- but looks old.

---@type table, table
local love, private = ...

local option = private.love_version_option()
local defaults = { run = love.run, errhand = love.errhand }

---@param declared any
---@return integer? minor the minor number of an old version, 11 for any later one, or nil if it is no version of LÖVE
local function read_version(declared)
  -- Written as a number, 0.10 loses its last digit.
  if declared == 0.1 then return 10 end
  local major, minor = tostring(declared):match("^%s*[vV]?(%d+)%.?(%d*)")
  major, minor = tonumber(major), tonumber(minor)
  if major == 11 or major == 12 or (major == 0 and minor == 11) then return 11 end
  -- A number below 0.6 is more likely to be the game's own version.
  if major == 0 and minor and minor >= 6 and minor <= 10 then return minor end
end

-- Returns the nearest version that Coinop has, with a warning if the declared one is unknown or too old.
---@param declared any
---@return integer minor
local function supported_version(declared)
  local minor, setting = read_version(declared), ('conf.lua sets t.version to "%s"'):format(tostring(declared))
  if not minor then
    private.warn_once(setting .. ", which is no version of LÖVE; running it as 11 (--love-version picks another)")
  elseif minor < 9 then
    private.warn_once(setting .. "; running it as 0.9, the oldest that Coinop has, so some calls may be missing")
  end
  return math.max(minor or 11, 9)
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
      -- Up to 0.8, t.window was called t.screen.
      local is_ancient = private.old_version() or (read_version(rawget(config, "version")) or 11) < 9
      if name == "screen" and is_ancient then return window end
    end,
  })
  if love.conf then love.conf(config) end
  local version, fullscreen_type = setmetatable(config, nil).version, setmetatable(window, nil).fullscreentype
  config.version, window.fullscreentype = version or love._version, fullscreen_type or default_type
  return version, fullscreen_type
end

---@param window table
---@return nil
local function hint_at_old_fields(window)
  if window.fsaa ~= nil then return private.hint_old("its conf.lua sets t.window.fsaa", "0.9") end
  if window.srgb ~= nil then return private.hint_old("its conf.lua sets t.window.srgb", "0.9") end
  if window.fullscreentype == "normal" then return private.hint_old('its full screen type is "normal"', "0.9") end
end

local may_hint = option == ""

-- Prints at most one hint, and only if nothing has named a version.
---@param reason string
---@param version string the newest version that fits the evidence
function private.hint_old(reason, version)
  if not may_hint then return end
  may_hint = false
  local choices = version == "0.9" and "0.9 or 0.10" or "0.10 or 0.9"
  private.warn_once(("this game may be for an older LÖVE, as %s; try --love-version %s"):format(reason, choices))
end

---@param config table
---@return nil
return function(config)
  local declared, fullscreen_type = run_conf(config)
  local window = type(config.window) == "table" and config.window or {}
  if option == "" and declared then
    local minor = supported_version(declared)
    may_hint = read_version(declared) == nil
    if minor < 11 and not private.old_version() then
      private.set_old_version(minor)
      private.run_script("old/layer")
    end
  end
  if not private.old_version() then return hint_at_old_fields(window) end

  if private.old_version() == 9 and not fullscreen_type then window.fullscreentype = "exclusive" end
  if window.fullscreentype == "normal" then window.fullscreentype = "exclusive" end
  window.msaa, window.usedpiscale = private.old_version() == 9 and window.fsaa or window.msaa, false
  private.run_script("old/run")(defaults)
end
