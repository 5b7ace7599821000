#!/bin/bash
# One lesson of the book in WebKit. It needs book-build.sh.
set -euo pipefail
cd "$(dirname "$0")/../tests/book"

BOOK_BROWSER=webkit xvfb-run -n 400 -a -s "-screen 0 1400x1000x24" node --test --test-reporter=spec webkit.test.js
