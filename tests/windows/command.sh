#!/bin/sh
# Tests coinop.exe as a whole, under Wine. Usage: command.sh COINOP.EXE CASE, where case_CASE is a function below.
#
# tools/on-windows provides the display and Wine's prefix. Some cases also run the coinop of the build that ./check made.
# Every path has spaces and other scripts in it, and so have the folders for saves and for temporary files.
# shellcheck disable=SC2317,SC1003 # the cases are called by name, and some paths end in a backslash
set -eu
tests=$(readlink -f "$(dirname "$0")/..")
program=$1
on_linux=${COINOP_ON_LINUX:-$tests/../build/coinop}

work=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill -9 "$game" 2>/dev/null || true; rm -rf "$work"' EXIT
home="$work/Zoë の игры"
mkdir -p "$home/app data" "$home/temp 临时"
cd "$home"

fail() { echo "error: $1" >&2 && exit 1; }
windows_path() { printf 'Z:%s' "$1" | tr / '\134'; }
APPDATA=$(windows_path "$home/app data")
WINETMP=$(windows_path "$home/temp 临时")
export APPDATA WINETMP SDL_AUDIODRIVER=dummy

coinop() { wine "$program" "$@" </dev/null; }
# Starts a game in the background, with its output in out.txt. `game` is its process.
start() {
  : >out.txt
  wine "$program" "$@" </dev/null >out.txt 2>errors.txt &
  game=$!
}
# Waits for the game to end, and checks its exit status.
ends_with() {
  status=0
  wait "$game" || status=$?
  game=
  [ "$status" = "$1" ] || fail "the status is $status, not $1: $(cat errors.txt)"
}
has_ended() { ! grep -qs '^State:.[^Z]' "/proc/$game/status"; }
eventually() {
  for _ in $(seq 1200); do
    has_ended && is_last=1 || is_last=
    ! "$@" || return 0
    [ -z "$is_last" ] || break
    sleep 0.05
  done
  fail "this never held: $*; the game printed: $(cat out.txt errors.txt)"
}
hear() { eventually grep -qx "$1" out.txt; }
same() { [ "$1" = "$2" ] || fail "expected \"$2\", got \"$1\""; }
has() { grep -qF -- "$2" "$1" || fail "expected \"$2\" in: $(cat "$1")"; }
left_nothing() { same "$(ls -A "temp 临时")" ""; }
# Writes the game NAME, whose main.lua is the standard input.
write_game() {
  mkdir -p "$1"
  { echo 'io.stdout:setvbuf("no")' && cat; } >"$1/main.lua"
}
focus() {
  find_window() { window=$(xdotool search --onlyvisible --name "^$1\$" 2>/dev/null); }
  eventually find_window "$1"
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

case_new_and_test() {
  coinop new --lua 'игры 游戏\Моя игра' >out.txt
  has out.txt 'coinop test "игры 游戏/Моя игра"'
  "$on_linux" new --lua 'linux/Моя игра' >/dev/null
  diff -r 'игры 游戏/Моя игра' 'linux/Моя игра'
  coinop test "$(windows_path "$home/игры 游戏/Моя игра/")" --junit 'отчёт\junit.xml'
  has 'отчёт/junit.xml' 'failures="0"'

  cat >'игры 游戏/Моя игра/tests/play.lua' <<'END'
it("fails «here»", function() expect(1).to_be(2) end)
it("hangs", { timeout = 1 }, function() while true do end end)
it("crashes", function() require("ffi").cast("int*", 8)[0] = 1 end)
END
  start test 'игры 游戏\Моя игра\tests\play.lua'
  ends_with 1
  has out.txt 'fails «here»'
  has out.txt 'did not end within 1 s'
  has out.txt 'Segmentation fault'
  left_nothing

  start new --lua NUL
  ends_with 2
}

case_stored_formats() {
  cp -r "$tests"/cli/format-* .
  # Asteroids has had other rules since this recording.
  start --headless --replay 'format-1\asteroids.rec'
  ends_with 1
  has errors.txt 'diverged by frame 60'
  has errors.txt 'Coinop "0.1.0" recorded it'
  coinop --headless --input 'format-1\asteroids.rec' --state >out.txt
  has out.txt '"frame":1200'
  printf '1 press return\r\n5 press z\r\n' >moves.txt
  coinop asteroids --headless --frames 8 --save-dir 'format-1\saves' --input moves.txt --state >out.txt
  has out.txt '"bullets":1'
  (cd format-2 && coinop game --headless --replay run.rec | diff printed.txt -)
  (cd format-3 && coinop --headless --replay run.rec | diff printed.txt -)
}

# The game uses every kind of path, and draws what it learns, so a replay that learns anything else diverges.
case_recordings_cross_systems() {
  cp -r "$tests/windows/curious" 'игра 游戏'
  crosses() {
    mkdir -p 'saves 存档' elsewhere
    echo "saved on $3" >'saves 存档/Slot'
    echo "beside the game on $3" >'игра 游戏/beside.txt'
    echo "elsewhere on $3" >elsewhere/note.txt
    ELSEWHERE=$4 "$1" 'игра 游戏' --headless --frames 70 --save-dir 'saves 存档' --record "$3.rec" --state >"$3.txt"
    has "$3.txt" "system: $3"
    has "$3.txt" "elsewhere on $3"
    has "$3.txt" "command: from a command"
    same "$(cat 'saves 存档/moved')" "through io"
    rm -r 'saves 存档' elsewhere 'игра 游戏/beside.txt'
    "$2" --headless --replay "$3.rec" --state | diff "$3.txt" -
    "$1" --headless --replay "$3.rec" --state | diff "$3.txt" -
    if [ -e elsewhere ] || [ -e 'игра 游戏/beside.txt' ]; then fail "a replay wrote a real file"; fi
  }
  crosses coinop "$on_linux" Windows "$(windows_path "$home/elsewhere")"
  crosses "$on_linux" coinop Linux "$home/elsewhere"
  left_nothing
}

case_same_run_as_on_linux() { "$tests/same_run/check.sh" "$on_linux" wine "$program"; }

case_watch() {
  write_game 'игра 游戏' <<'END'
print(require("deep.word"), love.filesystem.read("count") or "none")
love.filesystem.write("count", "saved")
END
  mkdir 'игра 游戏/deep'
  echo 'return "first"' >'игра 游戏/deep/word.lua'
  start '.\игра 游戏' --headless --watch --save-dir saves
  hear "first	none"
  echo 'return "second"' >'игра 游戏/deep/word.lua'
  hear "second	none"
  # An editor may save by renaming, and the user may replace a whole folder.
  mkdir new && echo 'return "the third"' >new/word.lua
  rm -r 'игра 游戏/deep' && mv new 'игра 游戏/deep'
  hear "the third	none"
  # Wine turns this signal into Ctrl+C.
  kill -INT "$game"
  ends_with 0
  same "$(cat saves/count)" saved
  left_nothing
}

case_ctrl_c_and_timeout() {
  write_game polite <<'END'
print("ready")
function love.quit() love.filesystem.write("slot", "saved at the end") end
END
  start polite --headless --frames 2000000000 --save-dir saves
  hear ready
  kill -INT "$game"
  ends_with 130
  same "$(cat saves/slot)" "saved at the end"

  write_game stuck <<'END'
love.filesystem.write("slot", "in a temporary folder")
print("ready")
local function spin() while true do end end
spin()
END
  start stuck --headless
  hear ready
  same "$(find 'temp 临时' -name slot | wc -l)" 1
  interrupt() { has_ended || ! kill -INT "$game"; }
  eventually interrupt
  ends_with 130
  start stuck --headless --timeout 5
  ends_with 1
  has errors.txt "main.lua:4: in function 'spin'"
  left_nothing
}

case_kill_while_saving() {
  write_game saver <<'END'
local round = 0
function love.update()
  round = round + 1
  assert(love.filesystem.write("slot", tostring(round % 10):rep(2000000)))
  if round == 3 then print("saving") end
end
END
  for pause in 0.01 0.03 0.06 0.1 0.15; do
    start saver --headless --save-dir saves --record run.rec
    hear saving
    sleep $pause
    kill -9 "$game"
    ends_with 137
    same "$(wc -c <saves/slot) $(tr -s 0-9 <saves/slot | wc -c)" "2000000 1"
  done
  coinop saver --headless --replay run.rec >/dev/null
}

case_video() {
  write_game film <<'END'
function love.draw() love.graphics.clear(16 / 255, 32 / 255, 48 / 255) end
END
  echo 'function love.conf(t) t.window.width, t.window.height = 8, 4 end' >film/conf.lua
  start film --headless --frames 5 --video 'фильм 1.mp4'
  ends_with 2
  has errors.txt "add the folder that holds ffmpeg.exe"

  # The stand-in writes the raw frames. A program of that name in the working folder must not be started.
  mkdir 'my tools'
  cp "$(dirname "$program")/tests/test_child.exe" 'my tools/ffmpeg.exe'
  echo "not a program" >ffmpeg.exe
  WINEPATH=$(windows_path "$home/my tools") coinop film --headless --frames 5 --video 'фильм 1.mp4'
  same "$(od -An -v -tx1 -w4 'фильм 1.mp4' | uniq -c | tr -s ' ')" " 160 10 20 30 ff"
  left_nothing
}

case_live_run() {
  write_game 'игра 游戏' <<'END'
local fs = love.filesystem
fs.setIdentity("Игра: the sequel")
print(love.system.getOS(), love._os, package.config:sub(1, 1), arg[2], os.getenv("GREETING"))
print(fs.getSaveDirectory())
print(fs.write("Slot", "kept"), (fs.read("slot")))
for _, name in ipairs({ "..\\out", "C:\\out", "C:out", "Slot:stream", "NUL", "con.txt", "dot.", "a/.. /out" }) do
  assert(not fs.write(name, "escaped") and not fs.createDirectory(name) and not fs.getInfo(name), name)
end
love.event.quit()
END
  GREETING='привет 你好' coinop 'игра 游戏\' -- 'a "b" 游戏\' >out.txt 2>errors.txt || fail "$(cat errors.txt)"
  printf '%s\n' 'Windows	Windows	\	a "b" 游戏\	привет 你好' "Z:$home/app data/LOVE/Игра_ the sequel" 'true	kept' |
    diff - out.txt
  same "$(cd 'app data' && find . -type f)" "./LOVE/Игра_ the sequel/Slot"
  # A live run uses the C library directly.
  for name in c_library filesystem graphics; do coinop "$tests/love/suite" -- $name; done
}

case_lua_game_in_a_window() {
  start "$tests/love/by_hand" --record run.rec --state --timeout 120
  focus 'By hand'
  hear "focus true"
  xdotool mousemove --window "$window" 50 120 click 3 click 4 key shift+a
  hear "click 50 120 2"
  hear "wheel 1"
  hear "text A"
  hear "the sound has ended at .*"
  xdotool key m
  hear "key m m"
  has_size() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1"; }
  eventually has_size 200x100
  xdotool key Escape
  ends_with 0
  "$on_linux" "$tests/love/by_hand" --headless --replay run.rec --state | diff out.txt -
}

case_asteroids_in_a_window() {
  start asteroids --seed 1 --record run.rec --state --timeout 120
  frame() { sed -n 's/ end .*//p' run.rec 2>/dev/null | grep . || echo 0; }
  has_reached() { [ "$(frame)" -ge "$1" ]; }
  hold() {
    xdotool keydown "$1"
    eventually has_reached $(($(frame) + $2))
    xdotool keyup "$1"
    eventually has_reached $(($(frame) + 8))
  }
  focus Asteroids
  eventually has_reached $(($(frame) + 10))
  hold Return 0
  # Pause, turn the sound down, go back, then leave for the title and quit.
  for key in Escape Down Down Return Left Escape Down Return Escape; do hold "$key" 0; done
  xdotool key Escape
  ends_with 0
  has 'app data/coinop/asteroids/settings.json' '"effects": 7'
  "$on_linux" --headless --replay run.rec --state | diff out.txt -
}

"case_$2"
