#!/bin/bash
# fetch.sh FOLDER: unpacks Debian's source of each library in FOLDER/NAME, unless it is there. It asks
# the archive that this machine uses, through lists of its own, so it needs no root and leaves apt's
# settings alone.
set -euo pipefail
# shellcheck source=tools/setup.sh
. "$(dirname "$(readlink -f "$0")")/../../setup.sh"

# inih is Debian 13's, because not every mirror has Debian 12's source of it.
packages=({libsdl2,libsdl2-image,libsdl2-mixer,libsdl2-ttf,freetype,jansson,zlib,cmocka}/bookworm
    libinih/trixie)

folder=$1
missing=()
for package in "${packages[@]}"; do
    [ -d "$folder/${package%/*}" ] || missing+=("$package")
done
[ ${#missing[@]} != 0 ] || exit 0

archive=$(setup_debian_archive)
mkdir -p "$folder"
work=$(mktemp -d "$folder/fetching.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/no-parts"
for package in "${missing[@]}"; do
    echo "deb-src $archive ${package#*/} main"
done | sort -u >"$work/sources.list"

private_apt() {
    setup_quietly apt-get -o "Dir::Etc::SourceList=$work/sources.list" -o Acquire::Retries=3 \
        -o "Dir::Etc::SourceParts=$work/no-parts" -o "Dir::State::Lists=$work/lists" \
        -o "Dir::Cache=$work" "$@"
}

cd "$work"
private_apt update --error-on=any
private_apt source --download-only --only-source "${missing[@]}"
for package in "${missing[@]%/*}"; do
    setup_quietly dpkg-source --extract "$package"_*.dsc "$package"
    mv "$package" "$folder"
done
