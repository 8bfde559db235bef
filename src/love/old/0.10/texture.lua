-- Images as in 0.10, where each keeps the data that it was made from.

---@type table, table
local love, private = ...

local graphics, v11, Image = love.graphics, private.unchanged.graphics, debug.getregistry().Image

-- This holds the argument that each image was made from. A file is decoded again only if the game asks for its pixels.
---@type table<userdata, any>
local origins = setmetatable({}, { __mode = "k" })
-- LÖVE 11 reports this flag only while rendering is gamma-correct.
---@type table<userdata, boolean>
local is_linear = setmetatable({}, { __mode = "k" })

---@param value any
---@param name string
---@return boolean
local function is_a(value, name) return type(value) == "userdata" and value.typeOf ~= nil and value:typeOf(name) end

---@param origin string|userdata
---@param flags? { mipmaps: boolean?, linear: boolean? }
---@return userdata
function graphics.newImage(origin, flags)
  flags = type(flags) == "table" and flags or {}
  -- A name that ends in "@2x" has no meaning in 0.10.
  local image = v11.newImage(origin, { mipmaps = flags.mipmaps and true, linear = flags.linear, dpiscale = 1 })
  origins[image], is_linear[image] = origin, flags.linear and true
  return image
end

---@return userdata
function Image:getData()
  local origin = origins[self] or error("Image:getData needs the Image that love.graphics.newImage returned", 2)
  if not is_a(origin, "ImageData") and not is_a(origin, "CompressedImageData") then
    origins[self] = require("love.image")[self:isCompressed() and "newCompressedData" or "newImageData"](origin)
  end
  return origins[self]
end

function Image:refresh()
  if is_a(origins[self], "ImageData") then self:replacePixels(origins[self]) end
end

local get_mipmap_filter = Image.getMipmapFilter

---@return string? mode, number sharpness
function Image:getMipmapFilter()
  local mode, sharpness = get_mipmap_filter(self)
  return mode ~= "none" and mode or nil, sharpness
end

---@return { mipmaps: boolean, linear: boolean }
function Image:getFlags() return { mipmaps = self:getMipmapCount() > 1, linear = is_linear[self] == true } end

---@param source any a file, an Image or an ImageData
---@param ... any
---@return userdata
function graphics.newImageFont(source, ...)
  if type(source) == "string" then source = require("love.image").newImageData(source) end
  if not is_a(source, "Image") then return v11.newImageFont(source, ...) end
  local font = v11.newImageFont(source:getData(), ...)
  font:setFilter(source:getFilter())
  return font
end

---@param file string|userdata
---@param loads_audio boolean?
---@return userdata
function graphics.newVideo(file, loads_audio) return v11.newVideo(file, { audio = loads_audio }) end

---@return table<string, boolean>
function graphics.getCompressedImageFormats()
  local formats = {}
  for name, is_supported in pairs(v11.getImageFormats()) do
    -- Only the compressed formats are named in capitals.
    if name:find("^%u") then formats[name] = is_supported end
  end
  return formats
end
