#!/bin/bash
# The program that a reader grows from lesson 00 to lesson 08, and `./course step`, which writes it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

.ci/xvfb.sh 700 docs/tools/steps.py

# Nothing is replaced, and a refusal writes nothing.
project="$scratch/my program"
./course step 1 "$project" >/dev/null
grep "up to date" <(./course step 1 "$project")
./course step 2 "$project" 2>"$scratch/log" && exit 1
grep "main.c is already there" "$scratch/log"
[ ! -e "$project/parallax.frag" ]

status=0
./course step 9 "$scratch/9" 2>/dev/null || status=$?
[ $status = 2 ] && [ ! -e "$scratch/9" ]
