-- Meshes as in 0.9. In that version, love.graphics.setColor does not tint a mesh, a sprite batch or a particle system
-- that has colours of its own.

---@type table, table
local love, private = ...

local graphics, v11, types = love.graphics, private.unchanged.graphics, debug.getregistry()
local Mesh, SpriteBatch, ParticleSystem = types.Mesh, types.SpriteBatch, types.ParticleSystem
---@type function, function, function, function
local draw, new_mesh, set_vertex, set_vertices = graphics.draw, graphics.newMesh, Mesh.setVertex, Mesh.setVertices

---@type table<userdata, boolean>
local has_colours = setmetatable({}, { __mode = "k" })

function graphics.draw(drawable, ...)
  if not has_colours[drawable] and getmetatable(drawable) ~= ParticleSystem then return draw(drawable, ...) end
  local r, g, b, a = v11.getColor()
  v11.setColor(1, 1, 1, 1)
  draw(drawable, ...)
  v11.setColor(r, g, b, a)
end

local set_batch_colour = SpriteBatch.setColor

function SpriteBatch:setColor(r, ...)
  set_batch_colour(self, r, ...)
  has_colours[self] = r ~= nil
end

---@param enable any
function Mesh:setVertexColors(enable)
  enable = enable and true or false
  self:setAttributeEnabled("VertexColor", enable)
  has_colours[self] = enable
end

function Mesh:hasVertexColors() return has_colours[self] == true end

---@param mesh userdata
---@param vertex number[]
local function detect_colour(mesh, vertex)
  if has_colours[mesh] ~= nil then return end
  for index = 5, 8 do
    if (vertex[index] or 255) ~= 255 then has_colours[mesh] = true end
  end
end

---@param vertices number[][]|integer
---@param texture? userdata
---@param mode? string
---@return userdata
function graphics.newMesh(vertices, texture, mode)
  local mesh = new_mesh(vertices, mode or "fan")
  if texture then mesh:setTexture(texture) end
  for _, vertex in ipairs(type(vertices) == "table" and vertices or {}) do
    detect_colour(mesh, vertex)
  end
  return mesh
end

function Mesh:setVertex(index, ...)
  set_vertex(self, index, ...)
  detect_colour(self, type(...) == "table" and ... or { ... })
end

-- The mesh is resized to fit the list.
---@param vertices number[][]
function Mesh:setVertices(vertices)
  private.resize_mesh(self, #vertices)
  set_vertices(self, vertices)
  for _, vertex in ipairs(vertices) do
    detect_colour(self, vertex)
  end
end

---@return number[][]
function Mesh:getVertices()
  local vertices = {}
  for index = 1, self:getVertexCount() do
    vertices[index] = { self:getVertex(index) }
  end
  return vertices
end
