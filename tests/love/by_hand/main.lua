-- Prints what play_by_hand.sh does to it.
io.stdout:setvbuf("line")

local marks, sound = {}, love.audio.newSource(love.sound.newSoundData(9000))
local is_sounding = false
math.randomseed(os.time())

function love.update()
  marks[{}] = math.random(200)
  if is_sounding and not sound:isPlaying() then print("the sound has ended at " .. os.date() .. " " .. os.clock()) end
  is_sounding = sound:isPlaying()
end

function love.draw()
  for _, height in pairs(marks) do
    love.graphics.points(love.mouse.getX(), height)
  end
end

function love.resize(width, height) print("resize " .. width .. " " .. height) end
function love.textinput(text) print("text " .. text) return sound:play() end
function love.mousepressed(x, y, button) print("click " .. x .. " " .. y .. " " .. button) end
function love.wheelmoved(_, y) print("wheel " .. y) end
function love.focus(has_focus) print("focus " .. tostring(has_focus)) end

function love.keypressed(key, scancode)
  if key == "m" then love.window.setMode(200, 100) end
  if key == "escape" then love.event.quit() end
  print("key " .. key .. " " .. scancode)
end
