#!/bin/bash
# All of the book's checks, two at a time. The native chapters must have been built.
set -euo pipefail
cd "$(dirname "$0")/.."
if ! command -v chromium-headless-shell >/dev/null || ! command -v firefox-esr >/dev/null || ! command -v WebKitWebDriver >/dev/null; then
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        chromium-headless-shell firefox-esr webkit2gtk-driver xvfb xauth >/dev/null
fi

.ci/book-build.sh
checks=(firefox chapters chromium webkit) # the longest first
status=0
printf '%s\n' "${checks[@]}" | xargs -P 2 -I{} sh -c '.ci/book-{}.sh >build/book-{}.log 2>&1' || status=1
for check in "${checks[@]}"; do
    echo "== $check"
    cat "build/book-$check.log"
done
exit "$status"
