-- Puts every bit of many results of Lua's and LÖVE's maths on the screen. The loops are hot, so the first turns of each
-- are interpreted and the rest are compiled.
local digest, frame = "", 0

local functions = {
  math.sin, math.cos, math.tan, math.atan, math.sinh, math.cosh, math.tanh, math.exp, math.floor, math.ceil, math.deg,
  function(x) return math.asin(x % 1) end,
  function(x) return math.acos(x % 1) end,
  function(x) return math.sin(x * 1e9) end,
  function(x) return math.log(math.abs(x)) + math.log10(x * x) + math.log(x * x, 2) + math.log(x * x, 7) end,
  function(x) return math.atan2(x, 1 - x) end,
  function(x) return math.sqrt(math.abs(x)) end,
  function(x) return math.fmod(x * 100, 0.37) + x % 0.11 end,
  function(x) return x ^ 2 end,
  function(x) return x ^ 3 + x ^ -2 end,
  function(x) return math.abs(x) ^ 0.5 + 2 ^ x + math.pow(1.7, x) end,
  function(x) return x * 1.1 + x * x * 0.3 end,
  function(x) return tonumber(tostring(x)) + math.ldexp(math.frexp(x)) end,
  function(x) return love.math.noise(x) + love.math.noise(x, 1) + love.math.noise(x, 1, 2) end,
  function(x) return love.math.randomNormal(x) + math.random() end,
  function(x) return (love.math.gammaToLinear(x % 1)) end,
  function(x) return (love.math.newTransform(0, 0, x):transformPoint(3, 4)) end,
}

-- Whole numbers are integers inside LuaJIT on ARM64, and an integer has no negative zero.
local function zeros(results)
  for whole = -40, 40 do
    local small = whole % 3 - 1
    results[#results + 1] = ("%s %s %s %s"):format(-small, small * -1, math.ceil(small / 2), math.atan2(-small, -1))
  end
end

function love.update()
  frame = frame + 1
  local results = { digest }
  for _, each in ipairs(functions) do
    for _ = 1, 12 do results[#results + 1] = ("%a"):format(each((love.math.random() - 0.5) * 40)) end
  end
  zeros(results)
  digest = love.data.encode("string", "hex", love.data.hash("md5", table.concat(results, " ")))
end

function love.draw()
  local graphics = love.graphics
  graphics.print(digest, 400, 300, frame / 7)
  graphics.printf("The width of each word decides where this wraps.", 20, 20, 100 + frame % 90, "justify")
  graphics.setLineWidth(5)
  graphics.arc("line", 200, 200, 80, frame / 10, frame / 9)
  graphics.rotate(frame / 50)
  graphics.ellipse("line", 300, 100, 90, 30)
  graphics.rectangle("fill", 100, 50, 80, 40, 9)
  -- The sign of a NaN depends on the processor.
  local zero = frame - frame
  graphics.rectangle("fill", zero / zero, 0, 1, 1)
end
