#!/bin/sh
# Remakes the gallery's pictures of faults that are in a map and not in a shader. Needs ImageMagick.
set -eu
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# pair NAME MAP "SPOILING" "FLAGS" draws the cobbles, and then the same with one map spoilt.
# shellcheck disable=SC2086 # the spoiling and the flags are several words
pair() {
    for side in sound spoilt; do
        mkdir -p "$scratch/$side"
        for map in albedo normal height; do
            convert "assets/cobbles/$map.png" -scale 50% "$scratch/$side/$map.png"
        done
        [ $side = sound ] || convert "$scratch/sound/$2.png" $3 "$scratch/$side/$2.png"
        ./course run 10 --material "$scratch/$side" --set divider=0 $4 --size 600x400 \
            --screenshot "$scratch/$side.png" </dev/null
    done
    convert "$scratch/sound.png" -size 6x400 xc:white "$scratch/spoilt.png" +append \
        -strip -quality 86 -sampling-factor 1x1 "docs/figures/$1.jpg"
}

lighting="--set right=normal --set view=lighting"
pair narrow_range height "+level 40%,60%" "--set distance=1.8"
pair inward_patches normal "-region 70x60+150+90 -negate -region 50x80+330+300 -negate +region" \
    "--set right=normal"
pair flat_border normal "-shave 3x3 -bordercolor #8080ff -border 3" \
    "$lighting --set target_x=1.05 --set target_z=1.05 --set distance=1.1 --set pitch=55"
pair lean normal "-channel R -evaluate subtract 12% +channel" "$lighting"
