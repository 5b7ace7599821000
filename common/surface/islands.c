#include "surface/islands.h"

#include <math.h>
#include <stdlib.h>

enum { BACKGROUND, SURFACE, VISITED };

// Black, white and mid-grey are all far from unit length.
static bool is_a_normal(const uint8_t *rgb) {
    int x = 2 * rgb[0] - 255, y = 2 * rgb[1] - 255, z = 2 * rgb[2] - 255; // 255 stands for 1
    int length_squared = x * x + y * y + z * z;
    return z > -40 && length_squared > 70 * 70 && length_squared < 380 * 380;
}

static bool is_flat(const uint8_t *rgb) {
    return (rgb[0] == 127 || rgb[0] == 128) && (rgb[1] == 127 || rgb[1] == 128);
}

static const uint8_t *texel_of(const Image *image, int x, int y) {
    return image->rgba + 4 * ((size_t)y * image->width + x);
}

// How steep the relief is where it meets flat texels, across that rim and along it.
typedef struct {
    double across, along;
    int count;
} Rim;

enum { REACH = 3 };

static void add_to_rim(const Image *normals, int x, int y, Rim *rim) {
    int toward_x = 0, toward_y = 0, flat_texels = 0; // toward the flat side
    for (int dy = -REACH; dy <= REACH; dy++)
        for (int dx = -REACH; dx <= REACH; dx++)
            if (is_flat(texel_of(normals, x + dx, y + dy))) {
                toward_x += dx;
                toward_y += dy;
                flat_texels++;
            }
    double length = hypot(toward_x, toward_y);
    if (flat_texels < 14 || length < 30) // not the edge of a wide flat area
        return;
    const uint8_t *rgb = texel_of(normals, x, y);
    double tilt_x = rgb[0] - 127.5, tilt_y = rgb[1] - 127.5;
    rim->across += fabs(tilt_x * toward_x + tilt_y * toward_y) / length;
    rim->along += fabs(tilt_y * toward_x - tilt_x * toward_y) / length;
    rim->count++;
}

// The root mean square, in levels, of the texels that are not flat.
static double usual_tilt(const Image *normals, int row_step) {
    double squares = 0, count = 0;
    for (int y = 0; y < normals->height; y += row_step)
        for (int x = 0; x < normals->width; x++) {
            const uint8_t *rgb = texel_of(normals, x, y);
            if (is_flat(rgb) || !is_a_normal(rgb))
                continue;
            double tilt_x = rgb[0] - 127.5, tilt_y = rgb[1] - 127.5;
            squares += tilt_x * tilt_x + tilt_y * tilt_y;
            count++;
        }
    return count > 0 ? sqrt(squares / count) : 0;
}

// Some bakers fill the background with the flat normal. Real flat ground is level, so the relief
// beside it slopes only toward it or away. Beside a background, it slopes any way at all.
static bool has_flat_background(const Image *normals) {
    Rim rim = {0};
    int step = 1 + normals->height / 512;
    for (int y = REACH; y < normals->height - REACH; y += step)
        for (int x = REACH; x < normals->width - REACH; x++)
            if (!is_flat(texel_of(normals, x, y)) &&
                (is_flat(texel_of(normals, x - 1, y)) || is_flat(texel_of(normals, x + 1, y)) ||
                 is_flat(texel_of(normals, x, y - 1)) || is_flat(texel_of(normals, x, y + 1))))
                add_to_rim(normals, x, y, &rim);
    // In levels. Less is rounding, or the noise that JPEG leaves beside a steep slope.
    double least_tilt = fmax(2, 0.125 * usual_tilt(normals, step));
    return rim.count >= 32 && rim.along > least_tilt * rim.count && rim.along > 0.5 * rim.across;
}

size_t islands_find(const Image *normals, uint8_t *is_surface) {
    bool flat_is_background = has_flat_background(normals);
    size_t background = 0;
    for (size_t i = 0; i < (size_t)normals->width * normals->height; i++) {
        const uint8_t *rgb = normals->rgba + 4 * i;
        is_surface[i] = is_a_normal(rgb) && !(flat_is_background && is_flat(rgb));
        background += !is_surface[i];
    }
    return background;
}

// Texels in the order in which a flood reaches them.
typedef struct {
    int width, height;
    bool tiles;
    uint8_t *state;
    uint32_t *texels;
    size_t count;
} Flood;

// Adds the neighbours of a texel that are in the state `wanted`.
static void spread(Flood *flood, uint32_t texel, uint8_t wanted) {
    static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int from_x = (int)(texel % flood->width), from_y = (int)(texel / flood->width);
    for (int i = 0; i < 4; i++) {
        int x = from_x + steps[i][0], y = from_y + steps[i][1];
        if (x < 0 || x == flood->width || y < 0 || y == flood->height) {
            if (!flood->tiles)
                continue;
            x = (x + flood->width) % flood->width;
            y = (y + flood->height) % flood->height;
        }
        uint32_t neighbour = (uint32_t)y * flood->width + x;
        if (flood->state[neighbour] == wanted) {
            flood->state[neighbour] = VISITED;
            flood->texels[flood->count++] = neighbour;
        }
    }
}

static void level_island(Flood *flood, uint32_t start, float *heights) {
    size_t first = flood->count;
    flood->state[start] = VISITED;
    flood->texels[flood->count++] = start;
    double sum = 0;
    for (size_t i = first; i < flood->count; i++) {
        sum += heights[flood->texels[i]];
        spread(flood, flood->texels[i], SURFACE);
    }
    float mean = (float)(sum / (double)(flood->count - first));
    for (size_t i = first; i < flood->count; i++)
        heights[flood->texels[i]] -= mean;
}

bool islands_level(int width, int height, bool tiles, uint8_t *is_surface, float *heights,
                   Error *error) {
    size_t count = (size_t)width * height;
    Flood flood = {width, height, tiles, is_surface, malloc(count * sizeof(uint32_t))};
    if (!flood.texels)
        return error_set(error, "out of memory for %dx%d heights", width, height);
    for (uint32_t texel = 0; texel < count; texel++)
        if (is_surface[texel] == SURFACE)
            level_island(&flood, texel, heights);
    for (size_t i = 0; i < flood.count && flood.count < count; i++) {
        size_t first_new = flood.count;
        spread(&flood, flood.texels[i], BACKGROUND);
        for (size_t k = first_new; k < flood.count; k++)
            heights[flood.texels[k]] = heights[flood.texels[i]];
    }
    free(flood.texels);
    return true;
}
