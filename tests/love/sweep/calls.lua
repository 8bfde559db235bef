-- Makes every variant of every sample in a group, each on new objects. It reports whether the call was accepted, what
-- it returned and what it changed. With TRACE_CALLS set, it names each call first, which finds one that crashes.

local objects, observe, show = require("objects"), require("observe"), require("show")
local samples, variants_of, intended = require("samples"), require("variants"), require("intended")
local g = love.graphics

local default_font = objects.new_scene().font

local function evaluate(code, scene) return show.pack(setfenv(assert(loadstring("return " .. code)), scene)()) end

local function is_unsafe(key)
  for _, pattern in ipairs(intended.unsafe) do
    if key:find(pattern) then return true end
  end
  return false
end

local function start_afresh(group)
  while g.getStackDepth() > 0 do
    g.pop()
  end
  g.reset()
  g.setFont(default_font)
  love.math.setRandomSeed(5)
  if group == "audio" then
    love.audio.stop()
    love.audio.setEffect("2", false)
    -- LÖVE can fail the first of these for an error that an earlier call left in OpenAL.
    assert(love.audio.setEffect("hall", { type = "reverb" }) or love.audio.setEffect("hall", { type = "reverb" }))
  elseif group == "system" then
    love.filesystem.remove("new.txt")
    love.event.clear()
  end
end

-- Puts back each setting of a module that has changed, by the setter that goes with its getter.
local function restore(module, before, after)
  for name, values in pairs(before) do
    local setter = module[name:gsub("^%l+", "set")]
    if setter and show.list(values) ~= show.list(after[name] or values) then
      pcall(setter, unpack(values, 2, values.n))
    end
  end
end

local function describe_results(results)
  local text = show.list(results, 2)
  if not show.is_object(results[2]) then return text end
  return text .. observe.changes({}, observe.state(results[2], results[2]:type()))
end

local function try(report, group, owner, name, code, variant, seen)
  start_afresh(group)
  local scene = objects.new_scene()
  local arguments = evaluate(code, scene)
  variant(arguments)
  local key = ("%s%s%s(%s)"):format(owner, objects.makers[owner] and ":" or ".", name, show.list(arguments))
  if seen[key] or is_unsafe(key) then return end
  seen[key] = true
  if os.getenv("TRACE_CALLS") then io.stderr:write(key, "\n") end

  local subject = evaluate(owner, scene)[1]
  local kind = type(subject) == "table" and owner or subject:type()
  seen[owner] = seen[owner] or observe.state(evaluate(owner, objects.new_scene())[1], kind)
  if group == "drawing" then observe.begin_picture() end
  local results = observe.call(subject, name, unpack(arguments, 1, arguments.n))
  local after = group == "drawing" and { drawn = show.pack(true, observe.end_picture()) }
    or observe.state(subject, kind)
  g.setCanvas()
  report(key, results[1] and "gives " .. describe_results(results) .. observe.changes(seen[owner], after) or "refused")
  if type(subject) == "table" and subject ~= g then restore(subject, seen[owner], after) end
  if rawget(scene, "world") and not scene.world:isDestroyed() then scene.world:destroy() end
  return results
end

return function(report, group)
  local seen = {}
  for _, owner in ipairs(show.sorted_keys(samples[group])) do
    local calls = samples[group][owner]
    local functions = observe.functions_of(evaluate(owner, objects.new_scene())[1])
    for _, name in ipairs(group == "drawing" and {} or show.sorted_keys(functions)) do
      local has_sample = calls:find("%f[%w]" .. name .. "%(")
      if observe.is_steady_getter(name) and not has_sample then calls = calls .. " " .. name .. "()" end
    end
    for name, code in calls:gmatch("(%w+)(%b())") do
      code = code:sub(2, -2)
      for index, variant in ipairs(variants_of(evaluate(code, objects.new_scene()))) do
        local results = try(report, group, owner, name, code, variant, seen)
        -- If LÖVE refused the sample itself, both programs would refuse all its variants, which would show nothing.
        if index == 1 and arg[-2] ~= "coinop" and code ~= "" and results and not results[1] then
          error(("the sample %s %s(%s) is refused: %s"):format(owner, name, code, results[2]))
        end
      end
      collectgarbage()
    end
  end
end
