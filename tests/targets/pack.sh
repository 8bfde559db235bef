#!/bin/sh
# Packs games with the real players of a target, runs them, and inspects their programs with other tools than ours.
# Usage: pack.sh linux|windows, after ./check and tools/build-target. COINOP_PLAYERS may name other players.
set -eu
source=$(readlink -f "$(dirname "$0")/../..")
target=${1-}
fail() { echo "error: $1" >&2 && exit 1; }
case $target in
  linux) suffix= ;;
  windows) suffix=.exe ;;
  *) fail "the usage is pack.sh linux|windows" ;;
esac
players=${COINOP_PLAYERS:-$source/build/players}
[ -d "$players/$target" ] || fail "there are no players in $players/$target; run tools/build-target $target"
coinop=$source/build/coinop
export COINOP_PLAYERS="$players" LC_ALL=C.UTF-8

work=$(mktemp -d)
export WINEPREFIX="${WINEPREFIX:-$work/wine}" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
clean_up() {
  # Only the server of a prefix that was made here is stopped.
  if [ -d "$work/wine" ]; then wineserver -k || true; fi
  rm -rf "$work"
}
trap clean_up EXIT
mkdir "$work/Zoë の игры"
cd "$work/Zoë の игры"

# A Linux program runs on the glibc of the toolchain's sysroot, and sees none of this machine's libraries. That rules out
# OpenGL, so a LÖVE game, which always needs it, is also run with them.
sysroot=${XDG_CACHE_HOME:-$HOME/.cache}/coinop/gcc-12-glibc-2.28/x86_64-conda-linux-gnu/sysroot
on_old_glibc() {
  # A program finds its game beside the file that was started, which here is the loader.
  cp "$sysroot/lib64/ld-linux-x86-64.so.2" "$(dirname "$1")/loader"
  "$(dirname "$1")/loader" --inhibit-cache --library-path "$sysroot/lib64" "$@"
  rm "$(dirname "$1")/loader"
}
play() {
  if [ "$target" = windows ]; then timeout 100 xvfb-run -a wine "$@" | tr -d '\r'; else timeout 100 "$@"; fi
}

inspect_linux() {
  readelf --dynamic --wide "$1" >headers
  grep -q 'NEEDED.*libc\.so\.6' headers || fail "$1: its imports cannot be read"
  glibc='lib(c|m|dl|rt|pthread)|ld-linux-x86-64'
  if grep NEEDED headers | grep -vE "\[($glibc)\.so"; then fail "$1 needs more than glibc"; fi
  if grep -E 'RPATH|RUNPATH' headers; then fail "$1 has a search path for libraries"; fi
  newest=$(readelf --version-info --wide "$1" | grep -oE 'GLIBC_[0-9.]+' | sort -V | tail -n 1)
  [ "$(printf '%s\n' "$newest" GLIBC_2.28 | sort -V | tail -n 1)" = GLIBC_2.28 ] || fail "$1 needs $newest"
  if readelf --sections --wide "$1" | grep -E '\.symtab|\.debug'; then fail "$1 is not stripped"; fi
  on_old_glibc "$1" --version | grep -q Coinop || fail "$1 does not start on glibc 2.28"
}

inspect_windows() {
  x86_64-w64-mingw32-objdump -p -h -t "$1" >headers
  grep -qi 'DLL Name: kernel32' headers || fail "$1: its imports cannot be read"
  system='advapi32|bcrypt|dbghelp|gdi32|imm32|kernel32|msvcrt|ntdll|ole32|oleaut32'
  system=$system'|setupapi|shell32|user32|version|winmm|ws2_32'
  if grep 'DLL Name' headers | grep -viE " ($system)\.dll"; then fail "$1 needs more than Windows"; fi
  grep -q 'Subsystem.*Windows GUI' headers || fail "$1 opens a console"
  if grep '\.debug' headers || ! grep -q 'no symbols' headers; then fail "$1 is not stripped"; fi
  x86_64-w64-mingw32-windres -J coff -O rc "$1" >resources
  grep -q '^1 ICON\|RT_GROUP_ICON' resources || fail "$1 has no icon"
  grep -qE "\"ProductName\", L?\"$2\"" resources || fail "$1 does not have the title $2"
  grep -qa '>UTF-8</activeCodePage>' "$1" || fail "$1 has lost its manifest"
}

# inspect FOLDER NAME TITLE DATA
inspect() {
  program=$1/$2$suffix
  entries=$(printf '%s\n' "$2$suffix" "$4" coinop-pack.json licences.txt | sort)
  [ "$(ls -A "$1")" = "$entries" ] || fail "$1 holds $(ls -A "$1")"
  "inspect_$target" "$program" "$3"
  if grep -aoE "$source|$players|$work" "$program"; then fail "$program holds a path of this machine"; fi
  if grep -aoE 'OpenAL Soft|libsndfile|mpg123_|nettle_|LAME3' "$program"; then fail "$program has a copyleft library"; fi
  if grep -E 'GNU (LESSER |LIBRARY )?GENERAL PUBLIC LICENSE' "$1/licences.txt"; then fail "$1 has a copyleft licence"; fi
  for library in Coinop SDL FreeType Box2D LuaJIT; do
    grep -qi "$library" "$1/licences.txt" || fail "The licence of $library is missing."
  done
  if play "$program" --help | grep -e --watch; then fail "$program has the developer's tools"; fi
}

# The packed game must end in the same state as the game that it was made of.
run="--headless --autoplay --frames 300 --state"
expect_state() {
  # shellcheck disable=SC2086 # one word for each option
  [ "$(play "$1" $run)" = "$2" ] || fail "$1 plays differently"
  # shellcheck disable=SC2086
  [ "$target" = windows ] || [ "$(on_old_glibc "$1" $run)" = "$2" ] || fail "$1 plays differently on glibc 2.28"
}

echo "An empty LÖVE game"
mkdir "пустая игра"
echo 'function love.load() print("hello from " .. love.system.getOS():lower()) end' >"пустая игра/main.lua"
echo 'function love.conf(t) t.window.title = "Empty" end' >"пустая игра/conf.lua"
"$coinop" pack "пустая игра" -o "out é/lua" --target "$target"
bytes=$(cat "out é/lua"/* | wc -c)
echo "It has $bytes bytes."
[ "$bytes" -lt 12000000 ] || fail "An empty game must be under 12 MB."
inspect "out é/lua" "пустая игра" Empty "пустая игра.love"
play "out é/lua/пустая игра$suffix" --headless --frames 2 | grep "hello from $target"

echo "The arcade, as a zip"
"$coinop" pack arcade -o "out é/arcade.zip" --target "$target"
unzip -q "out é/arcade.zip" -d "out é/arcade"
inspect "out é/arcade" arcade Coinop assets
"$coinop" pack asteroids -o "out é/asteroids" --target "$target" --devtools
# shellcheck disable=SC2086
expect_state "out é/asteroids/asteroids$suffix" "$("$coinop" asteroids $run)"
play "out é/asteroids/asteroids$suffix" --help | grep -qe --watch || fail "--devtools leaves out the developer's tools."
play "out é/arcade/arcade$suffix" --headless --frames 60 --state | grep '"frame":60'

echo "A C++ game"
"$coinop" new "Zoë 2" --cpp >/dev/null
"$coinop" pack "Zoë 2" -o "out é/cpp" --target "$target"
inspect "out é/cpp" "Zoë 2" "Zo.* 2" assets
rm -r "Zoë 2"
# shellcheck disable=SC2086
play "out é/cpp/Zoë 2$suffix" $run | grep '"best_score":[1-9]'

echo "An installed Coinop, with nothing on the PATH"
cmake --install "$source/build" --prefix prefix >/dev/null
if [ "$players" != "$source/build/players" ]; then
  rm -rf prefix/lib/coinop && mkdir -p prefix/lib/coinop && cp -RL "$players" prefix/lib/coinop/players
fi
prefix/bin/coinop new comet --lua >/dev/null
COINOP_PLAYERS='' PATH=/nowhere prefix/bin/coinop pack comet -o "out é/installed" --target "$target"
play "out é/installed/comet$suffix" --headless --frames 60 --state | grep '"frame":60'

if [ "$target" = windows ]; then
  echo "The zip of coinop.exe"
  "$source/tools/windows-zip" coinop.zip
  unzip -q coinop.zip -d "Coinop é"
  unset COINOP_PLAYERS
  x86_64-w64-mingw32-windres -J coff -O rc "Coinop é/coinop.exe" | grep -q '"ProductName", "Coinop"'
  play "Coinop é/coinop.exe" new "комета 2" --lua | grep Made
  play "Coinop é/coinop.exe" pack "комета 2" -o 'out é\from windows' | grep Packed
  play "out é/from windows/комета 2.exe" --headless --frames 60 --state | grep '"frame":60'
  # It may replace what was packed on Linux, and makes the same of the same game.
  cp -R "out é/lua" "out é/lua from Linux"
  play "Coinop é/coinop.exe" pack "пустая игра" -o "out é/lua" | grep Packed
  cmp "out é/lua/пустая игра.love" "out é/lua from Linux/пустая игра.love"
  play "Coinop é/coinop.exe" pack invaders -o "out é/invaders.zip" | grep Packed
  if [ -d "$players/linux" ]; then
    play "Coinop é/coinop.exe" pack "пустая игра" -o "out é/linux.zip" --target linux | grep Packed
    unzip -q "out é/linux.zip" -d "out é/linux"
    "out é/linux/пустая игра" --headless --frames 2 | grep "hello from linux"
  fi
fi
echo "Packing for $target works."
