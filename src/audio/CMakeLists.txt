coinop_module(audio USES core LIBRARIES PkgConfig::openal PkgConfig::alsa
  PkgConfig::sndfile PkgConfig::vorbisfile PkgConfig::flac PkgConfig::libmpg123 PkgConfig::libopenmpt)
target_compile_definitions(coinop_audio PRIVATE AL_ALEXT_PROTOTYPES)
