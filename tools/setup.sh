# shellcheck shell=sh
# Sourced by play and the other scripts: installs missing packages and builds. It writes only to
# standard error and never reads piped input, which belongs to the game.

# Who needs it, how to detect it, and its name for apt, dnf, pacman and brew ("-" for none).
setup_needs='
play     program cc         gcc,libc6-dev     gcc              gcc              -
play     program meson      meson             meson            meson            meson
play     program ninja      ninja-build       ninja-build      ninja            ninja
play     program pkg-config pkg-config        pkgconf          pkgconf          pkgconf
play     library sdl2       libsdl2-dev       SDL2-devel       sdl2             sdl2
play     library SDL2_image libsdl2-image-dev SDL2_image-devel sdl2_image       sdl2_image
play     library SDL2_ttf   libsdl2-ttf-dev   SDL2_ttf-devel   sdl2_ttf         sdl2_ttf
play     library jansson    libjansson-dev    jansson-devel    jansson          jansson
play     library inih       libinih-dev       inih-devel       libinih          inih
play     library zlib       zlib1g-dev        zlib-devel       zlib             zlib
sound    library SDL2_mixer libsdl2-mixer-dev SDL2_mixer-devel sdl2_mixer       sdl2_mixer
tests    library cmocka     libcmocka-dev     libcmocka-devel  cmocka           cmocka
tests    program python3    python3           python3          python           python
tests    program Xvfb       xvfb,xauth        xorg-x11-server-Xvfb xorg-server-xvfb -
tests    program xdotool    xdotool           xdotool          xdotool          -
tests    program setxkbmap  x11-xkb-utils     setxkbmap        xorg-setxkbmap   -
'

setup_has_program() {
    command -v "$1" >/dev/null 2>&1
}

setup_has_library() {
    pkg-config --exists "$1" 2>/dev/null
}

# setup_missing MANAGER GROUP...: prints what those groups lack, by that manager's names.
setup_missing() (
    manager=$1
    shift
    echo "$setup_needs" | while read -r group kind name apt dnf pacman brew; do
        [ -n "$group" ] || continue
        case " $* " in *" $group "*) ;; *) continue ;; esac
        "setup_has_$kind" "$name" && continue
        case $manager in
        apt) package=$apt ;;
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        esac
        [ "$package" = - ] || printf ' %s' "$package"
    done | tr , ' '
)

setup_ask() {
    printf 'Install them now? [Y/n] ' >&2
    if [ -t 0 ]; then read -r answer; else read -r answer </dev/tty; fi || return 1
    case $answer in '' | [Yy] | [Yy][Ee][Ss]) ;; *) return 1 ;; esac
}

# Whether packages may be installed through $1, which is "sudo" or, for root, "env".
setup_may_install() {
    setup_has_program "$1" || return 1
    if [ -t 0 ] || { [ -t 2 ] && (: </dev/tty) 2>/dev/null; }; then
        setup_ask
    else
        [ "$1" = env ] || sudo -n true </dev/null 2>/dev/null
    fi
}

setup_apt_install() (
    echo "Stepwell needs these packages: $*" >&2
    as_root=sudo
    [ "$(id -u)" != 0 ] || as_root='env'
    if ! setup_may_install "$as_root"; then
        echo "Install them, then try again:" >&2
        echo "  sudo apt-get update && sudo apt-get install $*" >&2
        return 1
    fi
    exec </dev/null >&2
    # One broken source fails the update, yet the others may still have the packages.
    "$as_root" apt-get -qq update || true
    "$as_root" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=120 install --no-install-recommends "$@"
)

# setup_debian_packages PACKAGE...: installs those that are missing.
setup_debian_packages() (
    missing=
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    # shellcheck disable=SC2086 # one word for each package
    [ -z "$missing" ] || setup_apt_install $missing
)

# Prints the address of the archive that this machine takes Debian 12 from.
setup_debian_archive() {
    # shellcheck disable=SC2016 # apt's own variable
    apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' \
        'Component: main' | sed -n 1p | grep . && return
    echo "This needs Debian 12, and apt has no source of bookworm's main here." >&2
    return 1
}

# setup_packages GROUP...: the game plays without sound, so that alone never causes an install.
setup_packages() {
    if setup_has_program apt-get; then
        [ -n "$(setup_missing apt "$@")" ] || return 0
        # shellcheck disable=SC2046 # one word for each package
        setup_apt_install $(setup_missing apt "$@" sound)
        return
    fi
    [ -n "$(setup_missing brew "$@")" ] || ! setup_has_program cc || return 0
    cat >&2 <<EOF
Stepwell needs some packages. Install them with your system's command, then try again:
  sudo dnf install$(setup_missing dnf "$@" sound)
  sudo pacman -S$(setup_missing pacman "$@" sound)
  brew install$(setup_missing brew "$@" sound)
EOF
    return 1
}

# Shows a command's output only if it fails.
setup_quietly() (
    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    return 1
)

# setup_build TOP TARGET: configures TOP/build if need be, and brings TARGET up to date.
setup_build() (
    cd "$1" || return
    exec </dev/null >&2
    # Two copies started together take turns, where the system can arrange it.
    if setup_has_program flock; then
        exec 9<meson.build
        flock 9
    fi
    if [ ! -f build/build.ninja ]; then
        echo "Building Stepwell in $PWD/build"
        setup_quietly meson setup build || return
    fi
    if [ -t 2 ] && ! ninja -C build -n "$2" 2>&1 | grep -q 'no work to do'; then
        ninja -C build "$2"
    else
        setup_quietly ninja -C build "$2"
    fi
)

# setup_conda_prefix FOLDER ARGUMENT...: makes FOLDER afresh, with packages that Debian 12 lacks.
setup_conda_prefix() {
    if ! setup_has_program micromamba; then
        echo "This check installs what it needs with micromamba, which is not on PATH." >&2
        echo "Install micromamba, then try again." >&2
        return 1
    fi
    rm -rf "$1"
    setup_quietly micromamba create --yes --override-channels --channel conda-forge --prefix "$@"
}
