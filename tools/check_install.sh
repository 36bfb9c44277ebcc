#!/bin/sh
# Installs the last commit from a git clone and from a `meson dist` archive. Each copy must then
# play with its sources deleted, from a prefix that has moved, as a user who cannot write there.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/setup.sh
. "$top/tools/setup.sh"
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

# install_from SOURCE [OPTION...]
install_from() {
    source=$1
    shift
    setup_quietly meson setup "$source/build" "$source" --prefix "$work/$source-prefix" \
        -Dtests=disabled "$@"
    setup_quietly meson install -C "$source/build"
}

# File modes do not bind root, so root plays as nobody.
as_player() {
    set -- env -i HOME="$work/home" "$@"
    [ "$(id -u)" != 0 ] || set -- setpriv --reuid=65534 --regid=65534 --clear-groups "$@"
    "$@"
}

# A launcher must start the program from its entry, with the prefix not on PATH. Only that file is
# new for each prefix, so a script stands in for the program.
launch_from() (
    prefix=$work/$1
    setup_quietly meson setup --reconfigure clone/build clone --prefix "$prefix"
    mkdir -p "$prefix/bin"
    printf '#!/bin/sh\necho started\n' >"$prefix/bin/stepwell"
    chmod +x "$prefix/bin/stepwell"
    entry=$work/clone/build/assets/desktop/stepwell.desktop
    desktop-file-validate "$entry"
    test "$(env -i HOME="$work" PATH=/usr/bin:/bin gio launch "$entry")" = started
)

play_from() (
    prefix="$work/$1 moved"
    grep -qxF "Exec=\"$work/$1-prefix/bin/stepwell\"" "$1-prefix/share/applications/stepwell.desktop"
    mv "$1-prefix" "$prefix"
    chmod -R a-w "$prefix"
    rm -rf home
    mkdir -m 777 home
    ln -s "$prefix/bin/stepwell" home/link
    cd /
    as_player "$prefix/bin/stepwell" --screenshot "$work/home/title.png"
    as_player "$work/home/link" --seed 1 --keys dd --screenshot "$work/home/play.png"
    test -s "$work/home/title.png" -a -s "$work/home/play.png"
    as_player "$work/home/link" --headless --tutorial --autoplay --json | grep -c '"won"' >/dev/null
    find "$prefix/share/stepwell/levels" -maxdepth 1 -name '*.txt' -print0 |
        as_player xargs -0 "$work/home/link" --check >/dev/null
    desktop-file-validate "$prefix/share/applications/stepwell.desktop"
    appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
    mandoc -T lint "$prefix/share/man/man6/stepwell.6"
    test -s "$prefix/share/icons/hicolor/128x128/apps/stepwell.png"
    for built in "$top"/assets/*.png "$top"/assets/*.ttf "$top"/assets/sounds/*; do
        cmp "$built" "$prefix/share/stepwell/${built#"$top"/}"
    done
    echo "Installed from the $1, it plays."
)

git -c safe.directory="$top" -c advice.detachedHead=false clone --quiet "file://$top" clone
install_from clone --buildtype=plain
setup_quietly meson dist -C clone/build --no-tests
for name in .local "Zoë's \"games\" \$HOME \`id\` #1 & co" '100%f a=b'; do
    launch_from "$name"
done
mkdir archive
tar -xf clone/build/meson-dist/stepwell-*.tar.xz -C archive --strip-components=1
install_from archive --buildtype=plain
rm -rf clone archive
play_from clone
play_from archive
