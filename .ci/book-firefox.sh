#!/bin/bash
# The book in Firefox, which has WebGL only with a display. It needs book-build.sh, and the native chapters.
set -euo pipefail
cd "$(dirname "$0")/../tests/book"

# To save time it gets the first chapter, the one with cones and the one with depth output.
export BOOK_BROWSER=firefox BOOK_CHAPTERS=${BOOK_CHAPTERS:-'00|09|11'}
export GALLIVM_PERF=nopt # the pictures are small, so llvmpipe's optimiser costs more than it saves
status=0
for name in chapters demo dock exercise lab reading; do
    ../../.ci/xvfb.sh 300 node --test --test-reporter=spec "$name.test.js" || status=1
done
exit "$status"
