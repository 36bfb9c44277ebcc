#!/bin/bash
# check_web.sh: makes the folder for the browser, and plays it in Chromium. It compares the games
# with those of build/stepwell, and leaves screenshots in build-web/screenshots.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tools/ports/common.sh
. tools/ports/common.sh

ports_install chromium
setup_has_program npm || ports_install npm
setup_quietly npm ci --prefix tests/web
git ls-files -z '*.js' |
    xargs -0 tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js

folder=$(tools/package web)
for name in sdl2 SDL2_image SDL2_mixer SDL2_ttf freetype2 inih jansson zlib runtime; do
    grep -qi copyright "$folder/licences/$name.txt"
done
tools/golden.py check tests/web/support/headless.js tests/golden/1.0 &
tools/golden.py check tests/web/support/headless.js tests/golden/deep-1
wait "$!"
timeout 1200 node --test --test-concurrency=2 --test-reporter=spec tests/web/*.test.js
