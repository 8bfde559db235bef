# Makes a target, coinop_NAME, for each third-party library. There are three kinds of build:
#
#   the usual one             compiles the libraries that decide a run's bits, and takes the rest from the system
#   COINOP_STATIC             compiles them all, for a program that runs where none is installed
#   COINOP_SYSTEM_LIBRARIES   compiles none; the usual build becomes this if it cannot get its sources
include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake)

# Adds a library to the CMake package, unless only the Lua runtime or the tests use it.
function(coinop_export_library name)
  if(NOT name MATCHES "^(lua|theora|gtest)")
    set_property(GLOBAL APPEND PROPERTY COINOP_LIBRARIES coinop_${name})
  endif()
endfunction()

# coinop_library(NAME FOLDER [SOURCES glob...] [EXCLUDE regex] [INCLUDES folder...] [PRIVATE_INCLUDES folder...]
#                [DEFINES ...] [PRIVATE_DEFINES ...] [OPTIONS ...] [USES target...])
#
# Compiles a library from the source in FOLDER, to which the other paths are relative. The libraries' own build systems
# are not used, because their tests of the system would take longer than compiling, and differ from machine to machine.
function(coinop_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "EXCLUDE"
    "SOURCES;INCLUDES;PRIVATE_INCLUDES;DEFINES;PRIVATE_DEFINES;OPTIONS;USES")
  foreach(list arg_SOURCES arg_INCLUDES arg_PRIVATE_INCLUDES)
    list(TRANSFORM ${list} PREPEND "${folder}/" REGEX "^[^/]")
  endforeach()
  set(target coinop_${name})
  if(arg_SOURCES)
    set(scope PUBLIC)
    file(GLOB sources ${arg_SOURCES})
    if(arg_EXCLUDE)
      list(FILTER sources EXCLUDE REGEX "/(${arg_EXCLUDE})\\.c(pp)?$")
    endif()
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PRIVATE ${arg_PRIVATE_INCLUDES})
    target_compile_definitions(${target} PRIVATE NDEBUG ${arg_PRIVATE_DEFINES})
    # A library is optimised in every kind of build. Its assertions do not name the folder that it was built in.
    target_compile_options(${target} PRIVATE -O2 -g0 ${COINOP_ARITHMETIC} -fno-sanitize=all -w
      -ffile-prefix-map=${folder}=${name} ${arg_OPTIONS} ${library_options})
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD_BATCH_SIZE 0)
    coinop_use_ccache(${target})
    coinop_optimise_for_web(${target})
  else()
    set(scope INTERFACE)
    add_library(${target} INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM ${scope} "$<BUILD_INTERFACE:${arg_INCLUDES}>")
  target_compile_definitions(${target} ${scope} ${arg_DEFINES})
  target_link_libraries(${target} ${scope} ${arg_USES})
  coinop_export_library(${name})
endfunction()

# coinop_system_library(NAME PACKAGE MODULE_OR_TARGET), where PACKAGE is PkgConfig or the name of a CMake package.
# Takes a library from the system, unless it has been built from source.
function(coinop_system_library name package item)
  if(TARGET coinop_${name})
    return()
  endif()
  if(package STREQUAL PkgConfig)
    set(find "pkg_check_modules(${item} REQUIRED IMPORTED_TARGET GLOBAL ${item})")
    set(item PkgConfig::${item})
  else()
    set(find "find_package(${package} REQUIRED GLOBAL)")
  endif()
  cmake_language(EVAL CODE "${find}")
  coinop_library(${name} "" USES ${item})
  if(NOT name MATCHES "^(lua|theora)")
    set_property(GLOBAL APPEND_STRING PROPERTY COINOP_FIND_COMMANDS "${find}\n")
  endif()
endfunction()

# A fused multiply-add rounds differently, and ARM64's `char` is unsigned unless it is told otherwise.
set(COINOP_ARITHMETIC -ffp-contract=off -fsigned-char)

set(missing_sources "")
if(COINOP_STATIC)
  set(COINOP_SYSTEM_LIBRARIES OFF)
endif()
if(NOT COINOP_SYSTEM_LIBRARIES)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries/pinned_sources.cmake)
endif()
if(COINOP_STATIC)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries/static_sources.cmake)
endif()
list(JOIN missing_sources ", " missing_sources)
if(missing_sources)
  set(missing_sources "These source archives could not be downloaded: ${missing_sources}. Put them in "
    "${COINOP_DOWNLOADS}, or name a Debian mirror with -DCOINOP_MIRRORS=ADDRESS/, and configure again.\n")
endif()
if(missing_sources AND COINOP_STATIC)
  message(FATAL_ERROR ${missing_sources})
elseif(missing_sources OR COINOP_SYSTEM_LIBRARIES OR NOT (CMAKE_SIZEOF_VOID_P EQUAL 8 OR EMSCRIPTEN))
  set(COINOP_PINNED 0)
  message(WARNING ${missing_sources} "Coinop will use the system's maths, Box2D, LuaJIT, text and sound libraries. "
    "Its recordings may not match those of any other build, a Lua game's may not match even in this one, and it will "
    "not play MP3 files.")
else()
  set(COINOP_PINNED 1)
endif()

if(COINOP_STATIC)
  set(library_options ${COINOP_UNPINNED_OPTIONS})
  include(${CMAKE_CURRENT_LIST_DIR}/libraries/static.cmake)
  unset(library_options)
else()
  find_package(PkgConfig REQUIRED)
  set_property(GLOBAL PROPERTY COINOP_FIND_COMMANDS "find_package(PkgConfig REQUIRED)\n")
endif()
if(COINOP_PINNED)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries/pinned.cmake)
endif()
if(NOT COINOP_STATIC)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries/system.cmake)
endif()

# utfcpp is only headers, and the name of its CMake target differs between versions. Like the font, it is the same for
# every target, so a cross build takes it from this machine.
find_path(COINOP_UTFCPP utf8.h REQUIRED PATHS /usr/include /usr/local/include PATH_SUFFIXES utf8cpp
  NO_CMAKE_FIND_ROOT_PATH DOC "The folder of utfcpp's headers")
find_file(COINOP_DEFAULT_FONT Vera.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/ttf-bitstream-vera bitstream-vera-sans-fonts bitstream-vera TTF truetype
  NO_CMAKE_FIND_ROOT_PATH DOC "Bitstream Vera Sans, embedded as the default font")
