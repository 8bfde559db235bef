coinop_module(text USES gpu LIBRARIES freetype)

# The default font is built into the library.
file(READ ${COINOP_DEFAULT_FONT} font_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," font_bytes ${font_bytes})
file(CONFIGURE OUTPUT generated/default_font.inc CONTENT "${font_bytes}\n")
target_include_directories(coinop_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
