#!/bin/bash
# Every chapter's demo in Chromium. It needs book-build.sh, and the native chapters.
set -euo pipefail
cd "$(dirname "$0")/../tests/book"

BOOK_CHAPTERS=. node --test --test-reporter=spec chapters.test.js
