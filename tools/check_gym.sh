#!/bin/sh
# Usage: check_gym.sh BUILD
# Checks the types of tools/gym and runs its tests. Debian 12 has no Gymnasium, so it is installed
# once, into BUILD/gym, with a mypy that can read its types.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/setup.sh
. "$top/tools/setup.sh"
build=$(cd "$1" && pwd -P)
prefix=$build/gym

[ -x "$prefix/bin/mypy" ] || setup_conda_prefix "$prefix" 'gymnasium>=1.0' mypy
cd "$top/tools/gym"
"$prefix/bin/mypy" --strict --cache-dir "$prefix/mypy-cache" .
STEPWELL=$build/stepwell "$prefix/bin/python" -B test_env.py
