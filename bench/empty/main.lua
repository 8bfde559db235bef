-- An empty game. It says when its first frame has been shown, and quits.
local updates = 0

function love.update()
  updates = updates + 1
  if updates == 2 then
    print("shown")
    io.stdout:flush()
    love.event.quit()
  end
end
