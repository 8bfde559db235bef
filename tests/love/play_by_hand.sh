#!/bin/sh
# Plays a LÖVE game in a real window, records it, and replays it headless. It waits on the game's output.
set -eu

SDL_AUDIODRIVER=dummy coinop "$(dirname "$0")/by_hand" --record run.rec --state --timeout 120 >played.txt &
game=$!
trap 'kill "$game" 2>/dev/null || true' EXIT

hear() {
  for _ in $(seq 1200); do
    ! grep -qx "$1" played.txt || return 0
    sleep 0.05
  done
  echo "the game did not print \"$1\"" >&2
  exit 1
}
has_size() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1"; }

window=$(timeout 60 xdotool search --sync --onlyvisible --name '^By hand$')
has_size 320x200
xdotool windowmove "$window" 0 0 windowsize --sync "$window" 400 300 windowfocus --sync "$window"
hear "resize 400 300"
hear "focus true"
xdotool mousemove 50 120 click 3 click 4 key shift+a
hear "click 50 120 2"
hear "wheel 1"
hear "text A"
hear "the sound has ended at .*"
xdotool key m
hear "key m m"
has_size 200x100
xdotool key Escape
wait "$game"
coinop --headless --replay run.rec --state | diff played.txt -
