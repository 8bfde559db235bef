#!/bin/sh
# Plays a shipped game in a real window, as a player would. Usage: in_a_window.sh PART COMMAND...
set -eu
part=$1
shift

: >heard.txt
"$@" >>heard.txt 2>&1 &
game=$!
trap 'kill "$game" 2>/dev/null || true' EXIT

hear() {
  for _ in $(seq 2000); do
    ! grep -q "$1" heard.txt || return 0
    sleep 0.05
  done
  echo "the game did not print \"$1\"" >&2
  exit 1
}
find_window() { window=$(timeout 100 xdotool search --sync --onlyvisible --name "$1"); }
press() { xdotool windowfocus --sync "$window" key "$@"; }

case $part in
  keys)
    hear started
    find_window .
    press F3
    hear '^F3$'
    ;;
  identity)
    find_window "^$TITLE\$"
    # A C++ game's icon is set just after its window has appeared.
    # shellcheck disable=SC2016 # $0 and $1 are xprop's, and stand for the icon's width and height.
    for _ in $(seq 200); do
      xprop -id "$window" -notype -f _NET_WM_ICON 32c ' = $0, $1\n' WM_CLASS _NET_WM_ICON >window.txt
      ! grep -q '_NET_WM_ICON = ' window.txt || break
      sleep 0.05
    done
    ;;
  error-screen)
    hear 'the crash log is'
    find_window .
    press Escape
    # A message box would keep the game from ending.
    wait "$game" || [ $? = 1 ]
    ;;
  box)
    hear '^error: '
    # xdotool cannot read the box's title.
    for _ in $(seq 400); do
      for window in $(xwininfo -root -children | awk '/^ +0x/ { print $1 }'); do
        xprop -id "$window" _NET_WM_NAME _NET_WM_WINDOW_TYPE | tr -d '\n' | grep -q "\"$TITLE\".*DIALOG" || continue
        xwininfo -id "$window" | grep -q IsViewable || continue
        press Return
        if wait "$game"; then exit 1; fi
        exit 0
      done
      sleep 0.05
    done
    exit 1
    ;;
  *) exit 2 ;;
esac
