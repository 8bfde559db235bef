function love.conf(t)
  t.version = "11.4"
  t.identity = "NEW_GAME" -- the folder for saves
  t.window.title = "NEW_GAME"
  t.window.width, t.window.height = 640, 480
end
