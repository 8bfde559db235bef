#!/bin/sh
# Usage: with-wine.sh PREFIX COMMAND...
#
# Runs a command with a display of its own, and with a Wine server that stays up in between programs, which then start
# many times faster. Both are stopped afterwards.
set -eu
# Wine is kept from offering to download .NET and a browser, and from adding to the desktop's menus.
export WINEPREFIX="$1" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" LC_ALL=C.UTF-8
shift
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
mkdir -p "$WINEPREFIX"

rm -f "$WINEPREFIX/display"
mkfifo "$WINEPREFIX/display"
Xvfb -displayfd 3 -screen 0 1280x1024x24 -nolisten tcp -noreset 3>"$WINEPREFIX/display" >/dev/null 2>&1 &
display=$!
# This server is the prefix's own.
trap 'wineserver --kill || true; kill $display' EXIT
trap 'exit 130' INT TERM
read -r number <"$WINEPREFIX/display"
export DISPLAY=":$number"

# Wine's own processes keep the streams of the program that starts them, so that must not be a test.
wineserver --persistent </dev/null >/dev/null 2>&1
wine wineboot </dev/null >"$WINEPREFIX/boot.log" 2>&1 || { cat "$WINEPREFIX/boot.log" >&2 && exit 1; }
# The registry would override the variables that a test sets. Wine takes TMP from WINETMP.
forget() { wine reg delete "$1" /v "$2" /f >/dev/null 2>&1 || true; }
forget 'HKCU\Volatile Environment' APPDATA
forget 'HKCU\Environment' TMP
forget 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment' TMP
# Wine also starts and stops a desktop as programs need one. This window keeps it up.
wine notepad </dev/null >/dev/null 2>&1 &
timeout 60 xdotool search --sync --onlyvisible --class notepad windowmove 5000 5000 >/dev/null
"$@"
