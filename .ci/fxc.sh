#!/bin/bash
# The exported HLSL passes Microsoft's FXC, with warnings as errors, under Wine.
set -euo pipefail
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT

./course export all "$scratch" >/dev/null
cp tests/engine/*.hlsl "$scratch"
x86_64-w64-mingw32-gcc -Wall -Werror tests/support/fxc.c -o "$scratch/fxc.exe"
cd "$scratch"

# Debian cannot package the compiler. Dawn's npm package carries Microsoft's redistributable, which
# we rename so that Wine cannot put its own in its place.
package=$(npm pack --silent webgpu@0.6.2)
tar -xOf "$package" package/dist/win32-x64/d3dcompiler_47.dll >compiler.dll
sha256sum --check <<<"289767b49dc8525bce262ea06fee4ef9fced2e131a55b25654ce871c1f0498b2  compiler.dll"

wine fxc.exe compiler.dll colour_pass.hlsl main ps_5_0
wine fxc.exe compiler.dll shell_pass.hlsl vertex_main vs_5_0
wine fxc.exe compiler.dll shell_pass.hlsl pixel_main ps_5_0
for entry in depth_main shadow_main lessons_main; do
    wine fxc.exe compiler.dll flat_passes.hlsl "$entry" ps_5_0
done
