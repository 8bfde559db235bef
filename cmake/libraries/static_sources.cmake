# The sources that a static build compiles besides those of pinned_sources.cmake. They are Debian 12's versions, which
# the usual build is tested with.
coinop_source(cli11 DEBIAN c/cli11/cli11_2.1.2+ds.orig.tar.xz
  SHA256 8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d
  UPSTREAM https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.1.2.tar.gz
  UPSTREAM_SHA256 26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
coinop_source(flac DEBIAN f/flac/flac_1.4.2+ds.orig.tar.xz
  SHA256 47274ac8fcb1f0e6caa91d29f943925d7a40c0a3f6357c3275773bdb1ee46638
  UPSTREAM https://downloads.xiph.org/releases/flac/flac-1.4.2.tar.xz
  UPSTREAM_SHA256 e322d58a1f48d23d9dd38f432672865f6f79e73a6f9cc5a5f57fcaa83eb5a8e4)
coinop_source(fmt DEBIAN f/fmtlib/fmtlib_9.1.0+ds1.orig.tar.gz
  SHA256 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583
  UPSTREAM https://github.com/fmtlib/fmt/archive/refs/tags/9.1.0.tar.gz
  UPSTREAM_SHA256 5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2)
coinop_source(jpeg DEBIAN libj/libjpeg-turbo/libjpeg-turbo_2.1.5.orig.tar.gz
  SHA256 254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c
  UPSTREAM https://github.com/libjpeg-turbo/libjpeg-turbo/archive/refs/tags/2.1.5.tar.gz)
coinop_source(json DEBIAN n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
  SHA256 d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273
  UPSTREAM https://github.com/nlohmann/json/archive/refs/tags/v3.11.2.tar.gz)
coinop_source(lz4 DEBIAN l/lz4/lz4_1.9.4.orig.tar.gz
  SHA256 0b0e3aa07c8c063ddf40b082bdf7e37a1562bda40a0ff5272957f3e987e0e54b
  UPSTREAM https://github.com/lz4/lz4/archive/refs/tags/v1.9.4.tar.gz)
coinop_source(mbedtls DEBIAN m/mbedtls/mbedtls_2.28.3.orig.tar.gz
  SHA256 3b4953aa55a681e084d31892d9904cc5328d6b4958ea57b90ae4b4f94ae69a8d
  UPSTREAM https://github.com/Mbed-TLS/mbedtls/archive/refs/tags/v2.28.3.tar.gz
  UPSTREAM_SHA256 bdf7c5bbdc338da3edad89b2885d4f8668f9a6fffeba6ec17a60333e36dade6f)
coinop_source(openmpt DEBIAN libo/libopenmpt/libopenmpt_0.6.9.orig.tar.gz
  SHA256 479e975abb7dc0fa9cad41bdd31f255d78d43e0726546208058d3c3fcf7b6e5a
  UPSTREAM https://lib.openmpt.org/files/libopenmpt/src/libopenmpt-0.6.9+release.autotools.tar.gz)
coinop_source(png DEBIAN libp/libpng1.6/libpng1.6_1.6.39.orig.tar.gz
  SHA256 a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441
  UPSTREAM https://github.com/glennrp/libpng/archive/refs/tags/v1.6.39.tar.gz)
coinop_source(pugixml DEBIAN p/pugixml/pugixml_1.13.orig.tar.gz
  SHA256 5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1
  UPSTREAM https://github.com/zeux/pugixml/archive/refs/tags/v1.13.tar.gz)
coinop_source(sdl DEBIAN libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz
  SHA256 b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3
  UPSTREAM https://github.com/libsdl-org/SDL/releases/download/release-2.26.5/SDL2-2.26.5.tar.gz
  UPSTREAM_SHA256 ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7)
coinop_source(stb DEBIAN libs/libstb/libstb_0.0~git20220908.8b5f1f3+ds.orig.tar.xz
  SHA256 6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8
  UPSTREAM https://github.com/nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.tar.gz
  UPSTREAM_SHA256 c47cf5abe21e1d620afccd159c23fe71dfa86eb270015a7646a4f79e9bfd5503)
coinop_source(xxhash DEBIAN x/xxhash/xxhash_0.8.1.orig.tar.gz
  SHA256 3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c
  UPSTREAM https://github.com/Cyan4973/xxHash/archive/refs/tags/v0.8.1.tar.gz)
coinop_source(zip DEBIAN libz/libzip/libzip_1.7.3.orig.tar.xz
  SHA256 a60473ffdb7b4260c08bfa19c2ccea0438edac11193c3afbbb1f17fbcf6c6132
  UPSTREAM https://libzip.org/download/libzip-1.7.3.tar.xz)
coinop_source(zlib DEBIAN z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
  SHA256 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1
  UPSTREAM https://github.com/madler/zlib/releases/download/v1.2.13/zlib-1.2.13.tar.gz
  UPSTREAM_SHA256 b3a24de97a8fdbc835b9833169501030b8977031bcb54b3b3ac13740f846ab30)
coinop_source(zstd DEBIAN libz/libzstd/libzstd_1.5.4+dfsg2.orig.tar.xz
  SHA256 8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953
  UPSTREAM https://github.com/facebook/zstd/releases/download/v1.5.4/zstd-1.5.4.tar.gz
  UPSTREAM_SHA256 0f470992aedad543126d06efab344dc5f3e171893810455787d38347343a4424)

# These two are wanted for their licences alone.
coinop_source(vera DEBIAN t/ttf-bitstream-vera/ttf-bitstream-vera_1.10.orig.tar.gz
  SHA256 3a84126ce11ef404d1453438e35450b9e0838220d262059e56cd8496ac6f5d15
  UPSTREAM https://download.gnome.org/sources/ttf-bitstream-vera/1.10/ttf-bitstream-vera-1.10.tar.bz2
  UPSTREAM_SHA256 db5b27df7bbb318036ebdb75acd3e98f1bd6eb6608fb70a67d478cd243d178dc)
if(MINGW)
  coinop_source(mingw DEBIAN m/mingw-w64/mingw-w64_10.0.0.orig.tar.bz2
    SHA256 ba6b430aed72c63a3768531f6a3ffc2b0fde2c57a3b251450dcf489a894f0894
    UPSTREAM https://downloads.sourceforge.net/project/mingw-w64/mingw-w64/mingw-w64-release/mingw-w64-v10.0.0.tar.bz2)
endif()

if(COINOP_TESTS)
  coinop_source(gtest DEBIAN g/googletest/googletest_1.12.1.orig.tar.gz
    SHA256 81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2
    UPSTREAM https://github.com/google/googletest/archive/refs/tags/release-1.12.1.tar.gz)
endif()
