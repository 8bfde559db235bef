-- Raises an error if a module's function or an object's method is neither swept nor listed as left out.

local objects, observe, show = require("objects"), require("observe"), require("show")
local samples, intended = require("samples"), require("intended")

-- A method may be inherited, so a sample on any object counts for it.
local calls_of = setmetatable({}, { __index = function() return "" end })
for _, group in pairs(samples) do
  for owner, calls in pairs(group) do
    local key = objects.makers[owner] and "objects" or owner
    calls_of[key] = calls_of[key] .. " " .. calls
  end
end

local missing = {}

local function check(label, functions, calls)
  for _, name in ipairs(show.sorted_keys(functions)) do
    local is_public = type(functions[name]) == "function" and not name:find("^_")
    local is_listed = calls:find("%f[%w]" .. name .. "%(") or intended.unswept:find("%f[%w_]" .. name .. "%f[^%w_]")
    if is_public and not is_listed and not observe.is_getter(name) then missing[#missing + 1] = label .. name end
  end
end

check("love.", love, calls_of.love)
for name, module in pairs(love) do
  if package.preload["love." .. name] and name ~= "arg" and type(module) == "table" then
    check("love." .. name .. ".", module, calls_of["love." .. name])
  end
end
for name in pairs(objects.makers) do
  local object = objects.new_scene()[name]
  if show.is_object(object) then check(name .. ":", getmetatable(object), calls_of.objects) end
end
assert(#missing == 0, "these have no sample: " .. table.concat(missing, " "))
