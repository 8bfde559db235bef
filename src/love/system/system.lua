-- The clipboard belongs to the window, so other threads may not use it.

---@type table, table
local system, private = ...

if private.is_main then return end
for name in ("getClipboardText setClipboardText"):gmatch("%S+") do
  system[name] = function() error("love.system." .. name .. " can be used only on the main thread", 2) end
end
