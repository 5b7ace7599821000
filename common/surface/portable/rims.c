#include "rims.h"

#include "mesh_view.h"

// Where the edge from a to b crosses the height v, if it does, it widens `span` to there.
static void sd_cross_edge(SdUv a, SdUv b, float v, float span[2]) {
    if ((a.v <= v) == (b.v <= v))
        return;
    // Always from the lower end, so that two triangles agree on the edge that they share.
    SdUv low = a.v < b.v ? a : b, high = a.v < b.v ? b : a;
    float u = low.u + (high.u - low.u) * (v - low.v) / (high.v - low.v);
    span[0] = fminf(span[0], u);
    span[1] = fmaxf(span[1], u);
}

// How many texel centres of a row lie before `place`, which runs from 0 to 1.
static int sd_centres_before(float place, int size) {
    return (int)fminf(fmaxf(ceilf(place * (float)size - 0.5f), 0), (float)size);
}

static void sd_mark_triangle(uint8_t *islands, int width, int height, const SdUv uv[3]) {
    int bottom = sd_centres_before(fminf(uv[0].v, fminf(uv[1].v, uv[2].v)), height);
    int top = sd_centres_before(fmaxf(uv[0].v, fmaxf(uv[1].v, uv[2].v)), height);
    for (int y = bottom; y < top; y++) {
        float span[2] = {FLT_MAX, -FLT_MAX};
        for (int i = 0; i < 3; i++)
            sd_cross_edge(uv[i], uv[(i + 1) % 3], ((float)y + 0.5f) / (float)height, span);
        int left = sd_centres_before(span[0], width), right = sd_centres_before(span[1], width);
        if (left < right)
            memset(islands + (size_t)y * width + left, 1, (size_t)(right - left));
    }
}

int sd_mark_islands(uint8_t *islands, int width, int height, const uint32_t *indices,
                    size_t index_count, const float *uvs, size_t vertex_count, size_t stride) {
    SdAttribute places = sd_attribute(uvs, stride, 2);
    if (!islands || !indices || !places.first || !sd_is_map_size(width, height) ||
        index_count % 3 != 0)
        return SD_BAD_ARGUMENT;
    for (size_t first = 0; first < index_count; first += 3) {
        SdUv uv[3];
        for (int i = 0; i < 3; i++) {
            if (indices[first + i] >= vertex_count)
                return SD_BAD_INDEX;
            memcpy(&uv[i], places.first + indices[first + i] * places.stride, sizeof(SdUv));
            if (!isfinite(uv[i].u) || !isfinite(uv[i].v))
                return SD_NOT_FINITE;
        }
        sd_mark_triangle(islands, width, height, uv);
    }
    return SD_OK;
}

// Each texel learns its distance to a rim from the four neighbours that this sweep has passed. One
// sweep each way, with a `step` of 1 and of -1, is right to within 8%. The map's edge is a rim too.
static void sd_sweep_distances(float *distances, int width, int height, int step) {
    const float diagonal = 1.41421356f;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            int x = step > 0 ? column : width - 1 - column, y = step > 0 ? row : height - 1 - row;
            float *here = distances + (size_t)y * width + x;
            float nearest = 1;
            if (row > 0 && column > 0 && column < width - 1) {
                const float *behind = here - (ptrdiff_t)step * width;
                nearest = fminf(fminf(here[-step], behind[0]) + 1,
                                fminf(behind[-1], behind[1]) + diagonal);
            }
            *here = fminf(*here, nearest);
        }
}

int sd_raise_rims(uint16_t *heights, const uint8_t *islands, int width, int height, float ramp) {
    // A flat margin, since filtering blends neighbours and a march may overshoot a little.
    const float margin = 2 + ramp / 3;
    if (!heights || !islands || !sd_is_map_size(width, height) || !(ramp > 0))
        return SD_BAD_ARGUMENT;
    size_t count = (size_t)width * height;
    float *distances = (float *)calloc(count, sizeof *distances);
    if (!distances)
        return SD_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        distances[i] = islands[i] ? FLT_MAX : 0;
    sd_sweep_distances(distances, width, height, 1);
    sd_sweep_distances(distances, width, height, -1);
    for (size_t i = 0; i < count; i++) {
        float share = fminf(fmaxf((distances[i] - margin) / ramp, 0), 1);
        heights[i] = (uint16_t)(UINT16_MAX - (int)(share * (float)(UINT16_MAX - heights[i])));
    }
    free(distances);
    return SD_OK;
}
