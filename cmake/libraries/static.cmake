# Builds the libraries of static_sources.cmake, with only the parts that Coinop uses.
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/sdl.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/zip.cmake)

coinop_library(cli11 ${cli11_source} INCLUDES include)
coinop_library(json ${json_source} INCLUDES single_include)
coinop_library(fmt ${fmt_source} SOURCES src/format.cc INCLUDES include)
coinop_library(pugixml ${pugixml_source} SOURCES src/pugixml.cpp INCLUDES src DEFINES PUGIXML_NO_XPATH)
coinop_library(xxhash ${xxhash_source} SOURCES xxhash.c INCLUDES .)
coinop_library(lz4 ${lz4_source} SOURCES lib/lz4.c lib/lz4hc.c INCLUDES lib)
coinop_library(zlib ${zlib_source} SOURCES *.c EXCLUDE "gz[a-z]+" INCLUDES .)
coinop_library(zstd ${zstd_source} SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c INCLUDES lib
  PRIVATE_DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE)

file(CONFIGURE OUTPUT ${mbedtls_source}/include/mbedtls/config.h CONTENT [[
#define MBEDTLS_BASE64_C
#define MBEDTLS_MD_C
#define MBEDTLS_MD5_C
#define MBEDTLS_SHA1_C
#define MBEDTLS_SHA256_C
#define MBEDTLS_SHA512_C
]])
coinop_library(mbedcrypto ${mbedtls_source} INCLUDES include SOURCES library/base64.c library/constant_time.c library/md.c
  library/md5.c library/platform_util.c library/sha*.c)

file(CONFIGURE OUTPUT ${stb_source}/implementation.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_TGA
#include "stb_image.h"
#include "stb_image_write.h"
]])
coinop_library(stb ${stb_source} SOURCES implementation.c INCLUDES .)

configure_file(${png_source}/scripts/pnglibconf.h.prebuilt ${png_source}/pnglibconf.h COPYONLY)
coinop_library(png ${png_source} SOURCES png*.c EXCLUDE pngtest INCLUDES . PRIVATE_DEFINES PNG_ARM_NEON_OPT=0
  USES coinop_zlib)

block()
  set(VERSION 2.1.5)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
  set(JPEG_LIB_VERSION 62)
  set(BITS_IN_JSAMPLE 8)
  set(D_ARITH_CODING_SUPPORTED 1)
  set(MEM_SRCDST_SUPPORTED 1)
  set(INLINE __inline__)
  set(THREAD_LOCAL __thread)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(header jconfig jconfigint jversion)
    configure_file(${jpeg_source}/${header}.h.in ${jpeg_source}/${header}.h)
  endforeach()
endblock()
# The excluded files are parts that other files include, or belong to the TurboJPEG API.
coinop_library(jpeg ${jpeg_source} INCLUDES . EXCLUDE "jd(col|mrg)(565|ext)|jdata[a-z]+-tj|jdatadst"
  SOURCES jd*.c jidct*.c jquant?.c jaricom.c jcomapi.c jerror.c jmemmgr.c jmemnobs.c jsimd_none.c jutils.c)

coinop_library(flac ${flac_source} SOURCES src/libFLAC/*.c INCLUDES include
  EXCLUDE "[a-z_]+_intrin_[a-z0-9]+|[a-z_]*(encoder|metadata|writer|window|helper)[a-z_]*"
  PRIVATE_INCLUDES src/libFLAC/include DEFINES FLAC__NO_DLL USES coinop_ogg_vorbis
  PRIVATE_DEFINES FLAC__HAS_OGG=1 FLAC__NO_ASM HAVE_FSEEKO HAVE_LROUND=1 HAVE_STDINT_H PACKAGE_VERSION="1.4.2")
if(WIN32)
  target_sources(coinop_flac PRIVATE ${flac_source}/src/share/win_utf8_io/win_utf8_io.c)
endif()

# This is the largest library. Compiling its files together and for size takes a fraction of the time.
coinop_library(openmpt ${openmpt_source} INCLUDES . PRIVATE_INCLUDES src common build/svn_version
  SOURCES common/*.cpp libopenmpt/*.cpp sounddsp/*.cpp soundlib/*.cpp soundlib/plugins/*.cpp soundlib/plugins/dmo/*.cpp
  EXCLUDE libopenmpt_test PRIVATE_DEFINES LIBOPENMPT_BUILD MPT_WITH_ZLIB MPT_WITH_OGG MPT_WITH_VORBIS MPT_WITH_VORBISFILE
  OPTIONS -Os -std=c++17 USES coinop_zlib coinop_ogg_vorbis)
# One of its files includes windows.h, which defines a name that later ones use.
set_target_properties(coinop_openmpt PROPERTIES UNITY_BUILD ON UNITY_BUILD_CODE_AFTER_INCLUDE "#undef interface")
# These repeat definitions that other files have.
set(files Load_dbm Load_xm SampleFormatVorbis plugins/PluginManager)
list(TRANSFORM files REPLACE ".+" "${openmpt_source}/soundlib/\\0.cpp")
set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(COINOP_TESTS)
  coinop_library(gtest ${gtest_source} SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
    googlemock/src/gmock_main.cc INCLUDES googletest/include googlemock/include PRIVATE_INCLUDES googletest googlemock
    OPTIONS -O0)
  add_library(GTest::gmock_main ALIAS coinop_gtest)
endif()
