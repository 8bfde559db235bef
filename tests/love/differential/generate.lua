-- Writes a random loop that mixes the functions which have a fast path with arithmetic, comparisons and branches.

-- In these, each # stands for a small number that the loop computes.
local getters = {
  "g.getWidth()", "g.getHeight()", "g.getPixelWidth()", "g.getLineWidth()", "g.getPointSize()",
  "image:getWidth()", "image:getHeight()", "other:getWidth()", "other:getHeight()",
  "font:getWidth('hello')", "font:getWidth(i)", "font:getHeight()", "font:getAscent()", "font:getBaseline()",
  "g.getFont():getHeight()", "a:getX()", "a:getY()", "b:getX()", "b:getY()", "a:getAngle()", "b:getMass()",
  "a:getAngularVelocity()", "love.mouse.getX()", "love.math.noise(# + 0.3)",
  "love.math.random()", "batch:add(#, #)", "#g.getLineStyle()", "#g.getLineJoin()", "#g.getBlendMode()",
}
local getters_of_two = {
  "g.getDimensions()", "g.getColor()", "g.getBackgroundColor()", "g.transformPoint(#, #)", "image:getDimensions()",
  "other:getDimensions()", "quad:getViewport()", "a:getPosition()", "b:getPosition()", "a:getLinearVelocity()",
  "b:getWorldCenter()", "love.mouse.getPosition()",
}
local setters = {
  "g.setColor(# / 60, # / 60, # / 60)", "g.setColor({ # / 60, 1, # / 60, 0.5 })", "g.setLineWidth(# / 9 + 1)",
  "g.setLineStyle(# < 30 and 'rough' or 'smooth')", "g.setLineJoin(# < 30 and 'bevel' or 'miter')",
  "g.setBlendMode(# < 30 and 'add' or 'alpha')", "g.setFont(# < 30 and font or large)", "g.setScissor(#, #, 90, 90)",
  "g.setScissor()", "g.translate(#, #)", "g.rotate(# / 99)", "g.scale(1 + # / 99)", "g.shear(# / 99, 0)", "g.origin()",
  "quad:setViewport(# / 9, # / 9, 3, 4)", "a:setLinearVelocity(#, #)", "a:setAngularVelocity(#)",
  "batch:setColor(# / 60, 1, 1)", "quad:setViewport(# / 9, 1, 3, 4, 20 + #, 10)", "g.setShader(shader)",
  "g.setShader(shader) shader:send('amount', # / 60)", "shader:send('shift', { # < 30 and 0 or 0.5, 0.25, 9 })",
  "shader:send('tint', { 1, # / 60, 1, # < 30 and 1 or 0.5 })", "shader:send('steps', # / 20)",
  "shader:send('swaps', # < 30)", "shader:send('mask', # < 30 and image or other)",
}
local drawings = {
  "g.draw(image, #, #)", "g.draw(other, #, #, # / 9, 2, 2, 1, 1)", "g.draw(image, quad, #, #)",
  "g.rectangle('fill', #, #, #, #)", "g.rectangle('line', #, #, 9, 9)", "g.circle('fill', #, #, 3)",
  "g.line(#, #, #, 70)", "g.polygon('fill', { #, #, 70, 0, 70, 70 })", "g.points(#, #)", "g.print(i, #, #)",
  "batch:add(quad, #, #)",
}

return function(seed)
  local random = love.math.newRandomGenerator(seed)
  local function pick(list) return list[random:random(#list)] end
  local variables = { "i", "carried" }
  local expression

  local function filled(pattern)
    return (pattern:gsub("#%f[^%a#]", function() return "(" .. expression(1) .. " % 60)" end))
  end

  local function condition(depth)
    return ("%s %s %s"):format(expression(depth), pick({ "<", "<=", ">", "==", "~=" }), expression(depth))
  end

  function expression(depth)
    local choice = random:random(depth > 0 and 10 or 5)
    if choice <= 2 then return pick(variables) end
    if choice <= 5 then
      local getter = pick(getters)
      return depth == 0 and getter:find("#%A") and pick(variables) or filled(getter)
    end
    if choice == 6 then return ("(%s and %s or 7)"):format(condition(depth - 1), expression(depth - 1)) end
    if choice == 7 then return ("(%s / 2)"):format(expression(depth - 1)) end
    return ("(%s %s %s)"):format(expression(depth - 1), pick({ "+", "-", "*" }), expression(depth - 1))
  end

  local function new_variable()
    variables[#variables + 1] = "v" .. #variables
    return variables[#variables]
  end

  local function effect()
    if random:random(3) > 1 then return filled(pick(pick({ setters, drawings }))) end
    return "out[#out + 1] = " .. expression(2)
  end

  local function statement()
    local choice = random:random(8)
    if choice <= 2 then
      local value = expression(1)
      return ("local %s = %s"):format(new_variable(), value)
    elseif choice == 3 then
      local values = filled(pick(getters_of_two))
      return ("local %s, %s = %s"):format(new_variable(), new_variable(), values)
    elseif choice == 4 then
      return ("if %s then %s else %s end"):format(condition(1), effect(), effect())
    elseif choice == 5 then
      return ("carried = %s %% 97"):format(expression(2))
    end
    return effect()
  end

  local lines = {
    "local g, image, other, quad, batch, font, large, a, b, shader = love.graphics, ...",
    "local out, carried = {}, 1",
    "for i = 1, 150 do",
    "g.push()",
  }
  for _ = 1, random:random(4, 12) do lines[#lines + 1] = statement() end
  lines[#lines + 1] = filled(pick(drawings))
  -- The compiler would drop a value that nothing uses.
  for index = 3, #variables do
    lines[#lines + 1] = ("out[#out + 1] = %s - %s"):format(expression(0), variables[index])
  end
  lines[#lines + 1] = "g.pop() end g.draw(batch) out[#out + 1] = carried return out"
  return table.concat(lines, "\n")
end
