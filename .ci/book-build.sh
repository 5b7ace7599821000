#!/bin/bash
# Builds the book, lints it, and runs the tests that need no browser.
set -euo pipefail
cd "$(dirname "$0")/.."

(cd tests/book && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts) &
installing=$!
# Debian's own Python, since a version manager's shim would be started for each file.
EMSDK_PYTHON=/usr/bin/python3 CFLAGS=-Werror ./course book
wait "$installing"
tests/book/node_modules/.bin/eslint --config tests/book/eslint.config.js docs/book tests/{book,card,engine} common/three
cd tests/book
node --test --test-reporter=spec {diagrams,site,search}.test.js
