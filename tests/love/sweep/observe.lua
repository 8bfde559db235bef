-- Describes the state that a call has left: what each getter says, and what can be seen only by drawing or stepping.

local show = require("show")
local g = love.graphics

local observe = {}

-- These depend on the machine or on the time. The last four are uninitialised in LÖVE for fonts made of pictures.
local unsteady = {}
for name in ([[
  getStats getRendererInfo getSystemLimits getCanvasFormats getImageFormats getTime getDelta getAverageDelta getFPS
  getRecordingDevices getMaxSourceEffects getPowerInfo getProcessorCount getAppdataDirectory getSaveDirectory
  getUserDirectory getWorkingDirectory getExecutablePath getSource getSourceBaseDirectory getDesktopDimensions
  getDisplayName getFullscreenModes getDisplayOrientation hasFocus hasMouseFocus isRunning isCursorSupported
  getWarnings getAscent getDescent getBaseline getAdvance]]):gmatch("%S+") do
  unsteady[name] = true
end

function observe.functions_of(subject) return type(subject) == "table" and subject or getmetatable(subject) end

function observe.is_getter(name)
  return name:find("^get%u") or name:find("^is%u") or name:find("^has%u") or name:find("^are%u")
end

function observe.is_steady_getter(name) return observe.is_getter(name) and not unsteady[name] end

function observe.call(subject, name, ...)
  if type(subject) == "table" then return show.pack(pcall(subject[name], ...)) end
  return show.pack(pcall(subject[name], subject, ...))
end

-- The sums of the four channels, and the centre of the alpha.
local function digest(pixels)
  local red, green, blue, alpha, across, down = 0, 0, 0, 0, 0, 0
  local bytes, width = pixels:getString(), pixels:getWidth()
  for at = 0, #bytes / 4 - 1 do
    local r, gr, b, a = bytes:byte(4 * at + 1, 4 * at + 4)
    red, green, blue, alpha = red + r, green + gr, blue + b, alpha + a
    across, down = across + a * (at % width), down + a * math.floor(at / width)
  end
  local weight = math.max(alpha, 1)
  return ("picture %.1f %.1f %.1f %.1f at %.1f %.1f"):format(red / 255, green / 255, blue / 255, alpha / 255,
    across / weight, down / weight)
end

local sheet = g.newCanvas(32, 32)

function observe.begin_picture()
  g.setCanvas({ sheet, stencil = true })
  g.clear()
end

function observe.end_picture()
  g.reset()
  return digest(sheet:newImageData())
end

local function picture(draw)
  return function(subject)
    observe.begin_picture()
    local was_drawn = pcall(draw, subject)
    local pixels = observe.end_picture()
    return was_drawn and pixels or "refused"
  end
end

local function after_step(body)
  body:getWorld():update(0.125)
  return show.list(show.pack(body:getAngularVelocity(), body:getLinearVelocity()))
end

local function all_events()
  local events = {}
  for name, a, b, c, d in love.event.poll() do
    if name == "name" or name == "quit" or name == "2" then events[#events + 1] = { name, a, b, c, d } end
  end
  return show.value(events)
end

-- By the name of a type or of a module.
local probes = {
  Image = picture(function(image) g.draw(image) end),
  Canvas = picture(function(canvas) g.draw(canvas) end),
  SpriteBatch = picture(function(batch) g.draw(batch) end),
  Text = picture(function(text) g.draw(text) end),
  Mesh = function(mesh) return picture(g.draw)(mesh) .. " " .. show.list(show.pack(mesh:getVertex(1))) end,
  Shader = picture(function(shader)
    if not shader:hasUniform("amount") then return end
    g.setShader(shader)
    g.rectangle("fill", 0, 0, 9, 9)
  end),
  Font = function(font) return font:getWidth("12a") end,
  ImageData = digest,
  Body = after_step,
  BezierCurve = function(curve) return show.value(curve:render(0)) end,
  Source = function(source) return source:isPlaying() or source:tell() end,
  File = function(file) return file:tell() end,
  Channel = function(channel) return show.value({ channel:pop(), channel:pop() }) end,
  Thread = function(thread) thread:wait() end,
  ["love.event"] = all_events,
  ["love.filesystem"] = function() return love.filesystem.read("new.txt") end,
  ["love.graphics"] = function() return show.list(show.pack(g.transformPoint(2, 3))) end,
}

local getter_names = {}

-- Gives each getter's results by its name, with `probe` among them. A getter that needs an argument is left out.
function observe.state(subject, kind)
  getter_names[kind] = getter_names[kind] or show.sorted_keys(observe.functions_of(subject))
  local state = {}
  for _, name in ipairs(getter_names[kind]) do
    local results = observe.is_steady_getter(name) and observe.call(subject, name)
    if results and results[1] then state[name] = results end
  end
  if probes[kind] then
    local succeeded, result = pcall(probes[kind], subject)
    state.probe = { true, succeeded and result, n = 2 }
  end
  return state
end

-- Only what differs from the state `before`.
function observe.changes(before, after)
  local parts = {}
  for _, name in ipairs(show.sorted_keys(after)) do
    local text = show.list(after[name], 2)
    if not before[name] or show.list(before[name], 2) ~= text then parts[#parts + 1] = " | " .. name .. ": " .. text end
  end
  return table.concat(parts)
end

return observe
