#!/bin/sh
# Takes Coinop in each of the ways that docs/shipping.md gives. Usage: install.sh WAY SOURCE_DIR BUILD_DIR
set -eu
way=$1 source=$2 build=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The argument is the lines that bring Coinop in.
write_game() {
  mkdir game
  cp -r "$source/examples/coins.cpp" "$source/examples/assets" game
  printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(coins CXX)' "$1" \
    'coinop_add_game(coins coins.cpp ASSETS assets)' >game/CMakeLists.txt
}
fail() { echo "$1" >&2 && exit 1; }

case $way in
  prefix)
    cmake --install "$build" --prefix first >/dev/null
    mv first "moved here"
    prefix="$work/moved here"
    if grep -rF "$source" "$prefix/lib/cmake"; then fail "The package names the checkout."; fi
    [ -z "$(find "$prefix" -type l)" ] || fail "The prefix has links."
    for game in arcade asteroids invaders submarine platformer starpath; do
      "$prefix/bin/coinop" $game --headless --frames 2
    done
    # The real players need a cross-compiler, so those of the tests take their place.
    rm -rf "$prefix/lib/coinop"
    mkdir -p "$prefix/lib/coinop"
    ln -s "$build/tests/players" "$prefix/lib/coinop"
    COINOP_PLAYERS='' PATH=/nowhere "$prefix/bin/coinop" pack invaders -o packed
    packed/invaders --headless --frames 2
    [ -f "$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$prefix/share/applications/coinop.desktop").svg" ]

    options=$({ "$prefix/bin/coinop" --help && "$prefix/bin/coinop" pack --help; } | grep -oE -e '--[a-z-]+')
    for option in $options; do
      sed 's/\\-/-/g' "$prefix/share/man/man1/coinop.1" | grep -qe "$option" || fail "The man page lacks $option."
    done

    write_game 'find_package(Coinop 0.1 REQUIRED)'
    cmake -S game -B game/build -DCMAKE_PREFIX_PATH="$prefix" --log-level=WARNING
    cmake --build game/build
    game/build/coins --headless --frames 2
    game/build/coins --help | grep -qe --watch || fail "A game lacks the developer's tools by default."
    cmake game/build -DCOINOP_DEVTOOLS=OFF --log-level=WARNING
    cmake --build game/build
    game/build/coins --headless --frames 2
    if nm --demangle game/build/coins | grep coinop::Overlay; then fail "The game keeps the developer's tools."; fi
    ;;
  fetch)
    # To build it would take as long as to build Coinop.
    write_game "include(FetchContent)
      FetchContent_Declare(Coinop SOURCE_DIR [[$source]])
      FetchContent_MakeAvailable(Coinop)"
    cmake -S game -B game/build -G Ninja --log-level=WARNING
    ninja -C game/build -t commands >steps
    grep -q coinop_kit steps || fail "The library is not built."
    if grep -E 'coinop_cli|coinop_love|game_asteroids|base_tests' steps; then fail "More than the library is built."; fi
    grep -q coinop_with_devtools steps || fail "A game lacks the developer's tools by default."
    cmake game/build -DCOINOP_DEVTOOLS=OFF --log-level=WARNING
    ninja -C game/build -t commands coins | tail -n 1 >last_step
    grep -q coinop_without_devtools last_step || fail "The game keeps the developer's tools."
    ;;
  deb)
    cpack --config "$build/CPackConfig.cmake" -B . -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd
    depends=$(dpkg-deb --field coinop_*.deb Depends)
    for package in libsdl2-2.0-0 libegl1 lua-socket; do
      echo "$depends" | grep -qF $package || fail "It does not depend on $package: $depends"
    done
    dpkg-deb --extract coinop_*.deb root
    root/usr/bin/coinop asteroids --headless --frames 2
    zcat root/usr/share/man/man1/coinop.1.gz | cmp - "$source/packaging/coinop.1"
    zcat root/usr/share/doc/coinop/changelog.gz | grep -qF "coinop ($(dpkg-deb --field coinop_*.deb Version))"
    ;;
  *) fail "unknown way: $way" ;;
esac
