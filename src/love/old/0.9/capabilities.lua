-- The functions with which a game for 0.9 asks what the GPU can do.

---@type table
local love = ...

local graphics = love.graphics

local function always() return true end

---@type table<string, fun(): boolean?>
local features = {
  canvas = always,
  instancing = always,
  mipmap = always,
  npot = always,
  shader = always,
  subtractive = always,
  multicanvas = function() return graphics.getSystemLimits().multicanvas >= 4 end,
  hdrcanvas = function() return graphics.getCanvasFormats().hdr end,
  srgb = function() return graphics.getCanvasFormats().srgb end,
  dxt = function() return graphics.getCompressedImageFormats().DXT5 end,
  bc5 = function() return graphics.getCompressedImageFormats().BC5 end,
}

---@param ... string
---@return boolean
function graphics.isSupported(...)
  for _, name in ipairs({ ... }) do
    if not (features[name] and features[name]()) then return false end
  end
  return true
end

---@param name string
---@return number
function graphics.getSystemLimit(name)
  return graphics.getSystemLimits()[name == "canvasfsaa" and "canvasmsaa" or name]
    or error("Invalid system limit type: " .. tostring(name), 2)
end

function graphics.getMaxImageSize() return graphics.getSystemLimits().texturesize end
function graphics.getMaxPointSize() return graphics.getSystemLimits().pointsize end
