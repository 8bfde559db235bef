-- love.math's gamma functions, for colours of 0 to 255.

---@type table, table
local love, private = ...

local unit = private.run_script("old/colour").unit

for _, name in ipairs({ "gammaToLinear", "linearToGamma" }) do
  local convert = love.math[name]
  ---@param ... number|number[] up to four components, or a table of them; the fourth is left as it is
  ---@return number? ...
  love.math[name] = function(...)
    local given = type((...)) == "table" and ... or { ... }
    local results = { nil, nil, nil, given[4] }
    for index = 1, math.max(1, math.min(#given, 3)) do
      results[index] = convert(unit(given[index])) * 255
    end
    return unpack(results, 1, math.min(#given, 4))
  end
end
