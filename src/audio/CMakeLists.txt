coinop_module(audio USES core platform LIBRARIES sdl2 ogg_vorbis opus flac dr_mp3)
if(NOT EMSCRIPTEN)
  target_link_libraries(coinop_audio PRIVATE coinop_openmpt)
  return()
endif()

# libopenmpt would be a third of a page's download, so only a program that links coinop_with_trackers has it, and
# likewise for Opus. Each replaces a weak function, which the linker does only if it is made to take the whole library.
coinop_module(trackers FOLDERS none USES core LIBRARIES openmpt)
target_sources(coinop_trackers PRIVATE codecs/native/tracker_module.cpp)
coinop_library(with_trackers "" USES "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_NAME:coinop_trackers>>")
coinop_module(opus_codec FOLDERS none USES audio LIBRARIES ogg_vorbis opus)
target_sources(coinop_opus_codec PRIVATE codecs/native/opus.cpp)
coinop_library(with_opus "" USES "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_NAME:coinop_opus_codec>>")
