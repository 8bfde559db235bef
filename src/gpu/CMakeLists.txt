coinop_module(gpu USES image LIBRARIES sdl2)
