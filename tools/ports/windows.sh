#!/bin/bash
# `tools/package windows`: a zip with stepwell.exe, its data and its libraries' licences.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
. tools/ports/common.sh

ports_install gcc-mingw-w64-x86-64-win32 icoutils zip
libraries=$(tools/ports/libraries.sh windows)
ports_configure windows "$libraries"
ports_gather windows "$libraries"
name=$(ports_name windows)
rm -f "dist/$name.zip"
(cd build-windows && zip --quiet -9 -X --recurse-paths "../dist/$name.zip" "$name")
echo "dist/$name.zip"
