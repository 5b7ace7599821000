#!/bin/bash
# Runs a command under Xvfb. Usage: .ci/xvfb.sh FIRST_DISPLAY COMMAND...
# Each check has display numbers of its own, since two xvfb-run that start together can choose the
# same one. Without -noreset, the server restarts when its last client leaves, and drops the next.
exec xvfb-run -n "$1" -a -s "-screen 0 1400x1000x24 -noreset" "${@:2}"
