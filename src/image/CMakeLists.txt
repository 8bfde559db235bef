coinop_module(image USES core LIBRARIES PkgConfig::libpng PkgConfig::libjpeg PkgConfig::stb PkgConfig::sdl2)
