coinop_module(image USES core LIBRARIES png jpeg stb sdl2)
