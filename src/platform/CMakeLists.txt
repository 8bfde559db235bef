coinop_module(platform USES core LIBRARIES sdl2)
