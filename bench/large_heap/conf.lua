function love.conf(config)
  config.window, config.modules.graphics, config.modules.audio = nil, false, false
end
