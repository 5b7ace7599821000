#include "asset/doctor/padding.h"

#include "asset/doctor/texel_statistics.h"

enum { SAMPLES = 65536, REACH = 3 };

static bool is_background_at(const Image *normals, int x, int y) {
    return is_background(texel_at(normals, x, y));
}

// The image's own edges do not count: an atlas does not tile.
static bool touches_background(const Image *normals, int x, int y) {
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++) {
            bool is_inside =
                near_x >= 0 && near_x < normals->width && near_y >= 0 && near_y < normals->height;
            if (is_inside && is_background_at(normals, near_x, near_y))
                return true;
        }
    return false;
}

void doctor_count_edges(const Image *normals, const Mesh *mesh, EdgeCount *count) {
    size_t stride = 1 + 3 * (mesh->index_count / SAMPLES); // never in step with the triangles
    for (size_t corner = 0; corner < mesh->index_count; corner += stride) {
        vec2s from = mesh->vertices[mesh->indices[corner]].uv;
        vec2s to = mesh->vertices[mesh->indices[next_corner((uint32_t)corner)]].uv;
        if (from.x == to.x && from.y == to.y)
            continue;
        double u = 0.5 * from.x + 0.5 * to.x, v = 0.5 * from.y + 0.5 * to.y;
        int x = (int)((u - floor(u)) * normals->width);
        int y = (int)((v - floor(v)) * normals->height);
        count->edges++;
        count->beside_background += touches_background(normals, x, y);
    }
}

// Away from the background around a texel, or zero if that has no clear direction.
static vec2s inward_direction(const Image *normals, Texel place) {
    vec2s sum = {{0, 0}};
    for (int dy = -REACH; dy <= REACH; dy++)
        for (int dx = -REACH; dx <= REACH; dx++)
            if (is_background_at(normals, place.x + dx, place.y + dy))
                sum = glms_vec2_sub(sum, (vec2s){{(float)dx, (float)dy}});
    return glms_vec2_norm(sum) > 20 ? glms_vec2_normalize(sum) : glms_vec2_zero();
}

static const uint8_t *texel_beside(const Image *normals, Texel place, vec2s offset) {
    return texel_at(normals, place.x + (int)lroundf(offset.x), place.y + (int)lroundf(offset.y));
}

// In levels of red and green, and capped, so that a few hard edges do not decide.
static double difference(const uint8_t *first, const uint8_t *second) {
    return fmin(abs(first[0] - second[0]) + abs(first[1] - second[1]), 24);
}

// How much the texels at the rim of the background change, going inward and going along the rim.
typedef struct {
    int count;
    double inward, along;
} Rim;

static void add_to_rim(const Image *normals, Texel place, Rim *rim) {
    vec2s inward = inward_direction(normals, place);
    if (inward.x == 0 && inward.y == 0)
        return;
    vec2s along = {{-inward.y, inward.x}};
    const uint8_t *outer = texel_at(normals, place.x, place.y);
    const uint8_t *inner = texel_beside(normals, place, glms_vec2_scale(inward, 2));
    const uint8_t *left = texel_beside(normals, place, glms_vec2_add(inward, along));
    const uint8_t *right = texel_beside(normals, place, glms_vec2_sub(inward, along));
    if (is_background(inner) || is_background(left) || is_background(right))
        return;
    rim->count++;
    rim->inward += difference(outer, inner);
    rim->along += difference(left, right);
}

// Padding smears each island's last texels outward, so that it changes along its rim but hardly
// across it. Real relief changes as much one way as the other.
static Padding judge_by_rim(const Image *normals) {
    Rim rim = {0};
    for (int i = 0; i < SAMPLES; i++) {
        Texel place = sample_place(normals, i);
        if (!is_background_at(normals, place.x, place.y) &&
            touches_background(normals, place.x, place.y))
            add_to_rim(normals, place, &rim);
    }
    bool is_featureless = rim.inward + rim.along < rim.count;
    if (rim.count < 32 || is_featureless)
        return PADDING_UNKNOWN;
    return rim.inward > 0.6 * rim.along ? PADDING_MISSING : PADDING_PRESENT;
}

static bool has_background(const Image *normals) {
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Texel place = sample_place(normals, i);
        count += is_background_at(normals, place.x, place.y);
    }
    return count > SAMPLES / 100;
}

Padding doctor_find_padding(const Image *normals, EdgeCount count) {
    if (!has_background(normals))
        return PADDING_NOT_NEEDED;
    if (count.edges == 0)
        return judge_by_rim(normals);
    return count.beside_background > count.edges / 100 ? PADDING_MISSING : PADDING_PRESENT;
}
