#!/bin/sh
# Makes a C++ game with `coinop new`, builds it as its README says, and runs it and its tests. Usage: new_cpp.sh COINOP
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
