#!/bin/bash
# What `./course export` writes works by itself: in other compilers, and in somebody else's engine.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
strict=(-Wall -Wextra -Wpedantic -Wshadow -Werror)

# compile_glsl FILE STAGE VERSION [GLSLANG FLAGS...]
compile_glsl() {
    {
        echo "#version $3"
        [ "$2" = frag ] || echo "#define SURFACE_DETAIL_VERTEX"
        cat "$1"
        echo "void main() {}"
    } >"$scratch/shader.$2"
    glslangValidator "${@:4}" "$scratch/shader.$2" >"$scratch/log" ||
        { echo "$1 as $2, $3:" && cat "$scratch/log" && exit 1; }
}

for folder in chapters/[0-9][0-9]_*; do
    chapter=${folder##*/}
    number=${chapter%%_*}
    ./course export "$chapter" "$scratch/$number" >/dev/null
    glsl=$scratch/$number/surface_detail.glsl
    grep -E '^\s*(#include|#version|uniform|layout)|^(in|out) ' "$glsl" && exit 1
    grep -q "Permission is hereby granted" "$glsl"
    # The chapter's technique is the file that its exercise replaces.
    [ ! -f "$folder/exercise.txt" ] ||
        grep -qE "From ($folder/)?$(sed -n 's/^replaces //p' "$folder/exercise.txt")" "$glsl"
    # Babylon.js takes what follows a semicolon in a trailing comment for code.
    grep -E '^\s*[^/ ].*//.*;' "$glsl" && exit 1
    for stage in frag vert; do
        compile_glsl "$glsl" $stage "330 core"
        compile_glsl "$glsl" $stage "300 es"
        compile_glsl "$glsl" $stage 450 -V -o /dev/null
    done
done

# The whole material, beside an engine that has our names for things of its own.
./course export all "$scratch/all" >/dev/null
{
    printf '%s\n' '#define FLAT 0' 'struct Hit { int a; };' 'struct Surface { int a; };' \
        'const int RAY_MISSED = 0;' 'void march() {}' 'void trace() {}' 'void fresnel() {}'
    cat "$scratch/all/surface_detail.glsl"
} >"$scratch/engine.glsl"
for stage in frag vert; do
    compile_glsl "$scratch/engine.glsl" $stage "330 core"
    compile_glsl "$scratch/engine.glsl" $stage 450 -V -o /dev/null
done
functions_in() { grep -oP '^\w+ \Ksd_(?!spv)\w+(?=\()' "$1" | sort; }
diff <(functions_in "$scratch/all/surface_detail.glsl") <(functions_in "$scratch/all/surface_detail.hlsl")
grep "sd_shadow_pass(.*inout" "$scratch/all/surface_detail.hlsl" && exit 1
grep -E '^\s*[^/ ].*//.*;' "$scratch/all/surface_detail.glsl" && exit 1

[ ! -e "$scratch/02/surface_detail.h" ]
grep -q sd_bake_cones "$scratch/08/surface_detail.h" && exit 1
for number in 03 09 all; do
    # raylib has a Mesh and an Image, and windows.h has these macros.
    printf '%s\n' 'typedef int Mesh, Image, Vertex, Error, vec3s;' '#define near' '#define far' \
        '#define small char' '#include "surface_detail.h"' '#define SURFACE_DETAIL_IMPLEMENTATION' \
        '#include "surface_detail.h"' '#include "surface_detail.h"' >"$scratch/$number/user.c"
    for compiler in "gcc -x c -std=c99 -fopenmp" "clang -x c -std=c99" "g++ -x c++ -std=c++11" \
        "clang++ -x c++ -std=c++11"; do
        $compiler "${strict[@]}" -c "$scratch/$number/user.c" -o "$scratch/user.o"
        nm --demangle --defined-only "$scratch/user.o" | grep -E ' [TtDdBb] ' | grep -vE ' (sd_|std::)' && exit 1
    done
done

# Nothing is replaced, and a refusal writes nothing.
grep "up to date" <(./course export 3 "$scratch/03")
echo "// mine" >>"$scratch/03/surface_detail.h"
rm "$scratch/03/surface_detail.glsl"
./course export 3 "$scratch/03" 2>"$scratch/log" && exit 1
grep "03/surface_detail.h is already there" "$scratch/log"
grep "// mine" "$scratch/03/surface_detail.h"
[ ! -e "$scratch/03/surface_detail.glsl" ]

# The project builds and runs after a move. A status of 124 means that it ran until it was stopped.
project="$scratch/my parallax"
mv "$scratch/07" "$project"
cmake -S "$project" -B "$project/build" >/dev/null
cmake --build "$project/build" >/dev/null
grep -rqF "$PWD" "$project" && exit 1
status=0
.ci/xvfb.sh 600 timeout 5 "$project/build/standalone_parallax" || status=$?
[ $status = 124 ]

cmake --build build --target standalone_twin 15_renderer surface-maps print_shell >/dev/null
(cd tests/engine && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts)
node --test --test-concurrency=1 --test-reporter=spec tests/engine/*.test.js
