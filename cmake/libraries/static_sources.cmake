# The sources that a static build compiles besides those of pinned_sources.cmake. They are Debian 12's versions, which
# the usual build is tested with.
coinop_source(cli11 DEBIAN c/cli11/cli11_2.1.2+ds.orig.tar.xz
  SHA256 8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d)
coinop_source(flac DEBIAN f/flac/flac_1.4.2+ds.orig.tar.xz
  SHA256 47274ac8fcb1f0e6caa91d29f943925d7a40c0a3f6357c3275773bdb1ee46638)
coinop_source(fmt DEBIAN f/fmtlib/fmtlib_9.1.0+ds1.orig.tar.gz
  SHA256 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583)
coinop_source(jpeg DEBIAN libj/libjpeg-turbo/libjpeg-turbo_2.1.5.orig.tar.gz
  SHA256 254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c)
coinop_source(json DEBIAN n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
  SHA256 d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
coinop_source(lz4 DEBIAN l/lz4/lz4_1.9.4.orig.tar.gz
  SHA256 0b0e3aa07c8c063ddf40b082bdf7e37a1562bda40a0ff5272957f3e987e0e54b)
coinop_source(mbedtls DEBIAN m/mbedtls/mbedtls_2.28.3.orig.tar.gz
  SHA256 3b4953aa55a681e084d31892d9904cc5328d6b4958ea57b90ae4b4f94ae69a8d)
coinop_source(openmpt DEBIAN libo/libopenmpt/libopenmpt_0.6.9.orig.tar.gz
  SHA256 479e975abb7dc0fa9cad41bdd31f255d78d43e0726546208058d3c3fcf7b6e5a)
coinop_source(png DEBIAN libp/libpng1.6/libpng1.6_1.6.39.orig.tar.gz
  SHA256 a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441)
coinop_source(pugixml DEBIAN p/pugixml/pugixml_1.13.orig.tar.gz
  SHA256 5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
coinop_source(sdl DEBIAN libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz
  SHA256 b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3)
coinop_source(stb DEBIAN libs/libstb/libstb_0.0~git20220908.8b5f1f3+ds.orig.tar.xz
  SHA256 6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8)
coinop_source(xxhash DEBIAN x/xxhash/xxhash_0.8.1.orig.tar.gz
  SHA256 3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c)
coinop_source(zip DEBIAN libz/libzip/libzip_1.7.3.orig.tar.xz
  SHA256 a60473ffdb7b4260c08bfa19c2ccea0438edac11193c3afbbb1f17fbcf6c6132)
coinop_source(zlib DEBIAN z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
  SHA256 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1)
coinop_source(zstd DEBIAN libz/libzstd/libzstd_1.5.4+dfsg2.orig.tar.xz
  SHA256 8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953)

# These two are wanted for their licences alone.
coinop_source(vera DEBIAN t/ttf-bitstream-vera/ttf-bitstream-vera_1.10.orig.tar.gz
  SHA256 3a84126ce11ef404d1453438e35450b9e0838220d262059e56cd8496ac6f5d15)
if(MINGW)
  coinop_source(mingw DEBIAN m/mingw-w64/mingw-w64_10.0.0.orig.tar.bz2
    SHA256 ba6b430aed72c63a3768531f6a3ffc2b0fde2c57a3b251450dcf489a894f0894)
endif()

if(COINOP_TESTS)
  coinop_source(gtest DEBIAN g/googletest/googletest_1.12.1.orig.tar.gz
    SHA256 81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)
endif()
