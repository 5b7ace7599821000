#!/bin/bash
# Most of the tests again, under AddressSanitizer and UndefinedBehaviorSanitizer.
set -euo pipefail
cmake -B build/sanitize -DCOURSE_SANITIZE=ON -DCOURSE_WERROR=ON -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DCMAKE_C_FLAGS_RELWITHDEBINFO="-O1 -g1" >/dev/null
cmake --build build/sanitize --target tests >/dev/null
# Status 1 is a failure that tests expect, so the sanitizers get another.
# GCC 12 can misjudge where a library's thread-local block is, and its leak check then crashes.
export ASAN_OPTIONS=exitcode=99:intercept_tls_get_addr=0 UBSAN_OPTIONS=exitcode=99
# These take most of the time, and run the same C again and again with different shaders.
slow='diagnoses|experiments|exercises|released|pictures|verdict|techniques|stage|lab|silhouettes|distance|surface_gradients'
slow+='|renderer|corners|closed_shells|shader_check'
ctest --test-dir build/sanitize -E "render/($slow)$"
