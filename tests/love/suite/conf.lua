function love.conf(config)
  config.identity = "coinop-suite"
  config.gammacorrect = arg[#arg] == "gamma"
  config.window.width, config.window.height = 160, 120
end
