# What coinop::coinop links. The package's configuration reads this too.
find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
foreach(library sdl2 epoxy freetype2 libpng libjpeg stb openal alsa sndfile vorbisfile flac libmpg123 libopenmpt
    libzip zlib libzstd liblz4 pugixml libxxhash nettle)
  pkg_check_modules(${library} REQUIRED IMPORTED_TARGET GLOBAL ${library})
endforeach()
