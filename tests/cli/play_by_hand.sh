#!/bin/sh
# Plays Asteroids in a real window with real key presses. It waits on the recording, not on the clock.
set -eu

coinop asteroids --seed 1 --record run.rec --state &
game=$!
trap 'kill "$game" 2>/dev/null || true' EXIT

frame() { sed -n 's/ end .*//p' run.rec 2>/dev/null || true; }
wait_until() {
  for _ in $(seq 1200); do
    now=$(frame)
    [ "${now:-0}" -lt "$1" ] || return 0
    sleep 0.05
  done
  echo "the game did not reach frame $1" >&2
  exit 1
}
wait_for() {
  now=$(frame)
  wait_until $((now + $1))
}
hold() {
  xdotool keydown "$1"
  wait_for "$2"
  xdotool keyup "$1"
  wait_for 8
}

wait_until 5
window=$(xdotool search --name '^Asteroids$')
xdotool windowmove "$window" 0 0 windowsize --sync "$window" 400 500 windowfocus --sync "$window"
wait_for 10
xdotool mousemove 50 120
hold Return 0
hold Up 20
hold Right 10
hold x 5
# Pause, turn the sound down, go back, then leave for the title.
for key in Escape Down Down Return Left Escape Down Return Escape; do hold "$key" 0; done
xdotool key Escape
wait "$game"
