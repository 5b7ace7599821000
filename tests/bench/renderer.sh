#!/bin/bash
# renderer.sh BIN WxH FRAMES: what each feature of chapters 15 and 17 costs, as a ratio to the first
# row of its table. Each time is the best of three interleaved rounds, in one run of the chapter.
set -euo pipefail
bin=$1 size=$2 frames=$3

# table CHAPTER DEFAULTS ROW...: a row is NAME|SETTINGS. Controls carry over, so each row starts
# from DEFAULTS.
table() {
    local chapter=$1 defaults=$2 flags=(--size "$size") names=() row setting
    shift 2
    for row in "$@" "$@" "$@"; do
        [ ${#names[@]} = 0 ] || flags+=(--then)
        for setting in $defaults ${row#*|}; do flags+=(--set "$setting"); done
        flags+=(--bench "$frames")
        names+=("${row%|*}")
    done
    printf '\n| %s | ms | Ratio |\n|---|---|---|\n' "$chapter"
    "$bin/$chapter" "${flags[@]}" 2>/dev/null | grep ' ms$' |
        paste -d '|' <(printf '%s\n' "${names[@]}") - | awk -F '|' '
        !($1 in best) { names[++count] = $1; best[$1] = $2 + 0 }
        $2 + 0 < best[$1] { best[$1] = $2 + 0 }
        END {
            for (i = 1; i <= count; i++)
                printf "| %s | %.2f | %.2f |\n", names[i], best[names[i]], best[names[i]] / best[names[1]]
        }'
}

plain="layers=32 search=layers shadows=off silhouettes=off filtering=off detail=0"
table 15_renderer \
    "method=trace layers=48 search=exact shadows=march pre_pass=off silhouettes=on filtering=on detail=0.4" \
    "Plain POM, with depth output|$plain" \
    "and leaps|$plain search=leaps" \
    "and the exact search|$plain search=exact" \
    "and silhouettes|$plain silhouettes=on" \
    "and filtering|$plain filtering=on" \
    "and a pre-pass|$plain pre_pass=on" \
    "and shadows=march|$plain shadows=march" \
    "The defaults|" \
    "with search=layers|search=layers" \
    "with shadows=both|shadows=both" \
    "with a pre-pass|pre_pass=on" \
    "Triangles|method=geometry shadows=map"

table 17_corners "" \
    "Straight edges|method=plain" \
    "Corners|method=corners" \
    "Triangles, 48 cells a tile|method=truth cells=48" \
    "Triangles, 96 cells a tile|method=truth cells=96" \
    "Triangles, 256 cells a tile|method=truth cells=256"
