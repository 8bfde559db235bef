#!/bin/sh
# Works the overlay, a replay's controls, --watch or --hot, with real keys in a real window. It waits on the game's output.
set -eu

cp -r "$(dirname "$0")/steered" game
trap 'kill "$game" 2>/dev/null || true' EXIT

start() {
  : >heard.txt
  coinop "$@" --timeout 200 >>heard.txt 2>&1 &
  game=$!
}
focus() {
  hear '^frame 2$'
  window=$(timeout 100 xdotool search --sync --onlyvisible --name '^Steered$')
  xdotool windowfocus --sync "$window"
}
# Waits until so many lines match.
hear() {
  for _ in $(seq 2000); do
    [ "$(grep -c "$1" heard.txt)" -lt "${2:-1}" ] || return 0
    sleep 0.05
  done
  echo "the game did not print \"$1\"" >&2
  exit 1
}
# Waits until the window's pixel at X and Y has a colour that matches, in hexadecimal.
see() {
  for _ in $(seq 100); do
    ffmpeg -loglevel error -f x11grab -draw_mouse 0 -window_id "$window" -i "$DISPLAY" -frames:v 1 \
      -vf "format=rgb24,crop=1:1:$1:$2" -f rawvideo - | od -An -tx1 | grep -q "$3" && return 0
  done
  echo "the window did not show \"$3\" at $1, $2" >&2
  exit 1
}
last_frame() { sed -n 's/^frame //p' heard.txt | tail -1; }

overlay() {
  start game --record run.rec --state
  focus
  # Each of the last three keys is heard in a step of its own.
  xdotool key F3 F5 a F6
  hear '^key a$'
  paused=$(last_frame)
  xdotool key F4 b F6
  hear '^key b$'
  xdotool key shift+F3 q F6
  wait "$game"
  [ "$(last_frame)" -le $((paused + 2)) ]
  [ "$(grep -c '^key f' heard.txt)" = 1 ]
  coinop --headless --replay run.rec --state >replayed.txt
  grep -Ev '^(warning|note)' heard.txt | diff - replayed.txt
}

replay() {
  coinop game --headless --frames 3600 --record run.rec >/dev/null
  start --replay run.rec --state
  focus
  xdotool key space End
  hear '^frame 3600$'
  # The last ten seconds are pictures, whose right edge has the frame's number as its colour. The game runs no frame again.
  xdotool key Left
  see 310 100 '0c e4 00'
  xdotool key comma
  see 310 100 '0c e3 00'
  [ "$(grep -c '^frame 1$' heard.txt)" = 1 ]
  xdotool key Return
  hear '^frame 3299$' 2
  xdotool key period period
  hear '^frame 3301$' 2
  xdotool key period
  hear '^frame 3302$' 2
  xdotool key comma
  see 310 100 '0c e5 00'
  xdotool key Escape
  wait "$game"
  grep -q 'frames 3301 to 3600 were not checked' heard.txt
  [ "$(grep '^{' heard.txt)" = "$(coinop game --headless --frames 3301 --state | tail -1)" ]
}

# The recorded run fails in its last frame.
console() {
  echo 'local update = love.update
    function love.update(dt) local left = 90 - frame update(dt) assert(left > 1, "too late") end' >>game/main.lua
  coinop game --headless --frames 100 --record run.rec >/dev/null 2>&1 || true
  start --replay run.rec
  focus
  xdotool key space End
  hear 'too late'
  xdotool key F9
  # Text input starts in the frame after the console has opened.
  see 8 120 ' .. .. [3-9].'
  xdotool type '"at " .. frame .. " with " .. left'
  xdotool key Return
  hear '^at 90 with 1$'
  # Esc closes the console, and must not end the run. The inspector needs the game itself to go back.
  xdotool key Escape comma F8
  hear '^frame 89$' 2
  xdotool key Escape
  wait "$game"
}

idle() {
  start "$(dirname "$0")/idle"
  focus
  see 20 20 '00 ff 00'
  xdotool key F3
  see 20 20 ' .. [0-7]. ..'
  see 390 290 '00 ff 00'
  # The body's left side, which is blue.
  xdotool key a
  see 320 100 ' .. .. [5-f].'
  xdotool key F3
  see 20 20 '00 ff 00'
  xdotool key q
  wait "$game"
}

watch() {
  start game --watch
  focus
  xdotool windowmove --sync "$window" 37 41 key Right Right
  hear '^place 2$'
  place=$(xdotool getwindowgeometry "$window")
  cp game/main.lua good.lua
  echo 'oops(' >>game/main.lua
  hear '^watch: waiting for the next save$'
  sed 's/= 1, 0, 0/= 10, 0, 0/' good.lua >game/main.lua
  hear '^watch: main.lua changed: back at frame'
  hear '^place 20$'
  [ "$(xdotool getwindowgeometry "$window")" = "$place" ]
  xdotool key Right q
  wait "$game"
  hear '^place 30$'
}

hot() {
  start game --hot
  focus
  xdotool key Right Right
  hear '^place 2$'
  sed -i 's/place + speed/place + sped/' game/main.lua
  hear '^hot: main.lua changed: swapped'
  xdotool key Right
  hear '^hot: waiting for the next save$'
  sed -i 's/sped/speed/; s/= 1, 0, 0/= 10, 0, 0/' game/main.lua
  hear '^hot: main.lua changed: swapped' 2
  xdotool key Right
  hear '^place 12$'
  xdotool key F7
  hear '^frame 1$' 2
  xdotool key Right q
  wait "$game"
  hear '^place 10$'
}

"$1"
