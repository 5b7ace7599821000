#include "round_trip.h"

#include "base/block_compression.h"
#include "surface/tangent_math.h"

// The place of a block's texel in its map. A block that hangs over the edge repeats the last ones.
static size_t place_of(int width, int height, int left, int bottom, int texel) {
    int x = left + texel % BLOCK_SIDE, y = bottom + texel / BLOCK_SIDE;
    return (size_t)(y < height ? y : height - 1) * width + (x < width ? x : width - 1);
}

// From 0 to 1, both before and after.
static void round_trip_block(float values[BLOCK_TEXELS]) {
    uint8_t bytes[BLOCK_TEXELS], block[BC4_BYTES];
    for (int i = 0; i < BLOCK_TEXELS; i++)
        bytes[i] = (uint8_t)(255 * values[i] + 0.5f);
    bc4_encode(bytes, block);
    for (int i = 0; i < BLOCK_TEXELS; i++)
        values[i] = bc4_decode(block, i, false);
}

static void round_trip_channel(Image *image, int channel) {
    for (int bottom = 0; bottom < image->height; bottom += BLOCK_SIDE)
        for (int left = 0; left < image->width; left += BLOCK_SIDE) {
            uint8_t *bytes[BLOCK_TEXELS];
            float values[BLOCK_TEXELS];
            for (int i = 0; i < BLOCK_TEXELS; i++) {
                size_t place = place_of(image->width, image->height, left, bottom, i);
                bytes[i] = &image->rgba[4 * place + channel];
                values[i] = (float)*bytes[i] / 255;
            }
            round_trip_block(values);
            for (int i = 0; i < BLOCK_TEXELS; i++)
                *bytes[i] = (uint8_t)(255 * values[i] + 0.5f);
        }
}

void round_trip_normals(Image *normals) {
    round_trip_channel(normals, 0);
    round_trip_channel(normals, 1);
}

void round_trip_heights(HeightMap *heights) {
    for (int bottom = 0; bottom < heights->height; bottom += BLOCK_SIDE)
        for (int left = 0; left < heights->width; left += BLOCK_SIDE) {
            uint16_t *texels[BLOCK_TEXELS];
            float values[BLOCK_TEXELS];
            for (int i = 0; i < BLOCK_TEXELS; i++) {
                texels[i] =
                    &heights->texels[place_of(heights->width, heights->height, left, bottom, i)];
                values[i] = (float)*texels[i] / UINT16_MAX;
            }
            round_trip_block(values);
            for (int i = 0; i < BLOCK_TEXELS; i++)
                *texels[i] = (uint16_t)(UINT16_MAX * values[i] + 0.5f);
        }
}

DegreesLost degrees_between(const Image *first, const Image *second) {
    size_t count = (size_t)first->width * first->height;
    double sum = 0;
    float worst = 0;
    for (size_t i = 0; i < count; i++) {
        float chord =
            glms_vec3_distance(direction_of(normal_decode_xy(first->rgba + 4 * i, GREEN_UP)),
                               direction_of(normal_decode_xy(second->rgba + 4 * i, GREEN_UP)));
        float degrees = 2 * glm_deg(asinf(fminf(chord / 2, 1)));
        sum += degrees;
        worst = fmaxf(worst, degrees);
    }
    return (DegreesLost){(float)(sum / (double)count), worst};
}
