// Each normal map is made from a relief whose slopes are known in closed form.
#include "support/files.h"
#include "surface/derived_heights.h"
#include "surface/islands.h"
#include "surface/tangent_math.h"

#include <string.h>

#define TURN (2 * GLM_PI)
#define DEPTH 0.05

typedef double Relief(double u, double v);

static double waves(double u, double v) {
    return 0.3 * sin(3 * TURN * u) * sin(2 * TURN * v) + 0.2 * sin(TURN * (u - v));
}

static double hillside(double u, double v) {
    return waves(0.8 * u, 0.7 * v) + u - 0.5 * v;
}

// Exactly flat, apart from one dome.
static double dome(double u, double v) {
    double radius = hypot(u - 0.5, v - 0.5);
    return radius < 0.3 ? 0.6 + 0.6 * cos(TURN * radius / 0.6) : 0;
}

static Image normals_of(Relief *relief, int width, int height) {
    const double step = 1e-5;
    Image image;
    must(image_create, width, height, &image);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            double u = (x + 0.5) / width, v = (y + 0.5) / height;
            double along_u = (relief(u + step, v) - relief(u - step, v)) / (2 * step);
            double along_v = (relief(u, v + step) - relief(u, v - step)) / (2 * step);
            normal_encode(direction_of(V3(-DEPTH * along_u, -DEPTH * along_v * width / height, 1)),
                          image.rgba + 4 * (y * width + x));
        }
    return image;
}

typedef struct {
    int left, bottom, right, top;
} Box;

// The root of the mean squared error, as a share of the relief's own, apart from its level.
static double error_in(DerivedHeights found, Relief *relief, Box box) {
    double count = 0, errors = 0, squared_errors = 0, heights = 0, squared_heights = 0;
    for (int y = box.bottom; y < box.top; y++)
        for (int x = box.left; x < box.right; x++) {
            double truth =
                DEPTH * relief((x + 0.5) / found.map.width, (y + 0.5) / found.map.height);
            double error =
                found.height_scale * height_map_texel(&found.map, x, y) / 65535.0 - truth;
            count++;
            errors += error;
            squared_errors += error * error;
            heights += truth;
            squared_heights += truth * truth;
        }
    return sqrt((squared_errors - errors * errors / count) /
                (squared_heights - heights * heights / count));
}

TEST(a_relief_comes_back_at_its_true_scale_at_any_size) {
    static const int sizes[][2] = {{128, 128}, {127, 131}, {257, 65}, {96, 300}};
    static Relief *const reliefs[] = {waves, hillside, dome};
    for (int i = 0; i < COUNT(sizes); i++)
        for (int k = 0; k < COUNT(reliefs); k++) {
            Image normals = normals_of(reliefs[k], sizes[i][0], sizes[i][1]);
            DerivedHeights found;
            must(heights_from_normals, &normals, reliefs[k] == waves, &found, NULL);
            double error = error_in(found, reliefs[k], (Box){0, 0, sizes[i][0], sizes[i][1]});
            require(error < 0.03, "relief %d at size %d is off by %.3f", k, i, error);
            free(found.map.texels);
            free(normals.rgba);
        }
}

TEST(tiling_heights_meet_at_the_edge_even_if_the_normals_climb) {
    Image normals = normals_of(hillside, 128, 128);
    DerivedHeights found;
    must(heights_from_normals, &normals, true, &found, NULL);
    for (int i = 0; i < 128; i++) {
        expect_near("sides", height_map_texel(&found.map, 0, i),
                    height_map_texel(&found.map, 127, i), 4000);
        expect_near("ends", height_map_texel(&found.map, i, 0),
                    height_map_texel(&found.map, i, 127), 4000);
    }
    free(found.map.texels);
    free(normals.rgba);
}

TEST(islands_keep_their_own_relief_on_any_background) {
    static const uint8_t backgrounds[][3] = {
        {0, 0, 0}, {128, 128, 128}, {255, 255, 255}, {128, 128, 255}};
    static const Box islands[] = {{5, 5, 91, 150}, {97, 9, 187, 70}, {97, 77, 180, 185}};
    for (int i = 0; i < COUNT(backgrounds); i++) {
        Image normals = normals_of(hillside, 192, 192);
        for (int texel = 0; texel < 192 * 192; texel++) {
            bool is_inside = false;
            for (const Box *box = islands; box < islands + COUNT(islands); box++)
                is_inside |= texel % 192 >= box->left && texel % 192 < box->right &&
                             texel / 192 >= box->bottom && texel / 192 < box->top;
            if (!is_inside)
                memcpy(normals.rgba + 4 * texel, backgrounds[i], 3);
        }
        DerivedHeights found;
        must(heights_from_normals, &normals, true, &found, NULL);
        for (int k = 0; k < COUNT(islands); k++) {
            double error = error_in(found, hillside, islands[k]);
            require(error < 0.02, "island %d on background %d is off by %.3f", k, i, error);
        }
        // Just outside an island, the heights carry on from its rim.
        assert_int_equal(height_map_texel(&found.map, 92, 40),
                         height_map_texel(&found.map, 90, 40));
        free(found.map.texels);
        free(normals.rgba);
    }
}

// Its fins are far steeper than the rims of its islands.
TEST(a_real_atlas_on_flat_blue_has_a_background) {
    Image normals = load_image(real_data("models/BarramundiFish/BarramundiFish_normal.png").text);
    size_t count = (size_t)normals.width * normals.height;
    uint8_t *is_surface = malloc(count);
    assert_true(islands_find(&normals, is_surface) > count / 10);
    free(is_surface);
    free(normals.rgba);
}

TEST(tiny_flat_and_empty_maps_give_flat_heights) {
    static const int sizes[][2] = {{1, 1}, {1, 7}, {2, 2}, {9, 1}, {40, 40}};
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        Image normals;
        must(image_create, sizes[i / 2][0], sizes[i / 2][1], &normals);
        for (int texel = 0; i % 2 && texel < normals.width * normals.height; texel++)
            memcpy(normals.rgba + 4 * texel, (uint8_t[]){128, 128, 255}, 3);
        DerivedHeights found;
        must(heights_from_normals, &normals, true, &found, NULL);
        expect_near("scale", found.height_scale, 0, 0);
        assert_int_equal(found.map.texels[0], 65535);
        free(found.map.texels);
        free(normals.rgba);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_relief_comes_back_at_its_true_scale_at_any_size),
              CASE(tiling_heights_meet_at_the_edge_even_if_the_normals_climb),
              CASE(islands_keep_their_own_relief_on_any_background),
              CASE(a_real_atlas_on_flat_blue_has_a_background),
              CASE(tiny_flat_and_empty_maps_give_flat_heights));
}
