#!/bin/bash
# check_windows.sh REFERENCE: makes the package for Windows, and tests it and the code under Wine,
# as a user whose name is not Latin. REFERENCE is this checkout's program for Linux.
set -euo pipefail
REFERENCE=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tools/ports/checks.sh
. tools/ports/checks.sh

# docs/packages.md says why the others are left out.
suites='^(base|engine|golden/floors|system|store|runs|lore)'
left_out='^(store/paths|runs/kills)$'

checks_install jq unzip wine wine64
archive=$(tools/package windows)
work=$(mktemp -d)
checks_start_screen
export LC_ALL=C.UTF-8 USER=Юля雪 WINEPREFIX=$work/wine WINEDEBUG=-all
# Wine would otherwise offer to download .NET and a browser, and add entries to the user's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset XDG_CONFIG_HOME XDG_DATA_HOME
trap 'wineserver --kill; wineserver --wait; kill "$checks_screen"; rm -rf "$work"' EXIT
mkdir "$WINEPREFIX"
wineserver -p
# Wine's services keep the streams that they are started with, so those must not be pipes.
wine wineboot --init >build-windows/wineboot.log 2>&1

mapfile -t tests < <(meson introspect build-windows --tests | jq -r '.[].name' |
    grep -E "$suites" | grep -Ev "$left_out")
mapfile -t programs < <(printf 'tests/%s.exe\n' "${tests[@]//\//_}")
setup_quietly ninja -C build-windows "-j$(nproc)" "${programs[@]}"
rm -f build-windows/meson-logs/testlog-wine.json
meson test -C build-windows --no-rebuild --wrapper wine --timeout-multiplier 3 "${tests[@]}" || true
tools/count_tests.py build-windows/meson-logs/testlog-wine.json

unzip -q "$archive" -d "$work/мои игры"
unpacked="$work/мои игры/$(ports_name windows)"
export REFERENCE EXE=$unpacked/stepwell.exe PACKAGE=$work/stepwell
export PLAYER_FOLDER=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/stepwell
export PICTURE=$PWD/build-windows/window.png
# shellcheck disable=SC2016 # expanded when it runs
printf '#!/bin/sh\nexec wine "$EXE" "$@"\n' >"$PACKAGE"
chmod +x "$PACKAGE"
checks_play "$unpacked" any_desktop only_windows
