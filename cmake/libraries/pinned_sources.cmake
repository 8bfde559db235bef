# The sources that every build compiles. A game can see what these libraries compute, so a recording matches on another
# machine only if both have the same versions. LuaSocket and dr_mp3 are here so that a game behaves the same before and
# after it is packed.
coinop_source(musl DEBIAN m/musl/musl_1.2.3.orig.tar.gz
  SHA256 7d5b0b6062521e4627e099e4c9dc8248d32a30285e959b7eecaa780cf8cfd4a4
  UPSTREAM https://musl.libc.org/releases/musl-1.2.3.tar.gz
  PATCHES musl-exact-square)
coinop_source(box2d DEBIAN b/box2d/box2d_2.4.1.orig.tar.gz
  SHA256 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
  UPSTREAM https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  PATCHES box2d-null-timer)
coinop_source(freetype DEBIAN f/freetype/freetype_2.12.1+dfsg.orig.tar.xz
  SHA256 7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1
  UPSTREAM https://download.savannah.gnu.org/releases/freetype/freetype-2.12.1.tar.xz
  UPSTREAM_SHA256 4766f20157cc4cf0cd292f80bf917f92d1c439b243ac3018debf6b9140c41a7f)
coinop_source(harfbuzz DEBIAN h/harfbuzz/harfbuzz_6.0.0+dfsg.orig.tar.xz
  SHA256 89266cb363e49b6aa999eda04ca25b0d234a69ad9304679631371f4697652368
  UPSTREAM https://github.com/harfbuzz/harfbuzz/releases/download/6.0.0/harfbuzz-6.0.0.tar.xz
  UPSTREAM_SHA256 1d1010a1751d076d5291e433c138502a794d679a7498d1268ee21e2d4a140eb4
  ONLY COPYING src)
# Only ICU's bidirectional algorithm is used. The smaller libraries for that are copyleft, or in no release of Debian.
coinop_source(icu DEBIAN i/icu/icu_72.1.orig.tar.gz
  SHA256 a2d2d38217092a7ed56635e34467f92f976b370e20182ad325edea6681a71d68
  UPSTREAM https://github.com/unicode-org/icu/releases/download/release-72-1/icu4c-72_1-src.tgz
  ONLY LICENSE source/common)
coinop_source(ogg DEBIAN libo/libogg/libogg_1.3.5.orig.tar.xz
  SHA256 c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705
  UPSTREAM https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz)
coinop_source(vorbis DEBIAN libv/libvorbis/libvorbis_1.3.7.orig.tar.gz
  SHA256 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab
  UPSTREAM https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz)
coinop_source(opus DEBIAN o/opus/opus_1.3.1.orig.tar.gz
  SHA256 65b58e1e25b2a114157014736a3d9dfeaad8d41be1c8179866f144a2fb44ff9d
  UPSTREAM https://downloads.xiph.org/releases/opus/opus-1.3.1.tar.gz)
# Debian has dr_mp3.h only as a part of SDL_mixer.
coinop_source(sdl_mixer DEBIAN libs/libsdl2-mixer/libsdl2-mixer_2.6.2+dfsg.orig.tar.xz
  SHA256 648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072
  UPSTREAM https://github.com/libsdl-org/SDL_mixer/releases/download/release-2.6.2/SDL2_mixer-2.6.2.tar.gz
  UPSTREAM_SHA256 8cdea810366decba3c33d32b8071bccd1c309b2499a54946d92b48e6922aa371)
# No game can see Dear ImGui. It is pinned because its API changes from release to release, and some systems lack it.
coinop_source(imgui DEBIAN i/imgui/imgui_1.86+ds.orig.tar.xz
  SHA256 0dace0e8e57d298eb6e93af12dc19420cb96330832f6495c733b90aeeef11f64
  UPSTREAM https://github.com/ocornut/imgui/archive/refs/tags/v1.86.tar.gz
  UPSTREAM_SHA256 6ba6ae8425a19bc52c5e067702c48b70e4403cd339cba02073a462730a63e825)

if(COINOP_LUA)
  set(patches luajit-faults luajit-mingw-unwinding luajit-negative-zero luajit-repeatable luajit-varied-classes
    luajit-windows-log2)
  if(EMSCRIPTEN)
    list(APPEND patches luajit-wasm)
  endif()
  # This is OpenResty's branch. Debian's other LuaJIT is older, and fuses multiply-adds in the code that it compiles for
  # ARM64.
  coinop_source(luajit DEBIAN l/luajit2/luajit2_2.1-20230119.orig.tar.xz
    SHA256 583c8094aeb7a6e7ca1b1b3549de1b8b0e6965e81cf6e0ab0245b8d28dfc6bfa
    UPSTREAM https://github.com/openresty/luajit2/archive/refs/tags/v2.1-20230119.tar.gz
    UPSTREAM_SHA256 4133bb04e239bd3282bbad84edb536b3947165aba01da6886e888322bf740e1c
    PATCHES ${patches})
  coinop_source(luasocket DEBIAN l/luasocket/luasocket_3.1.0.orig.tar.gz
    SHA256 35a6819789b51d94a52e6cee12f07cb17cf02927438d76c31231db06bbf31f0b
    UPSTREAM https://github.com/lunarmodules/luasocket/archive/refs/tags/v3.1.0.tar.gz
    UPSTREAM_SHA256 bf033aeb9e62bcaa8d007df68c119c966418e8c9ef7e4f2d7e96bddeca9cca6e)
  coinop_source(theora DEBIAN libt/libtheora/libtheora_1.1.1+dfsg.1.orig.tar.gz
    SHA256 c59b0f07a7314dfe2ade15c41bc9f637f8a450fc6b340af61b81760629f28f90
    UPSTREAM https://downloads.xiph.org/releases/theora/libtheora-1.1.1.tar.bz2
    UPSTREAM_SHA256 b6ae1ee2fa3d42ac489287d3ec34c5885730b1296f0801ae577a35193d3affbc
    ONLY COPYING include lib
    PATCHES theora-call-signature)
endif()
