coinop_module(audio USES core LIBRARIES openal alsa
  sndfile ogg_vorbis flac mpg123 openmpt)
target_compile_definitions(coinop_audio PRIVATE AL_ALEXT_PROTOTYPES)
