// Measures where a shader reads a map, through any lighting and tone mapping: makes the map a ramp,
// and then finds the plain colour that gives the same pixel.
#pragma once

#include "findings.h"

// A GPU filters with 8-bit weights, so a ramp resolves 1 / 65536 of its width.
enum { SDC_RAMP_SIDE = 256 };

// The channels rise along u (axis 0) or v (axis 1), through `middle` at 0.5, and stay within 0
// to 1.
static void sdc_set_ramp(const SdcQuad *quad, int map, int channels, int axis, double middle,
                         double slope) {
    static GLfloat line[SDC_RAMP_SIDE][4], texels[SDC_RAMP_SIDE][SDC_RAMP_SIDE][4];
    for (int i = 0; i < SDC_RAMP_SIDE; i++) {
        double level = fmin(fmax(middle + slope * ((i + 0.5) / SDC_RAMP_SIDE - 0.5), 0), 1);
        for (int c = 0; c < 4; c++)
            line[i][c] = channels >> c & 1 ? (GLfloat)level : quad->levels[map][c];
    }
    for (int y = 0; y < SDC_RAMP_SIDE; y++) {
        for (int x = 0; x < SDC_RAMP_SIDE; x++)
            memcpy(texels[y][x], line[axis ? y : x], sizeof line[0]);
    }
    sdc_fill_stand_in(&quad->scene->samplers.items[map], SDC_RAMP_SIDE, texels[0][0]);
}

// From 0 to 1; NAN if the pixel is discarded, or does not change steadily with the map.
static double sdc_read_position(SdcQuad *quad, const SdcFindings *found, int map, SdcPose pose,
                                int axis) {
    bool is_normals =
        map == found->normal_map || quad->scene->samplers.items[map].content.holds_normals;
    int channels = is_normals ? SDC_RED : SDC_RGB;
    double middle = is_normals ? 0.5 : 0.25, span = 0.4; // dark colours, which do not clip
    GLfloat before[4];
    memcpy(before, quad->levels[map], sizeof before);
    sdc_set_ramp(quad, map, channels, axis, middle, span);
    double wanted = sdc_shade(quad, pose), shades[5];
    for (int i = 0; i < 5; i++) {
        sdc_set_level(quad, map, channels, middle + span * (i - 2) / 4);
        shades[i] = sdc_shade(quad, pose);
    }
    double rise = shades[4] - shades[0], low = 0, high = 1;
    bool is_steady = fabs(rise) > 0.01 * fabs(shades[2]) && !isnan(wanted);
    for (int i = 0; i < 4; i++)
        is_steady &= (shades[i + 1] - shades[i]) / rise > 0.02;
    for (int i = 0; i < 16 && is_steady; i++) {
        sdc_set_level(quad, map, channels, middle + span * ((low + high) / 2 - 0.5));
        *((sdc_shade(quad, pose) - wanted) * rise < 0 ? &low : &high) = (low + high) / 2;
    }
    sdc_set_colour(quad, map, sdc_vector(before[0], before[1], before[2]));
    return is_steady ? (low + high) / 2 : NAN;
}

// The maps repeat, so a move is the shortest one.
static double sdc_wrap(double move) {
    return move - round(move);
}

// A shader may scale, shift or flip the UVs. Finds the attribute that reads a map's middle.
static bool sdc_find_tiling(SdcQuad *quad, const SdcFindings *found, int map, int attempt) {
    const double step = 0.004;
    // A shader that tiles its maps may discard all but the first tile, and a highlight may swamp
    // one view.
    double start = attempt % 2 ? 0.031 : 0.47;
    SdcPose pose = sdc_pose(quad, attempt < 2 ? 0 : 30, 100.0 * attempt);
    double at[2], tiling[2];
    for (int axis = 0; axis < 2; axis++) {
        quad->uv = sdc_vector(start, start, 0);
        at[axis] = sdc_read_position(quad, found, map, pose, axis);
        double *moved = axis ? &quad->uv.y : &quad->uv.x;
        *moved = start + step;
        tiling[axis] = sdc_wrap(sdc_read_position(quad, found, map, pose, axis) - at[axis]) / step;
        // A smaller step tells how many whole tiles that one passed.
        *moved = start + step / 9;
        double fine = sdc_wrap(sdc_read_position(quad, found, map, pose, axis) - at[axis]) * 9;
        tiling[axis] += round(fine - tiling[axis] * step) / step;
    }
    quad->uv = sdc_vector(0.5, 0.5, 0);
    if (!(fabs(tiling[0]) > 0.1 && fabs(tiling[1]) > 0.1))
        return false;
    quad->tiling = sdc_vector(tiling[0], tiling[1], 0);
    quad->uv = sdc_vector(start + (0.5 - at[0]) / tiling[0], start + (0.5 - at[1]) / tiling[1], 0);
    return true;
}
