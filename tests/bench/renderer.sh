#!/bin/bash
# renderer.sh BIN WxH FRAMES: what each feature of chapters 15 and 17 costs, as a ratio to the first
# row of its chapter. Each time is the best of three interleaved runs.
set -euo pipefail
plain="layers=32 search=layers shadows=off pre_pass=off silhouettes=off filtering=off detail=0"
rows=(
    "15_renderer|Plain POM, with depth output|$plain"
    "15_renderer|and leaps|$plain search=leaps"
    "15_renderer|and the exact search|$plain search=exact"
    "15_renderer|and silhouettes|$plain silhouettes=on"
    "15_renderer|and filtering|$plain filtering=on"
    "15_renderer|and a pre-pass|$plain pre_pass=on"
    "15_renderer|and shadows=march|$plain shadows=march"
    "15_renderer|and shadows=both|$plain shadows=both"
    "15_renderer|The defaults|"
    "15_renderer|The defaults, search=layers|search=layers"
    "15_renderer|The defaults, search=leaps|search=leaps"
    "15_renderer|The defaults, shadows=both|shadows=both"
    "15_renderer|The defaults, pre_pass=on|pre_pass=on"
    "15_renderer|Triangles|method=geometry shadows=map"
    "17_corners|Straight edges|method=plain"
    "17_corners|Corners|method=corners"
    "17_corners|Triangles, 96 cells a tile|method=truth cells=96"
    "17_corners|Triangles, 256 cells a tile|method=truth cells=256"
    "17_corners|Triangles, 512 cells a tile|method=truth cells=512"
)
for _ in 1 2 3; do
    for row in "${rows[@]}"; do
        IFS='|' read -r chapter _ settings <<<"$row"
        flags=()
        for setting in $settings; do flags+=(--set "$setting"); done
        echo "${row%|*}|$("$1/$chapter" --size "$2" --bench "$3" "${flags[@]}" 2>/dev/null | tail -n 1)"
    done
done | awk -F '|' '
    !($1 in first) { first[$1] = $2 }
    !($2 in best) { names[++count] = $2; chapter[$2] = $1; best[$2] = $3 + 0 }
    $3 + 0 < best[$2] { best[$2] = $3 + 0 }
    END {
        print "| Chapter | Setting | ms | Ratio |\n|---|---|---|---|"
        for (i = 1; i <= count; i++) {
            name = names[i]
            printf "| %s | %s | %.2f | %.2f |\n", chapter[name], name, best[name], best[name] / best[first[chapter[name]]]
        }
    }'
