-- Images and canvases as in 0.9.

---@type table, table
local love, private = ...

local graphics, v11, Canvas = love.graphics, private.unchanged.graphics, debug.getregistry().Canvas
local units = private.run_script("old/colour").units
---@type function
local new_image = graphics.newImage

-- In 0.9 any image can be given a mipmap filter later, so every image gets mipmaps.
---@param origin string|userdata
---@return userdata
function graphics.newImage(origin)
  local image = new_image(origin, { mipmaps = true })
  image:setMipmapFilter()
  return image
end

---@param r? number|number[]
---@param g? number
---@param b? number
---@param a? number
function Canvas:clear(r, g, b, a)
  if r == nil then r, g, b, a = 0, 0, 0, 0 end
  r, g, b, a = units(r, g, b, a)
  v11.push("all")
  v11.setStencilTest()
  v11.setScissor()
  v11.setCanvas(self)
  v11.clear(r, g, b, a)
  v11.pop()
end

---@param x? number
---@param y? number
---@return integer r, integer g, integer b, integer a
function Canvas:getPixel(x, y) return self:newImageData(x, y, 1, 1):getPixel(0, 0) end
