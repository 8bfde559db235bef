-- Faults of LuaJIT that cmake/patches mends. Each loop runs long enough to be compiled.

test("an error handler gets the message of a stack overflow", function()
  for locals = 1, 40 do
    local overflow = loadstring("local function f() local " .. ("a, "):rep(locals) .. "b return 1 + f() end f()")
    local _, message = xpcall(overflow, function(text) return debug.traceback(text) end)
    same(message:match("stack overflow") or message, "stack overflow")
  end
end)

test("a table whose metatable was set to nil can leave a loop", function()
  local kept = {}
  for index = 1, 2000 do
    local made = setmetatable({}, nil)
    if index > 100 and index % 2 == 0 then kept[#kept + 1] = made end
  end
  collectgarbage()
  for _, each in ipairs(kept) do
    same(getmetatable(each), nil)
  end
end)

test("%g keeps every digit", function()
  same({ ("%9.14g"):format(2 ^ -219), ("%9.14g"):format(2 ^ 745) }, { "1.18694596822e-66", "1.850745787979e+224" })
end)
