-- love.audio as in 0.9.

---@type table, table
local love, private = ...

local v11, Source = private.unchanged.audio, debug.getregistry().Source

function Source:isStatic() return self:getType() == "static" end

---@param model string
function love.audio.setDistanceModel(model) v11.setDistanceModel((tostring(model):gsub(" clamped", "clamped"))) end
function love.audio.getDistanceModel() return (v11.getDistanceModel():gsub("clamped", " clamped")) end

-- Only a mono source can be positioned. For any other, later versions raise an error, but 0.9 ignores these setters.
local default_values = {
  AttenuationDistances = { 1, math.huge },
  Cone = { 2 * math.pi, 2 * math.pi, 0 },
  Direction = { 0, 0, 0 },
  Position = { 0, 0, 0 },
  Relative = { false },
  Rolloff = { 1 },
  Velocity = { 0, 0, 0 },
}
for property, values in pairs(default_values) do
  local getter = (property == "Relative" and "is" or "get") .. property
  local set, get = Source["set" .. property], Source[getter]
  Source["set" .. property] = function(self, ...)
    if self:getChannelCount() == 1 then return set(self, ...) end
  end
  Source[getter] = function(self)
    if self:getChannelCount() == 1 then return get(self) end
    return unpack(values)
  end
end
