#!/bin/bash
# Chapters open a window under Weston. They start many times, since the keymap arrives in a race.
set -euo pipefail
scratch=$(mktemp -d)
export XDG_RUNTIME_DIR=$scratch WAYLAND_DISPLAY=course
weston=
trap '[ -z "$weston" ] || kill $weston; rm -rf "$scratch"' EXIT
cmake --build build --target standalone_parallax >/dev/null

# Up to GLFW 3.3, Debian builds it for Wayland in a package that would replace the one for X11.
if ! pkg-config --atleast-version 3.4 glfw3; then
    (cd "$scratch" && apt-get download -qq libglfw3-wayland && dpkg-deb -x ./*.deb glfw)
    LD_LIBRARY_PATH=$(dirname "$(find "$scratch/glfw" -name libglfw.so.3)")
    export LD_LIBRARY_PATH
fi

# Weston needs a keyboard to have a keymap, and gets one from an X server of its own.
# shellcheck disable=SC2016 # the inner shell expands these
.ci/xvfb.sh 800 sh -c 'echo $$ >"$XDG_RUNTIME_DIR/pid"; exec env -u WAYLAND_DISPLAY \
    weston --backend=x11-backend.so --use-pixman --socket=course' >"$scratch/log" 2>&1 &
for _ in $(seq 300); do [ -S "$scratch/course" ] || sleep 0.1; done
weston=$(cat "$scratch/pid")

# expect_window COMMAND...: it shows two frames, and is then still running.
expect_window() {
    # A new file each time, made before the program starts: in an old one we could count the frames
    # of the last program.
    local said program
    said=$(mktemp -p "$scratch")
    env -u DISPLAY WAYLAND_DEBUG=client "$@" >>"$said" 2>&1 &
    program=$!
    for _ in $(seq 600); do
        kill -0 $program || break
        if [ "$(grep -c 'wl_surface.*\.attach(wl_buffer' "$said")" -ge 2 ]; then
            kill $program
            return
        fi
        sleep 0.1
    done
    echo "$1 did not show two frames. Its last words, and Weston's:"
    tail "$said" "$scratch/log"
    kill $program
    exit 1
}

for _ in $(seq 10); do expect_window build/bin/00_first_window --size 160x90; done
expect_window build/bin/07_parallax_occlusion --size 160x90
expect_window build/bin/standalone_parallax
