#!/bin/bash
# The book's pages in Chromium. It needs book-build.sh, and the native chapters.
set -euo pipefail
cd "$(dirname "$0")/../tests/book"

status=0
for name in card demo dock exercise gallery lab links reading; do
    node --test --test-reporter=spec "$name.test.js" || status=1
done
exit "$status"
