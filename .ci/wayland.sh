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
    (cd "$scratch" && apt-get download -qq libglfw3-wayland 2>/dev/null && dpkg-deb -x ./*.deb glfw)
    LD_LIBRARY_PATH=$(dirname "$(find "$scratch/glfw" -name libglfw.so.3)")
    export LD_LIBRARY_PATH
fi

# Weston needs a keyboard to have a keymap, and gets one from an X server of its own.
# shellcheck disable=SC2016 # the inner shell expands these
xvfb-run -a sh -c 'echo $$ >"$XDG_RUNTIME_DIR/pid"; exec env -u WAYLAND_DISPLAY \
    weston --backend=x11-backend.so --use-pixman --socket=course' >"$scratch/log" 2>&1 &
for _ in $(seq 300); do [ -S "$scratch/course" ] || sleep 0.1; done
weston=$(cat "$scratch/pid")

# expect_window COMMAND...: it shows two frames, and is then still running.
expect_window() {
    env -u DISPLAY WAYLAND_DEBUG=client "$@" >"$scratch/said" 2>&1 &
    local program=$!
    for _ in $(seq 600); do
        [ "$(grep -c 'wl_surface.*\.attach(wl_buffer' "$scratch/said")" -lt 2 ] || break
        kill -0 $program || { tail "$scratch/said" && exit 1; }
        sleep 0.1
    done
    kill $program
    grep -q 'wl_surface.*\.attach(wl_buffer' "$scratch/said"
}

for _ in $(seq 10); do expect_window build/bin/00_first_window --size 160x90; done
expect_window build/bin/07_parallax_occlusion --size 160x90
expect_window build/bin/standalone_parallax
