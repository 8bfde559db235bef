-- love.window as in 0.9, where the exclusive type of full screen is called "normal", and is the default.

---@type table, table
local love, private = ...

local window = love.window
local set_mode, get_mode, set_fullscreen, get_fullscreen =
  window.setMode, window.getMode, window.setFullscreen, window.getFullscreen

local function new_kind(kind) return kind == "normal" and "exclusive" or kind end
local function old_kind(kind) return kind == "exclusive" and "normal" or kind end

---@param width? integer
---@param height? integer
---@param flags? table
---@return boolean
function window.setMode(width, height, flags)
  local settings = private.copy(flags or {})
  settings.fullscreentype = new_kind(settings.fullscreentype or "normal")
  settings.msaa, settings.fsaa, settings.srgb = settings.fsaa or settings.msaa, nil, nil
  return set_mode(width, height, settings)
end

---@return integer width, integer height, table flags
function window.getMode()
  local width, height, flags = get_mode()
  flags.fullscreentype, flags.fsaa, flags.srgb = old_kind(flags.fullscreentype), flags.msaa, false
  return width, height, flags
end

function window.setFullscreen(enable, kind) return set_fullscreen(enable, new_kind(kind)) end

function window.getFullscreen()
  local is_on, kind = get_fullscreen()
  return is_on, old_kind(kind)
end

function window.getDimensions()
  local width, height = get_mode()
  return width, height
end

function window.getWidth() return (get_mode()) end
function window.getHeight() return (select(2, get_mode())) end
