-- Creatures that live in sets, and act in the order that `pairs` gives. Each draws random numbers as it acts, so any
-- other order gives another world.
local creatures, by_name, story = {}, {}, 0

local function spawn()
  local creature = { x = math.random(800), y = math.random(600), name = "creature " .. math.random(1000) }
  creature.habits = { [function() end] = 1, [coroutine.create(print)] = -2, [math.random()] = 3, [creature] = 0.5,
    [creature.name] = -1, [true] = 2, [love.math.newTransform()] = -3 }
  creatures[creature], by_name[creature.name] = true, creature
end

function love.load()
  for _ = 1, 40 do spawn() end
end

love.keypressed = spawn

function love.update()
  for creature in pairs(creatures) do
    for _, pull in pairs(creature.habits) do creature.x = (creature.x + pull * math.random()) % 800 end
    if math.random() < 0.01 then creatures[creature], by_name[creature.name] = nil, nil end
  end
  if math.random() < 0.4 then spawn() end
  local ranked = {}
  for _, creature in pairs(by_name) do ranked[#ranked + 1] = creature end
  -- Many creatures tie, so the order before sorting matters.
  table.sort(ranked, function(a, b) return a.y % 5 < b.y % 5 end)
  for place, creature in ipairs(ranked) do story = (story * 31 + place * creature.y) % 1000003 end
end

function love.draw()
  for creature in pairs(creatures) do love.graphics.print(tostring(creature), creature.x, creature.y) end
  love.graphics.print(("%d %s %f"):format(story, os.date("%c"), collectgarbage("count")))
end
