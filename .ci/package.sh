#!/bin/bash
# The install and the archive work with the checkout gone, and outside projects can use the library.
set -euxo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
repository=$PWD
cp -r tests/package "$scratch/outside"
cd "$scratch"

export GALLIVM_PERF=nopt # the pictures are small, so llvmpipe's optimiser costs more than it saves
export CCACHE_BASEDIR=$scratch/source
git clone -q "$repository" source
cmake -S source -B source/build -DCOURSE_TESTS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON >/dev/null
cmake --build source/build >/dev/null
cmake --install source/build --prefix first >/dev/null
(cd source/build && cpack >/dev/null)
tar -xzf source/build/surface-detail-*.tar.gz
rm -rf source
mv first "moved tree"

for program in "moved tree"/bin/[0-9]* surface-detail-*/bin/09*; do
    "$program" --size 160x90 --screenshot installed.png
    "$repository/build/bin/${program##*/}" --size 160x90 --screenshot built.png
    cmp installed.png built.png
done
"moved tree/bin/surface-maps" check "moved tree/share/surface-detail/assets/bricks" >/dev/null
echo "; FBX 7.4.0 project file" >a.fbx
"moved tree/bin/10_material_lab" --model a.fbx --inspect 2>message.txt && exit 1
grep "needs Assimp" message.txt

# Each installed header compiles alone as standard C++, and the library's functions link from it.
include="$scratch/moved tree/include/surface-detail"
cxx=(g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -I"$include" -DSURFACE_DETAIL_DATA='"."')
(cd "$include" && find . -name '*.h' ! -path './glad/*' ! -path './KHR/*') >headers.txt
xargs -P "$(nproc)" -I{} "${cxx[@]}" -fsyntax-only -include {} -x c++ /dev/null <headers.txt
sed 's/.*/#include "&"/' headers.txt >all.cpp
{
    echo "extern void (*const functions[])();"
    echo "void (*const functions[])() = {"
    nm --defined-only "moved tree"/lib*/libsurface_detail_*.a | awk '$2 == "T" {print $3}' | sort -u |
        grep -Fxf <(grep -rhoP --exclude-dir=glad '^\w.*?\b\K\w+(?=\()' "$include") | sed 's/.*/(void (*)())&,/'
    echo "};"
} >>all.cpp
"${cxx[@]}" -c all.cpp
nm --undefined-only all.o >wanted.txt
grep -q mesh_corner_tangents wanted.txt
grep ' _Z' wanted.txt && exit 1 # a mangled name lacks its extern "C"

# use FOLDER OPTIONS...
use() {
    cmake -S outside -B "$@" >/dev/null
    cmake --build "$1" >/dev/null
    [ "$("$1/tangents")" = "x = -1, w = -1" ]
    if [ -e "$1/scene" ]; then
        "$1/scene" --size 160x90 --screenshot "$1.png"
        [ "$(identify -format %k "$1.png")" -gt 1000 ] # colours
    fi
}
installed=-DCMAKE_PREFIX_PATH="$scratch/moved tree"
fetched=(-DREPOSITORY="file://$repository" -DCOMMIT="$(git -C "$repository" rev-parse HEAD)")
no_opengl=(-DCOURSE_MATH_ONLY=ON -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON --no-warn-unused-cli)
use found "$installed"
use fetched "${fetched[@]}"
use found_maths "$installed" "${no_opengl[@]}"
use fetched_maths "${fetched[@]}" "${no_opengl[@]}"
[ "$(compare -metric AE -fuzz 2% found.png fetched.png null: 2>&1)" = 0 ]
[ "$(ldd found_maths/tangents | grep -ciE 'libE?GL|glfw')" = 0 ]
