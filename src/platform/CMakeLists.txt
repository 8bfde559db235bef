coinop_module(platform USES core LIBRARIES PkgConfig::sdl2)
