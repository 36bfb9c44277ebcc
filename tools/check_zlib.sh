#!/bin/sh
# Usage: check_zlib.sh BUILD
# Runs the tests that read or write compressed files against a current zlib, which reports a cut
# file differently from Debian 12's. It is installed once, into BUILD/zlib.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/setup.sh
. "$top/tools/setup.sh"
build=$(cd "$1" && pwd -P)
prefix=$build/zlib
tests=$(meson test -C "$build" --no-rebuild --list | grep -E '^(store/|runs/|fuzz/(save|recording))')
# shellcheck disable=SC2086 # one word for each test
set -- $tests

[ -e "$prefix/lib/libz.so.1" ] || setup_conda_prefix "$prefix" --no-deps 'libzlib>=1.3.2'

# Ask the loader, since a path built into a program would win over the variable.
used=$(find "$build/stepwell" "$build/tests" -type f -perm -u+x \
    -exec env LD_LIBRARY_PATH="$prefix/lib" ldd {} + |
    sed -n 's/.*libz\.so.* => \(.*\) (0x.*/\1/p' | sort -u)
if [ "$used" != "$prefix/lib/libz.so.1" ]; then
    echo "The tests should load only the zlib in $prefix, but load: ${used:-none}" >&2
    exit 1
fi
echo "The game and its tests load $(readlink -f "$used")."

log=$build/meson-logs/zlib.json
rm -f "$log"
LD_LIBRARY_PATH=$prefix/lib meson test -C "$build" --no-rebuild --logbase zlib "$@" || true
"$top/tools/count_tests.py" "$log"
