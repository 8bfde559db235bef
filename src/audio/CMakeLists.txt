coinop_module(audio USES core platform LIBRARIES sdl2 ogg_vorbis opus flac dr_mp3 openmpt)
