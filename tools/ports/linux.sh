#!/bin/bash
# `tools/package linux`: an archive with the program, its data and its libraries' licences.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
. tools/ports/common.sh

# libsdl2-dev brings the headers of what SDL loads when it runs: X11, OpenGL, ALSA and so on.
ports_install cmake g++ libsdl2-dev
libraries=$(tools/ports/libraries.sh linux)
ports_configure linux "$libraries" -Dtests=disabled
ports_gather linux "$libraries"
name=$(ports_name linux)
tar --create --gzip --owner 0 --group 0 --sort name --file "dist/$name.tar.gz" -C build-linux "$name"
echo "dist/$name.tar.gz"
