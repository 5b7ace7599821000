#!/bin/sh
# Builds BUILD/book. Run it as `./course book`, which installs the tools and makes the test card.
set -eu
book=$(cd "$(dirname "$0")" && pwd)
root=$book/../..
web=$1/web
site=$1/book

# The packages are installed again only when their list has changed.
mkdir -p "$web"
if [ ! -d "$book/node_modules" ] || ! cmp -s "$book/package-lock.json" "$web/package-lock.json"; then
    (cd "$book" && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts >/dev/null) || {
        echo "npm could not install the book's packages (docs/book/package.json): see its message above." >&2
        exit 1
    }
    cp "$book/package-lock.json" "$web"
fi

# Emscripten must see these headers without the rest of /usr/include.
mkdir -p "$web/include"
ln -sfn "${CGLM_HEADERS:-/usr/include/cglm}" "$web/include/cglm"
ln -sfn "${STB_HEADERS:-/usr/include/stb}" "$web/include/stb"
export NODE_PATH=/usr/share/nodejs # where Debian's Emscripten keeps its modules
emcmake cmake -S "$root" -B "$web" -DCOURSE_TESTS=OFF \
    -DCGLM_INCLUDE_DIR="$web/include" -DSTB_INCLUDE_DIR="$web/include/stb" >/dev/null
cmake --build "$web" --parallel "$(getconf _NPROCESSORS_ONLN)" --target chapters >/dev/null

rm -rf "$site"
node "$book/generator/main.js" "$site" "$web/bin" "$1/check"

# The whole export, which docs/engine.md offers as a download.
rm -rf "$web/surface-detail"
"$root/course" export all "$web/surface-detail" >/dev/null
(cd "$web" && cmake -E tar cf ../book/surface-detail.zip --format=zip surface-detail)
