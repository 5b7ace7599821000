#!/bin/bash
# renderer.sh BIN WxH FRAMES: what each feature of chapter 15 costs, as a ratio to plain POM.
# Each time is the best of three interleaved runs.
set -euo pipefail
plain="layers=32 search=layers shadows=off pre_pass=off silhouettes=off filtering=off detail=0"
rows=(
    "Plain POM, with depth output|$plain"
    "and leaps|$plain search=leaps"
    "and the exact search|$plain search=exact"
    "and silhouettes|$plain silhouettes=on"
    "and filtering|$plain filtering=on"
    "and a pre-pass|$plain pre_pass=on"
    "and shadows=march|$plain shadows=march"
    "and shadows=map|$plain shadows=map"
    "and shadows=both|$plain shadows=both"
    "Everything|"
    "Everything, search=layers|search=layers"
    "Everything but the pre-pass|pre_pass=off"
    "Triangles|method=geometry shadows=map"
    "Triangles, no pre-pass|method=geometry shadows=map pre_pass=off"
)
for _ in 1 2 3; do
    for row in "${rows[@]}"; do
        flags=()
        for setting in ${row#*|}; do flags+=(--set "$setting"); done
        echo "${row%|*}|$("$1/15_renderer" --size "$2" --bench "$3" "${flags[@]}" 2>/dev/null | tail -n 1)"
    done
done | awk -F '|' '
    !($1 in best) { names[++count] = $1; best[$1] = $2 + 0 }
    $2 + 0 < best[$1] { best[$1] = $2 + 0 }
    END {
        print "| Setting | ms | Plain POM = 1 |\n|---|---|---|"
        for (i = 1; i <= count; i++)
            printf "| %s | %.2f | %.2f |\n", names[i], best[names[i]], best[names[i]] / best[names[1]]
    }'
