require("love").conf = function(config) config.modules.graphics = false end
