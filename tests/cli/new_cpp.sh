#!/bin/sh
# Makes a C++ game with `coinop new`, builds it as its README says, runs it and its tests, and packs it.
# Usage: new_cpp.sh COINOP PLAYERS
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$1" new "Zoë 2" --cpp
cd "Zoë 2"
cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=None --log-level=WARNING
cmake --build build
ctest --test-dir build --output-on-failure --no-tests=error
"build/Zoë 2" --headless --autoplay --frames 600 --state | grep '"best_score":[1-9]'

COINOP_PLAYERS=$2 "$1" pack "build/Zoë 2" -o ../packed
state=$("build/Zoë 2" --headless --autoplay --frames 600 --state)
cd ..
rm -r "Zoë 2"
[ "$("packed/Zoë 2" --headless --autoplay --frames 600 --state)" = "$state" ]
if "packed/Zoë 2" --help | grep -e --watch; then echo "The packed game has the developer's tools." >&2 && exit 1; fi
