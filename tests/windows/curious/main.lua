-- Asks the machine all that it can through paths, variables, commands and dates, and prints and draws the answers.

local fs, lines = love.filesystem, {}

local function note(what, ...)
  local values = { ... }
  for index = 1, select("#", ...) do
    values[index] = tostring(values[index])
  end
  lines[#lines + 1] = what .. ": " .. table.concat(values, " ")
  print(lines[#lines])
end

local function read(path)
  local file, message = io.open(path)
  if not file then return message end
  return file:read("*a"), file:close()
end

local function write(path, text)
  local file = assert(io.open(path, "w"))
  file:write(text)
  return file:close()
end

local slash, saves = package.config:sub(1, 1), fs.getSaveDirectory()
note("system", love.system.getOS(), love._os, slash, arg[1])
note("paths", saves, fs.getSource(), fs.getSourceBaseDirectory(), fs.getUserDirectory(), fs.getWorkingDirectory())
note("a save", fs.read("Slot"), read(saves .. slash .. "Slot"), fs.getInfo("Slot").modtime)
note("another case", fs.getInfo("slot") ~= nil, fs.getInfo("MAIN.lua") ~= nil)
note("a new save", write(saves .. "/new", "through io"), write(saves .. "/moved", "old"))
note("renamed", os.rename(saves .. "/new", saves .. "/moved"), read(saves .. "/new"))
for _, name in ipairs({ "b", "Z", "é", "_" }) do
  fs.write(name, "return ...")
end
note("listed", unpack(fs.getDirectoryItems("")))
note("loaded", loadfile(saves .. "/b") ~= nil)
fs.createDirectory("mods")
fs.write("mods/extra.lua", "return 'a module among the saves'")
package.path = saves .. "/mods/?.lua"
note("required", require("extra"), package.searchpath("extra", package.path))

local beside = fs.getSource() .. slash .. "beside.txt"
note("beside", read(beside), write(beside, "changed\n"), read(beside), fs.read("beside.txt"))
local elsewhere = os.getenv("ELSEWHERE") .. slash
note("elsewhere", elsewhere, read(elsewhere .. "note.txt"), read(elsewhere .. "none.txt"))
local other = elsewhere .. "note.txt"
note("written", write(other, "a\nb"), read(other), os.remove(other))

local temporary = os.tmpname()
note("temporary", temporary, write(temporary, "from a command"))
local command = slash == "/" and "cat '%s'" or 'type "%s"'
local output = io.popen(command:format(temporary)):read("*a")
note("command", output)
note("random", io.open("/dev/urandom"):read(4):byte(1, 4))
note("dates", os.date(), os.date("%F %T %e %z"), os.date("%M:%S", -5), os.time({ year = 1900, month = 1, day = 1 }))

function love.draw() love.graphics.print(table.concat(lines, "\n")) end
