include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

# utfcpp is only headers. The name of its CMake target differs between versions, and some systems install none.
find_path(COINOP_UTFCPP utf8.h REQUIRED PATH_SUFFIXES utf8cpp DOC "The folder of utfcpp's headers")

find_file(COINOP_DEFAULT_FONT Vera.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/ttf-bitstream-vera bitstream-vera-sans-fonts bitstream-vera TTF truetype
  DOC "Bitstream Vera Sans, embedded as the default font")

if(COINOP_GAMES OR COINOP_TESTS)
  pkg_check_modules(luajit REQUIRED IMPORTED_TARGET GLOBAL luajit)
endif()
