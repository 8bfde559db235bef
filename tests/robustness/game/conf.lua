function love.conf(t)
  t.version = "11.4"
  t.window.width, t.window.height = 16, 16
end
