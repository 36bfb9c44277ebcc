# shellcheck shell=bash
# What the packages' checks share. It is sourced from the top of the checkout.
# shellcheck source=tools/ports/common.sh
. tools/ports/common.sh

# checks_install PACKAGE...: those, and what tests/packages needs.
checks_install() {
    ports_install python3-pil x11-utils xdotool xvfb "$@"
}

# checks_any_package FOLDER PROGRAM: its licences, and the golden games.
checks_any_package() {
    local name
    for name in sdl2 SDL2_image SDL2_mixer SDL2_ttf freetype2 inih jansson zlib; do
        grep -qi copyright "$1/licences/$name.txt"
    done
    tools/golden.py check "$2" tests/golden/1.0 &
    tools/golden.py check "$2" tests/golden/deep-1
    wait "$!"
}

# checks_play FOLDER MODULE...: tries an unpacked package, with the variables that
# tests/packages/package.py lists.
checks_play() {
    checks_any_package "$1" "${PACKAGE:?}"
    (cd tests/packages && /usr/bin/python3 -m unittest "${@:2}")
}

# Starts Xvfb, and sets DISPLAY and checks_screen, its process id.
checks_start_screen() {
    local number
    exec 8< <(exec Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset 2>/dev/null)
    # shellcheck disable=SC2034 # the caller ends it
    checks_screen=$!
    read -r number <&8
    export DISPLAY=:$number SDL_AUDIODRIVER=dummy
}
