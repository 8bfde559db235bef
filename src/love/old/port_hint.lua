-- Some games have been ported to LÖVE 11, but still declare an older version. Their colours run from 0 to 1, and so
-- come out nearly black. This prints a hint when such a game first calls a function that LÖVE 11 added.

---@type table, table
local love, private = ...

local added_in_11 = {
  filesystem = { "getInfo" },
  graphics = { "applyTransform", "captureScreenshot" },
  math = { "colorFromBytes", "newTransform" },
}
local advice = "conf.lua declares LÖVE 0.%d, but the game calls love.%s.%s, which came with 11; "
  .. "if it looks dark, try --love-version 11"
local has_advised = false

for module, names in pairs(added_in_11) do
  for _, name in ipairs(love[module] and names or {}) do
    local action = love[module][name]
    love[module][name] = function(...)
      if not has_advised then private.warn_once(advice:format(private.old_version(), module, name)) end
      has_advised = true
      return action(...)
    end
  end
end
