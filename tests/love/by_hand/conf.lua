function love.conf(config)
  config.window.title, config.window.width, config.window.height, config.window.resizable = "By hand", 320, 200, true
end
