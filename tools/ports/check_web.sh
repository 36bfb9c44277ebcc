#!/bin/bash
# check_web.sh: makes the folder for the browser, and plays it in Chromium. It compares the games
# with those of build/stepwell, and leaves screenshots in build-web/screenshots.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tools/ports/checks.sh
. tools/ports/checks.sh

ports_install chromium
setup_has_program npm || ports_install npm
setup_quietly npm ci --prefix tests/web
git ls-files -z '*.js' |
    xargs -0 tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js

folder=$(tools/package web)
grep -qi copyright "$folder/licences/runtime.txt"
checks_any_package "$folder" tests/web/support/headless.js
timeout 1200 node --test --test-concurrency=2 --test-reporter=spec tests/web/*.test.js
