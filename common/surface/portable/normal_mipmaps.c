#include "normal_mipmaps.h"

#include "vectors.h"

static SdVec3 sd_mean_of_block(const SdVec3 *map, int width, int left, int right, int bottom,
                               int top) {
    SdVec3 sum = {0, 0, 0};
    for (int y = bottom; y < top; y++)
        for (int x = left; x < right; x++)
            sum = sd_add(sum, map[(size_t)y * width + x]);
    return sd_scale(sum, 1 / (float)((right - left) * (top - bottom)));
}

// A mean never lies further on in memory than its block, so none overwrites what is unread.
void sd_halve_normals(float *normals, int width, int height) {
    SdVec3 *map = (SdVec3 *)normals;
    int half_width = sd_half_side(width), half_height = sd_half_side(height);
    for (int y = 0; y < half_height; y++)
        for (int x = 0; x < half_width; x++) {
            int right = x == half_width - 1 ? width : 2 * x + 2;
            int top = y == half_height - 1 ? height : 2 * y + 2;
            map[(size_t)y * half_width + x] =
                sd_mean_of_block(map, width, 2 * x, right, 2 * y, top);
        }
}

// The facets' slopes and the normals' slopes vary independently, so their variances add.
float sd_widened_roughness(float roughness, const float mean_normal[3]) {
    SdVec3 mean = sd_vec3(mean_normal[0], mean_normal[1], mean_normal[2]);
    float length = fmaxf(sqrtf(sd_dot(mean, mean)), 1e-4f);
    float spread = fmaxf(1 / length - 1, 0);
    float alpha = roughness * roughness;
    return sqrtf(fminf(sqrtf(alpha * alpha + 2 * spread), 1));
}
