-- Lists every global, every field of the library tables and every method, in the main Lua state and in a thread.

local show = require("show")

local function list(report, path, value, depth)
  local is_constant = path:find("love%._") and type(value) ~= "function" or path:find("_VERSION$")
  report(path, is_constant and show.value(value) or type(value))
  -- What a package holds is listed under its global name.
  if type(value) ~= "table" or depth == 0 or path:find("%._G$") or path:find("package%.loaded%.") then return end
  for _, key in ipairs(show.sorted_keys(value)) do
    list(report, path .. "." .. key, value[key], depth - 1)
  end
end

local function list_state(report, prefix)
  list(report, prefix, _G, 4)
  list(report, prefix .. ".string_metatable", getmetatable(""), 1)
  list(report, prefix .. ".file_metatable", getmetatable(io.stdout), 1)
  for name in ("bit ffi jit.opt jit.profile jit.util string.buffer table.clear table.new utf8"):gmatch("%S+") do
    list(report, prefix .. ".require." .. name, select(2, pcall(require, name)), 1)
  end
end

if love.graphics == nil then
  local function report(key, outcome) love.thread.getChannel("names"):push({ key, outcome }) end
  list_state(report, "thread")
  for name in ("audio event font image math physics sound system timer"):gmatch("%S+") do
    list(report, "thread.require.love." .. name, require("love." .. name), 1)
  end
  return
end

local kinds = "Object Data Drawable Texture Shape Joint File FileData Source Image Canvas Type"

return function(report)
  list_state(report, "main")
  require("coverage")
  local objects, seen = require("objects"), {}
  for _, name in ipairs(show.sorted_keys(objects.makers)) do
    local object = objects.new_scene()[name]
    if show.is_object(object) and not seen[object:type()] then
      seen[object:type()] = true
      list(report, object:type(), debug.getregistry()[object:type()], 1)
      for kind in kinds:gmatch("%S+") do
        report(("%s:typeOf(%s)"):format(object:type(), kind), tostring(object:typeOf(kind)))
      end
    end
  end
  for name in ("Cursor Joystick RecordingDevice"):gmatch("%S+") do
    list(report, name, debug.getregistry()[name], 1)
  end
  local thread, channel = love.thread.newThread("names.lua"), love.thread.getChannel("names")
  thread:start()
  thread:wait()
  assert(not thread:getError(), thread:getError())
  for _ = 1, channel:getCount() do
    report(unpack(channel:pop()))
  end
end
