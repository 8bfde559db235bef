-- What Lua's `io` and `os` take from the C library. The answers are glibc's, and must be the same on Windows.

local folder = love.filesystem.getSaveDirectory() .. "/c/"
love.filesystem.createDirectory("c")

local function write(name, bytes, mode)
  local file = assert(io.open(folder .. name, mode or "w"))
  file:write(bytes)
  file:close()
end

local function read(name)
  local file = assert(io.open(folder .. name))
  return file:read("*a"), file:close() and nil
end

test("a file keeps every byte without the mode b", function()
  write("Игра 游戏", "a\nb\r\n\26c")
  write("Игра 游戏", "\n", "a")
  same({ read("Игра 游戏"), (love.filesystem.read("c/Игра 游戏")) }, { "a\nb\r\n\26c\n", "a\nb\r\n\26c\n" })
  local lines = {}
  for line in io.lines(folder .. "Игра 游戏") do
    lines[#lines + 1] = line
  end
  same(lines, { "a", "b\r", "\26c" })
end)

test("each mode starts and writes where it should", function()
  write("modes", "something long")
  write("modes", "12345")
  write("modes", "ab", "r+")
  local file = assert(io.open(folder .. "modes", "a+"))
  same(file:read(2), "ab")
  file:seek("set")
  file:write("c")
  file:close()
  file = assert(io.open(folder .. "modes", "a"))
  same({ file:seek(), file:close(), (read("modes")) }, { 6, true, "ab345c" })
end)

test("a file that is open can be replaced and removed", function()
  write("old", "old")
  write("new", "new")
  local held = assert(io.open(folder .. "old"))
  same({ os.rename(folder .. "new", folder .. "old"), (read("old")) }, { true, "new" })
  same({ held:read("*a"), held:close() }, { "old", true })
  held = assert(io.open(folder .. "old"))
  same({ love.filesystem.write("c/old", "newer"), (read("old")) }, { true, "newer" })
  held:close()
  held = assert(io.open(folder .. "old"))
  same({ os.remove(folder .. "old"), held:read(5), held:close() }, { true, "newer", true })
end)

test("a folder can be opened to read, renamed to itself and removed", function()
  love.filesystem.createDirectory("c/empty")
  local empty = folder .. "empty"
  same(assert(io.open(empty)):close(), true)
  same({ io.open(empty, "w") }, { nil, empty .. ": Is a directory", 21 })
  same({ os.rename(empty, empty), os.remove(empty) }, { true, true })
  same({ os.rename(empty, empty) }, { nil, empty .. ": No such file or directory", 2 })
end)

test("a missing file has the same message", function()
  for _, name in ipairs({ folder .. "none", folder .. "no/ne", "no?ne", "caf\233" }) do
    same({ io.open(name) }, { nil, name .. ": No such file or directory", 2 })
  end
end)

test("temporary files and the null device", function()
  local file = io.tmpfile()
  same({ file:write("1.5e3\n0x10") and file:seek("set"), file:read("*n", "*n") }, { 0, 1500, 16 })
  file:close()
  local name = os.tmpname()
  same({ assert(io.open(name, "w")):close(), os.remove(name) }, { true, true })
  same(assert(io.open("/dev/null", "w")):close(), true)
end)

test("every conversion of a date", function()
  local moment = 1609654509 -- a Sunday in the last week of the year before
  for pattern, text in pairs({
    ["%a %A %b %B %h"] = "Sun Sunday Jan January Jan",
    ["%c|%x|%X|%D|%F"] = "Sun Jan  3 06:15:09 2021|01/03/21|06:15:09|01/03/21|2021-01-03",
    ["%r|%R|%T|%p%P"] = "06:15:09 AM|06:15|06:15:09|AMam",
    ["%C %y %Y %g %G %j %m %d %e"] = "20 21 2021 20 2020 003 01 03  3",
    ["%H %I %k %l %M %S"] = "06 06  6  6 15 09",
    ["%u %w %U %V %W"] = "7 0 01 53 00",
    ["%z %Z %% %n%t"] = "+0000 GMT % \n\t",
    ["%-d %_m %0e %^a %#p %5d %7B %Ey %Od"] = "3  1 03 SUN am 00003 January 21 03",
    ["%Q é %"] = "%Q é %",
  }) do
    same(os.date("!" .. pattern, moment), text)
  end
end)

test("dates before 1970 and after 3000", function()
  same(os.date("!%F %T %a %j", -1), "1969-12-31 23:59:59 Wed 365")
  same(os.date("!%F %a", -12219292800), "1582-10-15 Fri")
  same(os.date("!*t", 253402300799),
    { year = 9999, month = 12, day = 31, hour = 23, min = 59, sec = 59, wday = 6, yday = 365, isdst = false })
  same(os.date("!%F", 2 ^ 62), nil)
end)

test("local time goes there and back", function()
  local moment = os.time({ year = 2024, month = 2, day = 30, hour = 13 })
  same(os.date("%F %T %z", moment):match("^(.*) [+-]%d%d%d%d$"), "2024-03-01 13:00:00")
end)
