#!/bin/bash
# One lesson of the book in WebKit. It needs book-build.sh.
set -euo pipefail
cd "$(dirname "$0")/../tests/book"

BOOK_BROWSER=webkit ../../.ci/xvfb.sh 400 node --test --test-reporter=spec webkit.test.js
