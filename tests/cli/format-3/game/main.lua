-- It uses each kind of entry that format 3 added.
local fs = love.filesystem
local function content(name)
  local file = io.open(name)
  return file and file:read("*a")
end
print(fs.read("slot"), content("notes.txt"), content("absent.txt"), fs.read("best.txt"), os.getenv("COLOUR"))
print(os.date("%H:%M %z"), love.window.getDesktopDimensions())
io.open(fs.getSource() .. "/best.txt", "w"):close()
love.thread.newThread("for _ = 1, 1e8 do end\nlove.thread.getChannel('done'):push(true)"):start()

local frame = 0
function love.update()
  frame = frame + 1
  if love.thread.getChannel("done"):pop() then print("loaded in frame", frame) end
end
function love.draw() love.graphics.circle("fill", frame, 9, 9) end
