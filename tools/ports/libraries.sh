#!/bin/bash
# libraries.sh web|windows|linux: builds the static libraries of that package from Debian's sources,
# unless they are in the cache already, and prints their prefix. It holds include/, lib/,
# lib/pkgconfig/ and licences/. The target's compiler, make and dpkg-dev must be installed.
set -euo pipefail
recipes=$(dirname "$(readlink -f "$0")")/libraries
# shellcheck source=tools/setup.sh
. "$recipes/../../setup.sh"

target=${1:-}
if [ $# != 1 ] || [ ! -f "$recipes/$target.mk" ]; then
    echo "Usage: $0 web|windows|linux" >&2
    exit 2
fi
cache=${XDG_CACHE_HOME:-$HOME/.cache}/stepwell
prefix=$cache/$target
recipe_sum=$(cat "$recipes"/{fetch.sh,Makefile,freetype_modules.h,"$target.mk"} | sha256sum)

mkdir -p "$cache"
exec 9>"$prefix.lock"
flock 9
if [ "$(cat "$prefix/recipe.sum" 2>/dev/null)" != "$recipe_sum" ]; then
    echo "Building the libraries for $target in $prefix" >&2
    flock "$cache/sources.lock" "$recipes/fetch.sh" "$cache/sources"
    rm -rf "$prefix"
    mkdir -p "$prefix/work"
    # Make cannot handle a space in a path, so it is given only relative ones.
    cp "$recipes"/* "$prefix/work"
    setup_quietly make -C "$prefix/work" "-j$(nproc)" --silent "TARGET=$target"
    rm -rf "$prefix/work"
    echo "$recipe_sum" >"$prefix/recipe.sum"
fi
echo "$prefix"
