local m = love.math

test("a seed gives LÖVE's sequence", function()
  local generator = m.newRandomGenerator(42)
  same({ generator:getState(), generator:random() }, { "0x0f3db82f1e7b6f7a", 0.62370653666911746 })
  same({ generator:randomNormal(), generator:randomNormal(2, 10), generator:randomNormal() },
    { -1.8340537429313806, 10.721925528228445, -0.32952282316140069 }, 1e-12)
  generator:setState("0x0f3db82f1e7b6f7a")
  same(generator:randomNormal(), 1.2429081286542556, 1e-12)
  generator:setSeed(42)
  m.setRandomSeed(42)
  local function draws(random) return { random(10), random(5, 10), random(2.5, 7.5), random(0), random(10, 1) } end
  same(draws(m.random), { 7, 9, 3.5, 1, 6 })
  same(draws(function(...) return generator:random(...) end), { 7, 9, 3.5, 1, 6 })
  same({ m.getRandomState(), m.randomNormal(), m.getRandomSeed() },
    { generator:getState(), generator:randomNormal(), 42, 0 })
end)

test("seeds and states", function()
  same(m.newRandomGenerator():getState(), "0x0c2ea4bab1fa6908")
  same(m.newRandomGenerator(0):getState(), "0x77cfa1eef01bca90")
  same({ m.newRandomGenerator(-1):getSeed() }, { 2 ^ 32 - 1, 2 ^ 32 - 1 })
  same({ m.newRandomGenerator(2 ^ 40 + 5, 2 ^ 33 + 7):getSeed() }, { 5, 7 })
  fails("invalid random seed", m.setRandomSeed, 0 / 0)
  fails("Invalid random state: 12", m.setRandomState, "12")
  fails("number expected", m.random, {})
end)

test("noise", function()
  same({ m.noise(0.3), m.noise(0.3, 1.7), m.noise(0.3, 1.7, 2.2), m.noise(0.3, 1.7, 2.2, -4.6), m.noise(1, 2, 3) },
    { 0.8156924, 0.7090567, 0.3728220, 0.2982468, 0.5 }, 1e-6)
  local sums = { 0, 0, 0, 0 }
  for step = -2000, 2000 do
    local point = { step * 0.173, step * -0.311 + 0.4, step * 0.097, step * 0.59 }
    for dimensions = 1, 4 do
      sums[dimensions] = sums[dimensions] + (m.noise(unpack(point, 1, dimensions)) - 0.5) * (step % 7)
    end
  end
  same(sums, { -3.86677, -10.38486, 25.65970, 59.46532 }, 1e-3)
end)

test("colours", function()
  same({ m.colorToBytes(0.5, 2, -1) }, { 128, 255, 0 })
  same({ m.colorFromBytes({ 127.6, 300, -1, 51 }) }, { 128 / 255, 1, 0, 0.2 })
  same({ m.gammaToLinear({ 0.5, 0.01, 2, 0.3 }) }, { 0.2140411, 0.000774, 1, 0.3 }, 1e-6)
  same({ m.linearToGamma(0.5, 0.001) }, { 0.7353569, 0.01292 }, 1e-6)
end)

test("polygons", function()
  same({ m.isConvex(0, 0, 1, 0, 1, 1), m.isConvex(0, 0, 1, 1), m.isConvex({ 0, 0, 4, 0, 1, 1, 0, 4 }) },
    { true, false, false })
  same(m.triangulate(0, 0, 1, 1, 1, 0), { { 0, 0, 1, 1, 1, 0 } })
  same(m.triangulate(0, 0, 0, 1, 1, 1, 1, 0), { { 1, 1, 0, 1, 0, 0 }, { 1, 1, 0, 0, 1, 0 } })
  same(m.triangulate({ 0, 0, 4, 0, 4, 4, 2, 1, 0, 4 }),
    { { 4, 0, 4, 4, 2, 1 }, { 2, 1, 0, 4, 0, 0 }, { 2, 1, 0, 0, 4, 0 } })
  same(m.triangulate(0, 0, 1, 0, 2, 0, 1, 1), { { 0, 0, 1, 0, 2, 0 }, { 0, 0, 2, 0, 1, 1 } })
  fails("Cannot triangulate polygon.", m.triangulate, 0, 0, 0, 4, 2, 5, 4, 2, 0, 1)
  fails("Need at least 3 vertices", m.triangulate, 0, 0, 1, 0)
end)

test("a curve's points", function()
  local curve = m.newBezierCurve(0, 0, 10, 20, 30, 0)
  same({ curve:getDegree(), curve:evaluate(0.3) }, { 2, 6.9, 8.4 }, 1e-5)
  same({ curve:render(1), #curve:render() }, { { 0, 0, 5, 10, 12.5, 10, 20, 10, 30, 0 }, 130 })
  same(curve:renderSegment(0.3, 0.6, 2), { 5.625, 7.5, 8.75, 10, 12.5, 10 })
  same(curve:getSegment(0.2, 0.7):render(0), { 4.4, 6.4, 10.4, 12.4, 18.9, 8.4 }, 1e-5)
  same(curve:getDerivative():render(0), { 20, 40, 40, -40 })
  fails("must be between 0 and 1", curve.evaluate, curve, 2)
end)

test("changing a curve", function()
  local curve = m.newBezierCurve({ 0, 0, 10, 20, 30, 0 })
  same({ curve:getControlPoint(0), curve:getControlPoint(-1), curve:getControlPoint(-5) }, { 0, 30, 10, 20 })
  curve:insertControlPoint(1, 1)
  curve:insertControlPoint(3, 3, 5)
  curve:removeControlPoint(1)
  curve:setControlPoint(-2, 4, 4)
  same(curve:render(0), { 10, 20, 1, 1, 4, 4, 3, 3 })
  curve:translate(1, 0)
  curve:scale(2, 1, 0)
  curve:rotate(math.pi / 2, 1, 0)
  same({ curve:getControlPointCount(), curve:getControlPoint(1) }, { 4, -39, 20 }, 1e-4)
  local empty = m.newBezierCurve({})
  fails("Curve contains no control points.", empty.getControlPoint, empty, 1)
  fails("Not enough control points", empty.render, empty)
end)

test("a Transform's steps", function()
  local placed = m.newTransform(10, 20, 0.5, 2, 3, 4, 5, 0.1, 0.2)
  local stepped = m.newTransform():translate(10, 20):rotate(0.5):scale(2, 3):shear(0.1, 0.2):translate(-4, -5)
  same({ placed:getMatrix() }, { stepped:getMatrix() }, 1e-5)
  same({ placed:inverseTransformPoint(placed:transformPoint(7, 8)) }, { 7, 8 }, 1e-4)
  same({ (placed * placed:inverse()):getMatrix() }, { placed:clone():reset():getMatrix() }, 1e-5)
  same({ m.newTransform(1, 2):apply(placed:setTransformation(0, 0, 0, 2)):transformPoint(3, 4) }, { 7, 10 })
end)

test("a Transform's matrix", function()
  local rows = { 1, 0, 0, 5, 0, 2, 0, 6, 0, 3, 4, 7, 0, 0, 0, 1 }
  local transform = m.newTransform()
  same({ transform:isAffine2DTransform(), transform:setMatrix(unpack(rows)):isAffine2DTransform() }, { true, false })
  same({ transform:setMatrix("row", rows):transformPoint(1, 1) }, { 6, 8 })
  transform:setMatrix("column", { { 1, 0, 0, 0 }, { 0, 2, 3, 0 }, { 0, 0, 4, 0 }, { 5, 6, 7, 1 } })
  same({ transform:getMatrix() }, rows)
  same({ (transform:inverse() * transform):getMatrix() }, { m.newTransform():getMatrix() }, 1e-6)
end)

coinop_test("endless work is refused", function()
  local curve = m.newBezierCurve(0, 0, 1, 1)
  fails("too great", curve.render, curve, 40)
  same(curve:renderSegment(-1e30, 0 / 0), {})
  local many = {}
  for index = 1, 40000 do
    many[index] = index
  end
  fails("at most 4096", m.newBezierCurve, many)
  fails("more than 16384", m.triangulate, many)
end)
