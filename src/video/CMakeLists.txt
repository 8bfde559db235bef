coinop_module(video USES core LIBRARIES ogg_vorbis theora)
