#!/bin/bash
# check_linux.sh REFERENCE: makes the package for Linux, and plays it as an ordinary user of the
# smallest Debian, with only X11's client library added. REFERENCE is this checkout's own program.
# It needs root, to make that system and enter it.
set -euo pipefail
REFERENCE=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tools/ports/checks.sh
. tools/ports/checks.sh

# The mounts below then end with this script.
if [ -z "${STEPWELL_OWN_MOUNTS:-}" ]; then
    STEPWELL_OWN_MOUNTS=1 exec unshare --mount tools/ports/check_linux.sh "$REFERENCE"
fi

checks_install debootstrap
root=${XDG_CACHE_HOME:-$HOME/.cache}/stepwell/clean-debian
if [ ! -d "$root" ]; then
    mkdir -p "${root%/*}"
    partial=$(mktemp -d "$root.XXXXXX")
    chmod 755 "$partial"
    setup_quietly unshare --mount debootstrap --variant=minbase --include=libx11-6,libxext6 \
        bookworm "$partial" "$(setup_debian_archive)"
    mv -T "$partial" "$root"
fi
installed=$(chroot "$root" dpkg-query --show)
if grep -Ei '^((gcc|clang)(-[0-9]+)?\s|lib(sdl|freetype|jansson|inih))' <<<"$installed"; then
    echo "$root is not clean." >&2
    exit 1
fi

archive=$(tools/package linux)
work=$(mktemp -d /tmp/stepwell-XXXXXX)
checks_start_screen
trap 'kill "$checks_screen"; rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir -m 777 "$work/home" "$work/tmp"
tar --extract --file "$archive" -C "$work"
unpacked=$work/$(ports_name linux)

mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/tmp"
for folder in /tmp/.X11-unix "$work"; do
    mount --mkdir --bind "$folder" "$root$folder"
done
mount --bind tests/golden "$root/mnt"

export REFERENCE PACKAGE=$work/stepwell PLAYER_FOLDER=$work/home/.local/share/stepwell
export PICTURE=$PWD/build-linux/window.png TMPDIR=$work/tmp
cat >"$PACKAGE" <<SCRIPT
#!/bin/bash
# A test's own folder and files are handed to the player.
[[ \$PWD != "$TMPDIR"/* ]] || chown -R 65534 .
exec chroot --userspec 65534:65534 ${root@Q} env --ignore-environment \\
    --chdir "\${PWD/#"$PWD/tests/golden"//mnt}" HOME=$work/home DISPLAY=$DISPLAY \\
    $unpacked/stepwell "\$@"
SCRIPT
chmod +x "$PACKAGE"
checks_play "$unpacked" any_desktop
