#!/bin/bash
# What `./course export check` writes: the draw check in other compilers and on all our programs, and
# the test card in Khronos's validator and in three.js.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
files="$scratch/my check"
./course export check "$files" >/dev/null
cmake --build build --target chapters every_draw >/dev/null

# raylib has a Mesh and an Image, and windows.h has these macros.
printf '%s\n' '#include <glad/gl.h>' 'typedef int Mesh, Image, Vertex;' '#define near' '#define far' \
    '#define small char' '#include "surface_detail_check.h"' '#define SURFACE_DETAIL_CHECK_IMPLEMENTATION' \
    '#include "surface_detail_check.h"' '#include "surface_detail_check.h"' '#include "card.h"' \
    'int main(void) { return card_parts[0].index_count; }' >"$files/user.c"
for compiler in "gcc -x c -std=c99" "clang -x c -std=c99" "g++ -x c++ -std=c++11" "clang++ -x c++ -std=c++11" \
    "x86_64-w64-mingw32-gcc -x c -std=c99"; do
    $compiler -Wall -Wextra -Wpedantic -Wshadow -Werror -isystem build/glad/include -fsyntax-only "$files/user.c"
done

expect_silence() {
    GALLIVM_PERF=nopt LD_PRELOAD=$PWD/build/bin/every_draw.so "$@" --size 64x36 \
        --screenshot "$scratch/picture.png" 2>"$scratch/log"
    grep -q "every_draw: checking" "$scratch/log"
    ! grep "sd_check_draw" "$scratch/log" || { echo "That is a false alarm in $*" && exit 1; }
}
for main in chapters/[0-9][0-9]_*/main.c; do
    expect_silence "build/bin/$(basename "$(dirname "$main")")"
done
cmake --build build --target package_scene >/dev/null
expect_silence build/bin/package_scene

# Silence means something only if the same harness does speak.
expect_words() {
    DESCRIBE_DRAWS=1 GALLIVM_PERF=nopt LD_PRELOAD=$PWD/build/bin/every_draw.so "build/bin/$1" --set "mistake=$2" \
        --size 64x36 --screenshot "$scratch/picture.png" 2>&1 | grep "$3"
}
expect_words 02_normal_mapping srgb_upload "'normal_map' reads normals from an sRGB texture"
expect_words 03_tangent_space summed_tangents "shared across a UV seam"
expect_words 05_parallax world_space_ray "not in tangent space"
expect_words 07_parallax_occlusion weight_swapped "weight is swapped"
expect_words 07_parallax_occlusion none "parallax occlusion, scale 0.080, white is high, green up"

(cd tests/card && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts)
CARD_FOLDER=$files node --test --test-reporter=spec tests/card/card.test.js
