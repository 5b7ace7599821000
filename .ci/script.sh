#!/bin/bash
# A learner's first hour with ./course, in a copy whose path has a space, an accent and brackets.
set -euxo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy="$scratch/my cöurse [v2]"
mkdir "$copy"
git ls-files -z | xargs -0 cp --parents -t "$copy"
cd "$scratch"
course() { env -u DISPLAY -u WAYLAND_DISPLAY "$copy/course" "$@"; }
export CCACHE_BASEDIR=$copy
export CFLAGS=-march=native # with AVX, cglm's matrices need more alignment than malloc gives
export GALLIVM_PERF=nopt    # the pictures are small, so llvmpipe's optimiser costs more than it saves

# expect STATUS TEXT ARGUMENTS...
expect() {
    local status=0
    course "${@:3}" >output.txt 2>&1 || status=$?
    cat output.txt
    [ "$status" = "$1" ]
    grep -q -- "$2" output.txt
}

# Two first runs at once.
course run 7 --size 32x32 --screenshot other.png &
other=$!
expect 0 "screenshots/10_material_lab.png" run --size 160x90
wait $other
[ -s other.png ]
chapters=("$copy"/chapters/[0-9][0-9]_*)
[ "$(find "$copy/build/screenshots" -name '*.png' | wc -l)" = ${#chapters[@]} ]

# Calls, right and wrong.
expect 0 "height_scale" run 07 --help
expect 0 "height_scale" run chapters/07_parallax_occlusion/ --help
expect 2 "01_lit_cubes" run 42
expect 2 "Start it first" check 3
expect 2 "Unexpected argument 'again'" check 3 again
expect 2 "unknown flag '-N'" run 7 -N
expect 1 "missing.png" run 7 --height missing.png
# shellcheck disable=SC2016 # these are not to be expanded, by anyone
for name in 'a;b.png' 'open [.png' '] ${root} $HOME \n "q".png'; do
    course run 7 --size 8x8 --screenshot "$name"
    [ -s "$name" ]
done

# Output that cannot be written is a failure.
course >/dev/full && exit 1
course check >/dev/full && exit 1
course run 7 --controls >/dev/full && exit 1

printf '%s\n' 'v 0 0 0' 'v 1 0 0' 'v 0 1 0' 'vt 0 0' 'vt 1 0' 'vt 0 1' 'f 1/1 2/2 3/3' >triangle.obj
course run 10 --model triangle.obj --size 32x32 --screenshot model.png

# A starter that could not be copied leaves nothing behind, and an empty file is replaced.
work=$copy/work/03_tangent_space
said=$(exec 2>&1 && ulimit -f 0 && course exercise 3) && exit 1
grep "Cannot write" <<<"$said"
[ -z "$(ls -A "$work")" ]
touch "$work/answer.glsl"
expect 0 "answer.glsl" exercise 3 --size 160x90
cmp "$copy/chapters/03_tangent_space/exercise.glsl" "$work/answer.glsl"

# An exercise, from its starter to a pass.
cp -p "$work/triangle_tangent.c" starter.c
cp -p "$copy/tests/answers/triangle_tangent.c" right.c
expect 1 "FAIL: triangle_tangent.c" check 3
cp "$copy/tests/answers/tangent_frame.glsl" "$work/answer.glsl"
expect 0 "03_tangent_space *not yet" check
cp right.c "$work/triangle_tangent.c"
expect 0 "answer.glsl" exercise tangent_space --size 160x90
cmp "$copy/tests/answers/tangent_frame.glsl" "$work/answer.glsl"
expect 0 "03_tangent_space *passed" check

# The shader alone, as the book's Download gives it, is half of the exercise.
rm "$work/triangle_tangent.c"
expect 1 "FAIL: triangle_tangent.c is missing" check 3

# The text is graded, whatever its date.
cp -p starter.c "$work/triangle_tangent.c"
expect 1 "FAIL: triangle_tangent.c" check 3
cp -p right.c "$work/triangle_tangent.c"
expect 0 "PASS: triangle_tangent.c" check 3

# C that cannot be graded gets a verdict too.
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' right.c; } >"$work/triangle_tangent.c"
expect 0 "PASS: triangle_tangent.c" check 3
sed 's/^float handedness(.*{$/& for (;;) {}/' right.c >"$work/triangle_tangent.c"
expect 1 "endless loop" check 3
iconv -t UTF-16 right.c >"$work/triangle_tangent.c"
expect 1 "UTF-16" check 3
printf 'int a;\nint b = \xe2\x88\x921;\n' >"$work/triangle_tangent.c"
expect 1 "triangle_tangent.c:2.*minus" check 3
echo "not C" >"$work/triangle_tangent.c"
expect 1 "work/03_tangent_space/triangle_tangent.c:1" check 3

# A challenge is started, graded and listed apart from the exercise.
expect 2 "exercise 07 challenge" check 7 challenge
expect 0 "challenge.glsl" exercise 7 challenge --size 160x90
expect 1 "FAIL" check 7 challenge
cp "$copy/tests/answers/challenges/07_parallax_occlusion.glsl" "$copy/work/07_parallax_occlusion/challenge.glsl"
expect 0 "PASS" check 7 challenge
expect 0 "07_parallax_occlusion challenge *passed" check
grep "07_parallax_occlusion  *not started" output.txt

# Folders that are easy to get wrong. A refusal writes nothing.
mkdir home blocked
# shellcheck disable=SC2088 # the tilde is meant to arrive as it is
HOME=$PWD/home expect 0 "Wrote $PWD/home/x/surface_detail.glsl" export 2 '~/x'
expect 2 "backslash" export 2 'back\slash'
touch blocked/textures
expect 1 "blocked/textures is a file" export 0 blocked
[ "$(ls -A blocked)" = textures ]

# The commands that it prints build the project.
expect 0 "To configure, build and run it" export 0 "it's mine"
grep -A2 "To configure" output.txt | tail -n 2 | sh -e >/dev/null
[ -x "$(sed -n '/To configure/,+3p' output.txt | tail -n 1 | xargs)" ]

# Ctrl-C leaves no half of a file. Job control gives the command a process group, as a terminal does.
set -m
env --default-signal=INT "$copy/course" export 7 stopped >/dev/null &
exporting=$!
set +m
while kill -0 $exporting && ! compgen -G 'stopped/*partial' >/dev/null; do sleep 0.002; done 2>/dev/null
kill -INT -- -$exporting || true
wait $exporting || true
[ -z "$(find stopped -name '*partial')" ]

# A build that is up to date is not configured again.
touch before
course run 7 --help >/dev/null
[ "$copy/build/configure.log" -ot before ]

# Lesson 03's broken line. The small tests build no OpenGL code, and take ctest's flags.
expect 2 "no test size 'units'" test units
expect 1 "No tests were found" test unit -R no_such_test
rm "$copy"/build/common/libsurface_detail_{gfx,app}.a
cp "$copy/common/surface/triangle_tangent.c" unbroken.c
sed -i 's/float sign = glm_signf(triangle_uv_area(triangle));/float sign = 1;/' \
    "$copy/common/surface/triangle_tangent.c"
expect 1 "unit/triangle (Failed)" test unit -R triangle
grep -F "$(grep '^ERROR: T where' "$copy/chapters/03_tangent_space/README.md")" output.txt
[ -z "$(find "$copy/build/common" -name '*_gfx.a' -o -name '*_app.a')" ]
cp unbroken.c "$copy/common/surface/triangle_tangent.c"
expect 0 "100% tests passed" test unit -R triangle

# A step of the book that fails in silence is still reported.
printf '#!/bin/sh\nexit 1\n' >"$copy/docs/book/build.sh"
expect 1 "The book was not built" book

# EGL is found with no libOpenGL, as on a bare Debian 13, and is never left out in silence.
cmake -S "$copy" -B bare -DCOURSE_CHAPTERS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_OpenGL=ON >/dev/null
grep -q SURFACE_DETAIL_EGL bare/compile_commands.json
cmake -S "$copy" -B "$copy/build" -DEGL_LIBRARY=OFF >/dev/null 2>&1
expect 0 "Left out: drawing with no display" run 7 --help

# A path through a folder that is not there yet leads to the learner's files all the same.
expect 0 "Wrote" step 2 edited
echo "// my edit" | tee -a edited/main.c >>edited/LICENSE
expect 1 "main.c is already there" step 2 new/../edited
expect 1 "LICENSE is already there" export 0 newer/still/../../edited
grep "my edit" edited/main.c
grep "my edit" edited/LICENSE
[ ! -e new ]
[ ! -e newer ]
expect 0 "Wrote fresh/surface_detail.glsl" export 2 new/./../fresh/
[ ! -e new ]
