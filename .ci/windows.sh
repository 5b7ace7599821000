#!/bin/bash
# Cross-compiles with MinGW, and runs the small tests under Wine, and chapters from a path that is not ASCII.
set -euxo pipefail
root=$PWD
build=$root/build/windows
mkdir -p "$build"/{include,apt/partial,libraries}
cross=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_INSTALL_PREFIX="$build/prefix")

# Debian has no MinGW build of GLFW or cmocka, so build their source packages. The system's own lists
# are left alone.
if [ ! -f "$build/prefix/include/cmocka.h" ]; then
    cd "$build/libraries"
    mkdir -p sources
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"sources/${list##*/}"
    done
    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/sources"
        -o Dir::State::Lists="$build/apt" -o Dir::Cache="$build/apt")
    "${apt[@]}" update
    "${apt[@]}" source glfw3 cmocka
    cmake -S glfw3-*/ -B build/glfw "${cross[@]}" -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF >/dev/null
    cmake --build build/glfw --target install >/dev/null
    cmake -S cmocka-*/ -B build/cmocka "${cross[@]}" -DWITH_EXAMPLES=OFF \
        -DCMAKE_SHARED_LINKER_FLAGS=-static >/dev/null
    cmake --build build/cmocka --target install >/dev/null
fi

ln -sfn /usr/include/cglm /usr/include/stb /usr/include/GLFW "$build/include"
cmake -S "$root" -B "$build/course" "${cross[@]}" -DCOURSE_WERROR=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
    -DCMAKE_DISABLE_FIND_PACKAGE_{assimp,OpenMP,cJSON,OpenEXR,tinyobjloader,TinyGLTF,PNG}=ON -DCMAKE_PREFIX_PATH="$build/prefix" \
    -DCGLM_INCLUDE_DIR="$build/include" -DSTB_INCLUDE_DIR="$build/include/stb" >/dev/null
cmake --build "$build/course" --target all small_tests >/dev/null

# The same files, as Clang reads them in MSVC's mode. MinGW's headers stand in for Microsoft's and
# need __GNUC__; with __clang_analyzer__, stb's code, which trips over that mixture, is left out.
headers=("$(clang -print-resource-dir)/include" /usr/x86_64-w64-mingw32/include "$build"/include{,/stb}
    "$build/course/glad/include" "$build/prefix/include" "$build/course/tests/exported")
python3 -c 'import json, sys; print(*(unit["file"] for unit in json.load(sys.stdin)), sep="\0", end="")' \
    <"$build/course/compile_commands.json" |
    xargs -0 -P "$(nproc)" -n 20 clang --driver-mode=cl --target=x86_64-pc-windows-msvc /std:c11 /W3 /WX /Zs /X \
        /clang:-fgnuc-version=12 -Wno-unused-function -Wno-unknown-pragmas "${headers[@]/#//imsvc}" "/I$root/"{common,common/tools,tests} \
        -D__clang_analyzer__ -D_CRT_SECURE_NO_WARNINGS -D{SURFACE_DETAIL_{DATA,FONT},{SHADER,TEXTURE,SOURCE,REAL_DATA}_FOLDER}='"."' --
# Clang accepts this, and MSVC's OpenMP does not.
git -C "$root" grep -A1 '^#pragma omp.* for' -- assets chapters common | grep 'for (\w* \w* =' && exit 1

place="$build/Übung 砖"
rm -rf "$place"
cmake --install "$build/course" --prefix "$place" >/dev/null
cd "$place"
# Debian has no CMake for Windows. This stand-in shows what course.cmd passes on and returns.
x86_64-w64-mingw32-gcc "$root/tests/support/echo_cmake.c" -o cmake.exe
cp "$root/course.cmd" .
cp -r "$root/assets/cobbles" "pavé"
cp "$root/tests/answers/parallax_occlusion.glsl" "réponse.glsl"
export WINEPREFIX=$build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No Mono or Gecko, and no gamepads: when glfwTerminate unloads Wine 8's XInput, a thread of that DLL
# can still be running its last instructions, and then the program crashes.
export WINEDLLOVERRIDES="mscoree,mshtml,dinput8,xinput1_1,xinput1_2,xinput1_3,xinput1_4,xinput9_1_0="
export WINEPATH=$build/prefix/bin # for cmocka.dll
flags=(--size 320x180 --height "pavé/height.png")
"$root/.ci/xvfb.sh" 500 bash -ex -s -- "${flags[@]}" <<'END'
trap 'wineserver -k || true' EXIT
wine bin/07_parallax_occlusion.exe "$@" --screenshot "снимок.png" </dev/null
wine bin/07_parallax_occlusion.exe --check "réponse.glsl" </dev/null
wine bin/10_material_lab.exe --material "pavé" --inspect </dev/null >report.txt
ctest --test-dir ../course --output-on-failure --no-tests=error </dev/null
wine cmd /c course run 7 --set layers=9 "my maps;1.png" </dev/null >passed.txt || echo "status $?" >>passed.txt
END
grep -aF 'main.cmake|--|run|7|--set|layers=9|my maps;1.png|' passed.txt
grep "status 2" passed.txt
grep "green: up" report.txt
"$root/build/bin/07_parallax_occlusion" "${flags[@]}" --screenshot native.png
[ "$(compare -metric AE -fuzz 3% "снимок.png" native.png null: 2>&1)" -lt 100 ]
