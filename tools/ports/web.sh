#!/bin/bash
# `tools/package web`: a folder of static files, for any host.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
. tools/ports/common.sh

ports_install emscripten python3
# Emscripten's own modules, which only Debian's build of Node finds by itself.
export NODE_PATH=/usr/share/nodejs
libraries=$(tools/ports/libraries.sh web)
ports_configure web "$libraries" -Dtests=disabled
echo "Building Stepwell in $PWD/build-web" >&2
# The linker builds the data in, and Ninja does not know when that has changed.
program=build-web/stepwell.js
[ ! -f $program ] || [ -z "$(find assets levels -newer $program)" ] || rm $program
setup_quietly ninja -C build-web "-j$(nproc)" stepwell.js
rm -rf dist/web
tools/ports/web_folder.py build-web dist/web
cp -r "$libraries/licences" dist/web
echo dist/web
