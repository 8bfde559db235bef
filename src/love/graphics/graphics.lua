-- The parts of love.graphics that are simplest in Lua: presenting a frame, screenshots, and the tables of features and
-- formats, most of which OpenGL 3.3 guarantees.

---@type table, table
local graphics, private = ...

private.require_renderer()
if private.config and private.config.gammacorrect then private.correct_gamma() end
if private.has_ffi then private.run_script("graphics/sprites")(graphics) end
graphics.newVideo = private.run_script("graphics/video")

---@type fun(image_data: table)[]
local captures = {}

---@param receiver string|function|table a file's name, a function or a Channel
function graphics.captureScreenshot(receiver)
  local capture = receiver --[[@as fun(image_data: table)]]
  if type(receiver) == "string" or type(receiver) == "number" then
    local format = (tostring(receiver):match("%.([^./]*)$") or ""):lower()
    if format ~= "png" and format ~= "tga" then
      error(("Invalid encoded image format '%s', expected one of: 'tga', 'png'"):format(format), 2)
    end
    capture = function(image_data)
      local saved, reason = pcall(image_data.encode, image_data, format, receiver)
      if not saved then io.stderr:write("Screenshot encoding or saving failed: ", reason, "\n") end
    end
  elseif type(receiver) == "userdata" and getmetatable(receiver) == debug.getregistry().Channel then
    local push = debug.getregistry().Channel.push
    capture = function(image_data) push(receiver, image_data) end
  elseif type(receiver) ~= "function" then
    local reason = "function, string, or Channel expected, got " .. type(receiver)
    error(("bad argument #1 to 'captureScreenshot' (%s)"):format(reason), 2)
  end
  captures[#captures + 1] = capture
end

function graphics.present()
  private.finish_frame()
  if #captures > 0 then
    local due = captures
    captures = {}
    for _, capture in ipairs(due) do
      capture(private.screen_pixels())
    end
  end
  private.end_frame()
end

---@param given any the table to fill, if it is one
---@param present string
---@param absent? string
---@return table<string, boolean>
local function flags(given, present, absent)
  local result = type(given) == "table" and given or {}
  for name in present:gmatch("%S+") do
    result[name] = true
  end
  for name in (absent or ""):gmatch("%S+") do
    result[name] = false
  end
  return result
end

local color_formats =
  "r8 rg8 rgba8 r16 rg16 rgba16 r16f rg16f rgba16f r32f rg32f rgba32f rgba4 rgb5a1 rgb565 rgb10a2 rg11b10f"
local canvas_only = " normal hdr srgba8 stencil8 depth16 depth24 depth32f depth24stencil8 depth32fstencil8"
local desktop_compressed = "DXT1 DXT3 DXT5 BC4 BC4s BC5 BC5s BC6h BC6hs BC7"
local mobile_compressed = [[
  ETC1 ETC2rgb ETC2rgba ETC2rgba1 EACr EACrs EACrg EACrgs PVR1rgb2 PVR1rgb4 PVR1rgba2 PVR1rgba4 ASTC4x4 ASTC5x4 ASTC5x5
  ASTC6x5 ASTC6x6 ASTC8x5 ASTC8x6 ASTC8x8 ASTC10x5 ASTC10x6 ASTC10x8 ASTC10x10 ASTC12x10 ASTC12x12]]
local features = "clampzero fullnpot glsl3 instancing lighten multicanvasformats pixelshaderhighp shaderderivatives"

function graphics.getSupported(given) return flags(given, features, not private.is_desktop() and "clampzero" or nil) end

function graphics.getTextureTypes(given) return flags(given, "2d array cube volume") end

function graphics.getImageFormats(given)
  local formats = flags(given, color_formats, mobile_compressed)
  for name in (color_formats .. " " .. desktop_compressed):gmatch("%S+") do
    formats[name] = private.has_format(name)
  end
  return formats
end

function graphics.getCanvasFormats(readable, given)
  local formats = flags(given or readable, color_formats .. canvas_only, readable == true and "la8 stencil8" or "la8")
  for name in color_formats:gmatch("%S+") do
    formats[name] = private.can_draw_to(name)
  end
  formats.hdr = formats.rgba16f
  return formats
end
