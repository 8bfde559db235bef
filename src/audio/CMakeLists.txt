coinop_module(audio USES core LIBRARIES openal alsa
  ogg_vorbis opus flac dr_mp3 openmpt)
target_compile_definitions(coinop_audio PRIVATE AL_ALEXT_PROTOTYPES)
