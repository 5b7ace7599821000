// Mip levels that keep the length of a mean.
#include "support/files.h"
#include "surface/vector_map.h"

// (163, 128, 250) is (0.278, 0.004, 0.961), and (92, 128, 250) its mirror image.
TEST(normals_that_disagree_have_a_short_mean) {
    Image image = {2, 1, (uint8_t[]){163, 128, 250, 255, 92, 128, 250, 255}};
    VectorMap map;
    must(vector_map_from_normals, &image, &map);
    expect_near("length at level 0", glms_vec3_norm(map.texels[0]), 1, 1e-6);
    vector_map_halve(&map);
    assert_true(map.width == 1 && map.height == 1);
    expect_vector("mean", map.texels[0], V3(0, 0.0039, 0.9605), 2e-4f);
    free(map.texels);
}

// Five texels become two that are 2.5 wide: (0 + 1 + 2 / 2) / 2.5 and (2 / 2 + 3 + 4) / 2.5. Seven
// become three that are 7 / 3 wide.
TEST(odd_sides_are_weighted_by_area) {
    VectorMap map;
    must(vector_map_create, 5, 7, &map);
    for (int y = 0; y < 7; y++)
        for (int x = 0; x < 5; x++)
            map.texels[y * 5 + x] = V3(x, y, 1);
    vector_map_halve(&map);
    assert_true(map.width == 2 && map.height == 3);
    const float mean_x[2] = {0.8f, 3.2f}, mean_y[3] = {5.0f / 7, 3, 37.0f / 7};
    for (int i = 0; i < 6; i++)
        expect_vector("mean", map.texels[i], V3(mean_x[i % 2], mean_y[i / 2], 1), 1e-5f);
    free(map.texels);
}

TEST(the_last_level_is_the_mean_of_the_first_at_any_size) {
    for (int trial = 0; trial < 50; trial++) {
        VectorMap map;
        must(vector_map_create, 1 + random_below(40), 1 + random_below(40), &map);
        int count = map.width * map.height;
        vec3s mean = glms_vec3_zero();
        for (int i = 0; i < count; i++) {
            map.texels[i] = random_vector();
            mean = glms_vec3_muladds(map.texels[i], 1 / (float)count, mean);
        }
        while (map.width * map.height > 1)
            vector_map_halve(&map);
        expect_vector("mean", map.texels[0], mean, 1e-5f);
        free(map.texels);
    }
}

// The centres of four texels lie a quarter of the way between those of two.
TEST(enlarging_reads_past_an_edge_only_if_the_map_tiles) {
    const float expected[2][4] = {{0, 0.25f, 0.75f, 1}, {0.25f, 0.25f, 0.75f, 0.75f}};
    for (int tiles = 0; tiles < 2; tiles++) {
        VectorMap map;
        must(vector_map_create, 2, 1, &map);
        map.texels[1].x = 1;
        must(vector_map_enlarge, &map, 4, 2, tiles);
        for (int i = 0; i < 8; i++)
            expect_near("texel", map.texels[i].x, expected[tiles][i % 4], 1e-6);
        free(map.texels);
    }
}

int main(void) {
    RUN_TESTS(CASE(normals_that_disagree_have_a_short_mean), CASE(odd_sides_are_weighted_by_area),
              CASE(the_last_level_is_the_mean_of_the_first_at_any_size),
              CASE(enlarging_reads_past_an_edge_only_if_the_map_tiles));
}
