# A module may use those listed above it. The tests link each one whole against its USES alone, so a call in the
# wrong direction fails to link.
coinop_module(core LIBRARIES PkgConfig::libxxhash nlohmann_json::nlohmann_json)
coinop_module(files USES core LIBRARIES PkgConfig::physfs PkgConfig::libzip PkgConfig::zlib PkgConfig::nettle)
coinop_module(platform USES core LIBRARIES PkgConfig::sdl2)
coinop_module(input USES core)
coinop_module(graphics USES core
  LIBRARIES PkgConfig::epoxy PkgConfig::freetype2 PkgConfig::libpng PkgConfig::libjpeg PkgConfig::stb PkgConfig::sdl2)
coinop_module(audio USES core LIBRARIES PkgConfig::openal PkgConfig::alsa
  PkgConfig::sndfile PkgConfig::vorbisfile PkgConfig::flac PkgConfig::libmpg123 PkgConfig::libopenmpt)
coinop_module(collision USES core graphics)
coinop_module(physics USES collision LIBRARIES box2d::box2d)
coinop_module(runtime USES files platform input graphics audio LIBRARIES CLI11::CLI11 PkgConfig::libzstd)
coinop_module(driver USES runtime)
coinop_module(maps USES runtime LIBRARIES PkgConfig::pugixml PkgConfig::libzstd)
coinop_module(kit USES runtime maps collision)

target_include_directories(coinop_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(coinop_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, so a game would not repeat from one processor to the next.
target_compile_options(coinop_core PUBLIC -ffp-contract=off)
target_compile_definitions(coinop_runtime PRIVATE COINOP_VERSION="${PROJECT_VERSION}")
# GCC pairs up arguments by way of the stack, which stalls the processor and doubles the cost of a sprite.
target_compile_options(coinop_graphics PRIVATE -fno-tree-slp-vectorize)
target_compile_options(coinop_collision PRIVATE -fno-tree-slp-vectorize)
target_compile_definitions(coinop_audio PRIVATE AL_ALEXT_PROTOTYPES)

file(READ ${COINOP_DEFAULT_FONT} font_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," font_bytes ${font_bytes})
file(CONFIGURE OUTPUT generated/default_font.inc CONTENT "${font_bytes}\n")
target_include_directories(coinop_graphics PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_library(coinop INTERFACE)
add_library(coinop::coinop ALIAS coinop)
target_link_libraries(coinop INTERFACE coinop_kit coinop_physics coinop_driver)
