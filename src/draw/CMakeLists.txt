coinop_module(draw FOLDERS . ../gpu ../text USES image LIBRARIES PkgConfig::epoxy PkgConfig::freetype2)
# GCC pairs up arguments by way of the stack, which stalls the processor and doubles the cost of a sprite.
target_compile_options(coinop_draw PRIVATE -fno-tree-slp-vectorize)

file(READ ${COINOP_DEFAULT_FONT} font_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," font_bytes ${font_bytes})
file(CONFIGURE OUTPUT generated/default_font.inc CONTENT "${font_bytes}\n")
target_include_directories(coinop_draw PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
