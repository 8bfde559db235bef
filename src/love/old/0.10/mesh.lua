-- Meshes as in 0.10, where the components of a "byte" attribute run from 0 to 255, and a draw range is given by its
-- first and last vertex.

---@type table, table
local love, private = ...

local colour = private.run_script("old/colour")
local unit, byte = colour.unit, colour.byte
local Mesh, new_mesh = debug.getregistry().Mesh, love.graphics.newMesh
local v11 = private.copy(Mesh)

---@param format table[]
---@return integer[] positions the positions, within a vertex, of the components that are bytes
local function find_bytes(format)
  local positions, position = {}, 0
  for _, attribute in ipairs(format) do
    for _ = 1, math.min(tonumber(attribute[3]) or 0, 4) do
      position = position + 1
      if attribute[2] == "byte" then positions[#positions + 1] = position end
    end
  end
  return positions
end

local standard_positions = { 5, 6, 7, 8 }

---@type table<userdata, integer[]>
local byte_positions = setmetatable({}, {
  __mode = "k",
  __index = function(known, mesh)
    known[mesh] = find_bytes(v11.getVertexFormat(mesh))
    return known[mesh]
  end,
})

---@param vertex any
---@param positions integer[]
---@param convert fun(value: number): number
---@return any copy
local function converted(vertex, positions, convert)
  if type(vertex) ~= "table" then return vertex end
  local copy = { unpack(vertex, 1, table.maxn(vertex)) }
  for _, position in ipairs(positions) do
    copy[position] = copy[position] and convert(copy[position])
  end
  return copy
end

---@param vertices any
---@param positions integer[]
---@return any copy
local function unit_vertices(vertices, positions)
  if type(vertices) ~= "table" or #positions == 0 then return vertices end
  local copy = {}
  for index, vertex in ipairs(vertices) do
    copy[index] = converted(vertex, positions, unit)
  end
  return copy
end

---@param first any a format, the vertices or their number
---@param second? any
---@param ... any
---@return userdata
function love.graphics.newMesh(first, second, ...)
  local is_format = type(first) == "table" and type(first[1]) == "table" and type(first[1][1]) == "string"
  if is_format then return new_mesh(first, unit_vertices(second, find_bytes(first)), ...) end
  return new_mesh(unit_vertices(first, standard_positions), second, ...)
end

function Mesh:setVertices(list, ...) return v11.setVertices(self, unit_vertices(list, byte_positions[self]), ...) end

function Mesh:setVertex(index, ...)
  return v11.setVertex(self, index, converted(type(...) == "table" and ... or { ... }, byte_positions[self], unit))
end

function Mesh:getVertex(index) return unpack(converted({ v11.getVertex(self, index) }, byte_positions[self], byte)) end

---@param mesh userdata
---@param index integer
---@return integer[] positions within the attribute
local function attribute_positions(mesh, index) return find_bytes({ v11.getVertexFormat(mesh)[tonumber(index)] }) end

function Mesh:setVertexAttribute(vertex, attribute, ...)
  local values = converted({ ... }, attribute_positions(self, attribute), unit)
  return v11.setVertexAttribute(self, vertex, attribute, unpack(values))
end

function Mesh:getVertexAttribute(vertex, attribute)
  local values = { v11.getVertexAttribute(self, vertex, attribute) }
  return unpack(converted(values, attribute_positions(self, attribute), byte))
end

---@param first? integer
---@param last? integer
---@return nil
function Mesh:setDrawRange(first, last)
  if first == nil then return v11.setDrawRange(self) end
  return v11.setDrawRange(self, first, tonumber(first) and tonumber(last) and last - first + 1)
end

---@return integer? first, integer? last
function Mesh:getDrawRange()
  local first, count = v11.getDrawRange(self)
  if first then return first, first + count - 1 end
end
