# Builds the libraries of pinned_sources.cmake.
include(${CMAKE_CURRENT_LIST_DIR}/maths.cmake)

# Box2D's assertions stay on, so that a misuse that Coinop fails to catch stops the game instead of corrupting memory.
coinop_library(box2d ${box2d_source} SOURCES src/*/*.cpp INCLUDES include PRIVATE_INCLUDES src OPTIONS -UNDEBUG)
set_target_properties(coinop_box2d PROPERTIES UNITY_BUILD ON)

# Each of FreeType's modules has one file that includes the others.
set(files base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftsystem
  gzip/ftgzip lzw/ftlzw winfonts/winfnt)
foreach(module autofit bdf cff pcf psaux pshinter psnames raster sfnt smooth svg truetype)
  list(APPEND files ${module}/${module})
endforeach()
list(TRANSFORM files REPLACE ".+" "src/\\0.c")
# Distance fields, and the formats of PostScript printers and set-top boxes, would only add to a page's download.
file(STRINGS ${freetype_source}/include/freetype/config/ftmodule.h drivers REGEX "^FT_USE_MODULE")
list(FILTER drivers EXCLUDE REGEX " (t1|t1cid|t42|pfr)_driver|_sdf_")
list(JOIN drivers "\n" drivers)
file(CONFIGURE OUTPUT ${freetype_source}/include/used_modules.h CONTENT "@drivers@\n")
coinop_library(freetype ${freetype_source} SOURCES ${files} INCLUDES include USES coinop_zlib
  PRIVATE_DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H="used_modules.h")

# This is OpenType shaping alone. FreeType reads the glyphs, so HarfBuzz's own code for that is left out. It sorts with
# its own code, because the C libraries order ties differently. The symbols of this library and the next are hidden,
# because a desktop's window decorations may load the system's copies.
set(text_options -Os -fno-exceptions -fno-rtti -fvisibility=hidden)
coinop_library(harfbuzz ${harfbuzz_source} SOURCES src/harfbuzz.cc INCLUDES src OPTIONS ${text_options}
  PRIVATE_DEFINES HB_LEAN HB_NO_AAT HB_NO_BORING_EXPANSION HB_NO_FALLBACK_SHAPE HB_NO_MT HB_NO_OT_FONT
  HB_NO_PRAGMA_GCC_DIAGNOSTIC HB_NO_UCD_UNASSIGNED HB_USE_INTERNAL_QSORT)

# ubidi_setPara calls these two functions, and their own files need much of the rest of ICU. It calls the second only in
# a mode that Coinop never sets.
file(CONFIGURE OUTPUT ${icu_source}/source/common/stand_ins.cpp CONTENT [[
#include <string>
#include "unicode/ubidi.h"
#include "unicode/ustring.h"
int32_t u_strlen(const UChar* text) { return std::char_traits<UChar>::length(text); }
int32_t ubidi_writeReordered(UBiDi*, UChar*, int32_t, uint16_t, UErrorCode* error) {
  *error = U_UNSUPPORTED_ERROR;
  return 0;
}
]])
coinop_library(icu_bidi ${icu_source}/source/common INCLUDES . OPTIONS ${text_options}
  SOURCES cmemory.cpp stand_ins.cpp ubidi.cpp ubidi_props.cpp ubidiln.cpp utf_impl.cpp utrie2.cpp
  DEFINES U_STATIC_IMPLEMENTATION PRIVATE_DEFINES U_COMMON_IMPLEMENTATION)

block()
  set(INCLUDE_STDINT_H 1)
  set(INCLUDE_INTTYPES_H 0)
  set(INCLUDE_SYS_TYPES_H 0)
  foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
  endforeach()
  configure_file(${ogg_source}/include/ogg/config_types.h.in ${ogg_source}/include/ogg/config_types.h)
endblock()
coinop_library(ogg_vorbis ${vorbis_source} SOURCES ${ogg_source}/src/*.c lib/*.c EXCLUDE "barkmel|psytune|tone|vorbisenc"
  INCLUDES ${ogg_source}/include include PRIVATE_DEFINES alloca=__builtin_alloca)

# This is the decoder alone, without the SIMD code, which rounds differently on each processor.
set(files CNG LPC_* NLSF2A NLSF_decode NLSF_stabilize NLSF_unpack PLC bwexpander* code_signs dec* gain_quant
  init_decoder lin2log log2lin pitch_est_tables resampler resampler_private_* resampler_rom shell_coder sort
  stereo_MS_to_LR stereo_decode_pred sum_sqr_shift table*)
list(TRANSFORM files REPLACE ".+" "silk/\\0.c")
coinop_library(opus ${opus_source} SOURCES ${files} celt/*.c src/opus.c src/opus_decoder.c src/opus_multistream.c
  src/opus_multistream_decoder.c EXCLUDE "celt_encoder|opus_custom_demo"
  INCLUDES include PRIVATE_INCLUDES celt silk PRIVATE_DEFINES OPUS_BUILD VAR_ARRAYS HAVE_LRINTF ENABLE_HARDENING)

coinop_library(dr_mp3 ${sdl_mixer_source} INCLUDES src/codecs/dr_libs)

# Only the inspector and the console use this, so it is built to compile quickly, and not to run so.
if(NOT EMSCRIPTEN)
  coinop_library(imgui ${imgui_source} SOURCES imgui*.cpp EXCLUDE imgui_demo INCLUDES . OPTIONS -O0
    PRIVATE_DEFINES IMGUI_DISABLE_WIN32_FUNCTIONS IMGUI_DISABLE_METRICS_WINDOW)
endif()

if(COINOP_LUA)
  include(${CMAKE_CURRENT_LIST_DIR}/luajit.cmake)
  if(WIN32)
    set(others usocket)
  elseif(EMSCRIPTEN)
    # A page cannot open a socket, so only the clock, the exceptions and MIME remain.
    set(others "auxiliar|buffer|inet|io|luasocket|options|select|tcp|udp|[uw]socket")
  else()
    set(others wsocket)
  endif()
  coinop_library(luasocket ${luasocket_source} SOURCES src/*.c EXCLUDE "serial|unix[a-z]*|${others}"
    USES coinop_luajit $<$<BOOL:${WIN32}>:ws2_32>)
  set(COINOP_LUASOCKET_SCRIPTS ${luasocket_source}/src)

  # This is the decoder alone, in plain C. Only LÖVE games can play a video.
  set(files bitpack decinfo decode dequant fragment huffdec idct info internal quant state)
  list(TRANSFORM files REPLACE ".+" "lib/\\0.c")
  coinop_library(theora ${theora_source} SOURCES ${files} INCLUDES include USES coinop_ogg_vorbis)
endif()
