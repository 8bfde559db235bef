function love.conf(t) t.window.width, t.window.height, t.window.vsync = 160, 120, 0 end
