#include "normal_mipmaps.h"

#include "vectors.h"

// The texels along one side that lie under one texel of the next level, and the share of each.
typedef struct {
    int first, count;
    float weights[3];
} SdFootprint;

// An odd side of 2n + 1 texels becomes n, so each covers a little over two, and touches three.
static SdFootprint sd_footprint(int place, int side) {
    SdFootprint footprint = {2 * place, 2, {0.5f, 0.5f, 0}};
    if (side == 1) {
        footprint.count = 1;
        footprint.weights[0] = 1;
    } else if (side % 2 == 1) {
        int half = side / 2;
        footprint.count = 3;
        footprint.weights[0] = (float)(half - place) / (float)side;
        footprint.weights[1] = (float)half / (float)side;
        footprint.weights[2] = (float)(place + 1) / (float)side;
    }
    return footprint;
}

static SdVec3 sd_mean_under(const SdVec3 *map, int width, SdFootprint across, SdFootprint up) {
    SdVec3 mean = {0, 0, 0};
    for (int y = 0; y < up.count; y++)
        for (int x = 0; x < across.count; x++) {
            SdVec3 texel = map[(size_t)(up.first + y) * width + across.first + x];
            mean = sd_add(mean, sd_scale(texel, across.weights[x] * up.weights[y]));
        }
    return mean;
}

// A mean never lies further on in memory than its footprint, so none overwrites what is unread.
void sd_halve_normals(float *normals, int width, int height) {
    SdVec3 *map = (SdVec3 *)normals;
    int half_width = sd_half_side(width), half_height = sd_half_side(height);
    for (int y = 0; y < half_height; y++)
        for (int x = 0; x < half_width; x++)
            map[(size_t)y * half_width + x] =
                sd_mean_under(map, width, sd_footprint(x, width), sd_footprint(y, height));
}

// The facets' slopes and the normals' slopes vary independently, so their variances add.
float sd_widened_roughness(float roughness, const float mean_normal[3]) {
    SdVec3 mean = sd_vec3(mean_normal[0], mean_normal[1], mean_normal[2]);
    float length = fmaxf(sqrtf(sd_dot(mean, mean)), 1e-4f);
    float spread = fmaxf(1 / length - 1, 0);
    float alpha = roughness * roughness;
    return sqrtf(fminf(sqrtf(alpha * alpha + 2 * spread), 1));
}
