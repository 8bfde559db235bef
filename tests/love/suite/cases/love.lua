coinop_test("the version is 11.5", function()
  same({ love.getVersion() }, { 11, 5, 0, "Mysterious Mysteries" })
  same({ love.isVersionCompatible("11.4"), love.isVersionCompatible("11.5") }, { true, true })
end)

test("every release of 11 is compatible", function()
  same({ love.isVersionCompatible("11.0"), love.isVersionCompatible(11, 3, 0) }, { true, true })
  same({ love.isVersionCompatible("0.10.2"), love.isVersionCompatible(12, 0, 0) }, { false, false })
end)

test("require gives the modules that love holds", function()
  assert(require("love") == love and require("love.graphics") == love.graphics)
end)
