#!/bin/bash
# Formatting, static checks, both GLSL dialects, and the docs against the code.
set -euo pipefail
files() { git ls-files -z "$@" ':!tests/released'; } # those are frozen

files '*.c' '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
files '*.sh' course .ci/run | xargs -0 shellcheck
files '*.py' | xargs -0 flake8 --max-line-length 100
files '*.py' | xargs -0 mypy --strict --cache-dir build/mypy
files '*.js' '*.mjs' | xargs -0 -n 1 node --check
docs/tools/sync.py --check

cmake -B build/strict -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCOURSE_WERROR=ON -DCMAKE_BUILD_TYPE=Debug >/dev/null
cmake --build build/strict >/dev/null
# The browser's two files need Emscripten's headers, and are checked when the book is built.
# The analyser explores a tenth of its usual paths in each function, which takes a third of the time.
fewer_paths=(--extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=22500})
files '*.c' '*.cpp' ':!*_web.c' ':!tests/package' ':!tests/support/fxc.c' |
    xargs -0 -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" clang-tidy --quiet --extra-arg=-UNDEBUG "${fewer_paths[@]}" \
        -p build/strict 2>&1 |
    sed '/ generated\.$/d'
clang-tidy --quiet tests/support/fxc.c -- --target=x86_64-w64-mingw32
files 'tests/package/*.c' | xargs -0 -I{} clang-tidy --quiet {} -- -Icommon -Icommon/tools -isystem build/strict/glad/include \
    -DSHADER_FOLDER='"."' -DSURFACE_DETAIL_DATA='"."'

for shader in $(git ls-files '*.vert' '*.frag' ':!tests/released'); do
    for dialect in 330 es; do
        build/strict/bin/expand_shader "$dialect" "$shader" |
            glslangValidator --stdin -S "${shader##*.}" >build/strict/glslang.log ||
            { echo "$shader as $dialect:" && cat build/strict/glslang.log && exit 1; }
    done
done
