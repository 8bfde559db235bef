function love.conf(config)
  config.identity = "coinop-sweep"
  config.window.width, config.window.height = 32, 32
end
