// The chapters' own .glsl files against the truth.
#include "app/window/headless.h"
#include "base/text.h"
#include "gfx/shader.h"
#include "support/files.h"
#include "support/suite.h"

static Suite suite;
static HeightMap map;

static const Search marches[] = {{"steep", STEEP, 32},
                                 {"occlusion", OCCLUSION, 32},
                                 {"relief", RELIEF, 32},
                                 {"cones", CONES, 512},
                                 {"compact cones", COMPACT_CONES, 512},
                                 {"quick cones", QUICK_CONES, 512}};

static void use(HeightMap heights, float angle) {
    suite_close(&suite);
    free(map.texels);
    map = heights;
    must(suite_open, &suite, &map, 192, 108);
    must(suite_aim, &suite, angle, 117);
}

static Score score_of(Search search) {
    Score score;
    must(suite_score, &suite, search, &score);
    return score;
}

static double white(double u, double v) {
    (void)u, (void)v;
    return 1;
}

static double black(double u, double v) {
    return 1 - white(u, v);
}

static double gentle(double u, double v) {
    return 0.5 + 0.4 * sin(2 * GLM_PI * u) * cos(2 * GLM_PI * v);
}

static double blocks(double u, double v) {
    return fmod(5 * u, 1) < 0.5 && fmod(3 * v, 1) < 0.6 ? 0.9 : 0.1;
}

TEST(flat_maps_are_hit_at_their_own_depth) {
    for (int depth = 0; depth <= 1; depth++) {
        use(heights_from(4, 4, depth ? black : white), depth ? 45 : 80);
        for (int i = 0; i < COUNT(marches); i++) {
            must(suite_evaluate, &suite, marches[i].depth, marches[i].count);
            for (size_t pixel = 0; pixel < suite.pixel_count; pixel++)
                expect_near(marches[i].name, suite.pixels[pixel][0], depth, 1e-5);
        }
    }
}

TEST(the_ray_at_45_degrees_is_as_long_as_the_relief_is_deep) {
    use(heights_from(4, 4, black), 45);
    // On a tile that is 2 wide and 1 high, 0.1 deep is 0.05 tile widths.
    must(suite_evaluate, &suite,
         "parallax_ray(normalize(vec3(-1, 0, 1)), 0.05, 2.0).x, parallax_ray(normalize(vec3(0, -1, "
         "1)), 0.05, 2.0).y, parallax_ray(normalize(vec3(1, 0, 1)), 0.1, 1.0)",
         0);
    expect_near("long side", suite.pixels[0][0], 0.05, 1e-6);
    expect_near("short side", suite.pixels[0][1], 0.1, 1e-6);
    expect_near("square", suite.pixels[0][2], -0.1, 1e-6);
}

TEST(a_view_from_the_side_or_behind_ends_within_the_cap) {
    use(heights_from(32, 32, blocks), 45);
    for (int i = 0; i < COUNT(marches); i++) {
        char expression[256] = "";
        text_append(expression, sizeof expression,
                    "(view_ts = vec3(0.8, 0.6, min(screen.x, 0.0)), ray = parallax_ray(view_ts, "
                    "0.1, 1.0), %s), float(debug_fetches), ray",
                    marches[i].depth);
        must(suite_evaluate, &suite, expression, 16);
        for (size_t pixel = 0; pixel < suite.pixel_count; pixel++) {
            const float *got = suite.pixels[pixel];
            require(got[0] >= 0 && got[0] <= 1 && got[1] <= 3 * 16 + 2 && isfinite(got[2]),
                    "%s: depth %g after %g fetches", marches[i].name, got[0], got[1]);
        }
    }
}

TEST(marches_read_only_the_top_mip_level) {
    use(heights_from(1024, 1024, blocks), 60);
    Score before = score_of(marches[1]);
    static const uint16_t marker[512 * 512];
    glBindTexture(GL_TEXTURE_2D, suite.heights);
    for (int level = 1; level <= 10; level++)
        glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, 1024 >> level, 1024 >> level, GL_RED,
                        GL_UNSIGNED_SHORT, marker);
    expect_near("wrong", score_of(marches[1]).wrong, before.wrong, 0);
}

TEST(steep_is_within_one_layer_where_nothing_can_be_skipped) {
    use(heights_from(200, 120, gentle), 45);
    must(suite_evaluate, &suite,
         "steep_parallax(height_map, uv, ray, count), float(debug_fetches), ray", 20);
    for (size_t i = 0; i < suite.pixel_count; i++) {
        expect_near("overshoot in layers", 20 * (suite.pixels[i][0] - suite.truth[i]), 0.5, 0.501);
        expect_near("fetches", suite.pixels[i][1], 20 * suite.pixels[i][0] + 1, 1e-3);
    }
}

TEST(occlusion_converges_and_costs_no_more_than_steep) {
    use(load_heights(source_path("assets/cobbles/height.png").text), 60);
    Score steep = score_of(marches[0]), last = score_of(marches[1]);
    expect_near("fetches", last.fetches, steep.fetches, 1e-9);
    assert_true(last.wrong < steep.wrong / 2 && score_of(marches[2]).wrong < last.wrong / 2);
    for (int layers = 64; layers <= 512; layers *= 2) {
        Score score = score_of((Search){"", OCCLUSION, layers});
        require(score.wrong < last.wrong / 1.5, "%d layers: %g after %g", layers, score.wrong,
                last.wrong);
        last = score;
    }
    expect_near("wrong at 512", last.wrong, 0, 0.002);
}

// Lesson 05 states this.
TEST(at_75_degrees_one_sample_can_be_worse_than_none) {
    use(load_heights(source_path("assets/bricks/height.png").text), 75);
    assert_true(score_of((Search){"", "parallax(height_map, uv)", 0}).p99 >
                score_of((Search){"", "0.0", 0}).p99);
}

TEST(cones_are_exact_on_odd_maps) {
    for (int angle = 5; angle <= 85; angle += 40) {
        use(heights_from(75, 201, blocks), (float)angle);
        expect_near("wrong", score_of(marches[3]).wrong, 0, 0.001);
        expect_near("compact", score_of(marches[4]).wrong, 0, 0.001);
        expect_near("quick", score_of(marches[5]).wrong, 0, 0.1);
    }
}

// Terraces with pins one texel wide, where a ray can go through a hump inside a single cell.
static double pinned_terraces(double u, double v) {
    double terrace = floor(4 * (0.5 + 0.49 * sin(6 * GLM_PI * u) * cos(4 * GLM_PI * v))) / 5;
    return random_below(50) == 0 ? 1 : terrace;
}

static double chequers(double u, double v) {
    return ((int)(u * 48) + (int)(v * 48)) % 2; // every cell has the greatest twist there is
}

TEST(cones_miss_no_thin_feature) {
    for (int angle = 30; angle <= 80; angle += 25) {
        use(heights_from(384, 200, pinned_terraces), (float)angle);
        expect_near("wrong on pins", score_of(marches[3]).wrong, 0, 1e-4);
        expect_near("compact, on pins", score_of(marches[4]).wrong, 0, 1e-4);
        use(heights_from(48, 48, chequers), (float)angle);
        expect_near("wrong on chequers", score_of(marches[3]).wrong, 0, 1e-4);
        expect_near("compact, on chequers", score_of(marches[4]).wrong, 0, 1e-4);
    }
}

TEST(the_benchmarks_maximum_mipmap_is_exact_too) {
    use(heights_from(384, 200, pinned_terraces), 60);
    expect_near("wrong", score_of((Search){"", MAX_MIPMAP, 2048}).wrong, 0, 1e-4);
}

static void expect_cone_targets(Path folder, const char *const *names, int count) {
    Score mean = {0};
    for (int i = 0; i < count * SUITE_ANGLES; i++) {
        if (i % SUITE_ANGLES == 0)
            use(load_heights(path_join(folder.text, names[i / SUITE_ANGLES]).text), 0);
        must(suite_aim, &suite, suite_angles[i % SUITE_ANGLES],
             suite_azimuths[(i / SUITE_ANGLES + i) % SUITE_ANGLES]);
        Score score = score_of(marches[3]);
        mean.wrong += score.wrong / (count * SUITE_ANGLES);
        mean.fetches += score.fetches / (count * SUITE_ANGLES);
    }
    require(mean.wrong <= 1e-4 && mean.fetches <= 14, "%.4f%% wrong, %.1f fetches",
            100 * mean.wrong, mean.fetches);
}

TEST(cones_meet_their_targets_on_our_materials) {
    expect_cone_targets(source_path("assets"),
                        (const char *[]){"bricks/height.png", "cobbles/height.png"}, 2);
}

TEST(cones_meet_their_targets_on_the_suite) {
    expect_cone_targets(source_path("tests/cases/heights"),
                        (const char *[]){"brick.png", "cobble.png", "spikes.png"}, 3);
}

// Without filtering, since this picture is so small that it would lower the level of detail.
TEST(the_materials_searches_with_cones_miss_few_thin_spikes) {
    use(load_heights(source_path("tests/cases/heights/spikes.png").text), 60);
    Search exact = {"", "material_depth(uv, view_ts, SEARCH_EXACT, false)", 48};
    Search leaps = {"", "material_depth(uv, view_ts, SEARCH_LEAPS, false)", 48};
    expect_near("exact", score_of(exact).wrong, 0, 3e-4);
    expect_near("leaps", score_of(leaps).wrong, 0, 0.012);
}

// A point is lit if light that comes down along the same line gets as far as the point.
TEST(hard_shadows_agree_with_a_cast_from_the_light) {
    use(load_heights(source_path("assets/cobbles/height.png").text), 10);
    must(suite_evaluate, &suite,
         "self_shadow(height_map, uv, depth_at(height_map, uv), vec2(0.2, -0.1), count, 0.02, 0.0)",
         32);
    double shadowed = 0, wrong = 0;
    for (size_t i = 0; i < suite.pixel_count; i++) {
        Ray at = suite.rays[i];
        double depth = truth_depth_at(&map, at.u, at.v) - 0.02;
        bool lit =
            truth_cast(&map, (Ray){at.u - 0.2 * depth, at.v + 0.1 * depth, 0.2, -0.1}) >= depth;
        shadowed += !lit;
        wrong += lit != (suite.pixels[i][0] == 1);
    }
    expect_near("in shadow", shadowed / (double)suite.pixel_count, 0.4, 0.3);
    expect_near("wrong", wrong / (double)suite.pixel_count, 0, 0.005);
}

TEST(open_ground_has_no_acne) {
    use(heights_from(200, 120, gentle), 60);
    must(suite_evaluate, &suite,
         "self_shadow(height_map, uv + ray * " OCCLUSION ", " OCCLUSION
         ", vec2(0.1, 0.0), count, 0.02, 0.3)",
         32);
    for (size_t i = 0; i < suite.pixel_count; i++)
        expect_near("lit", suite.pixels[i][0], 1, 0);
}

int main(void) {
    Error error;
    require(headless_open(&error), "%s", error.text);
    RUN_TESTS(CASE(flat_maps_are_hit_at_their_own_depth),
              CASE(the_ray_at_45_degrees_is_as_long_as_the_relief_is_deep),
              CASE(a_view_from_the_side_or_behind_ends_within_the_cap),
              CASE(marches_read_only_the_top_mip_level),
              CASE(steep_is_within_one_layer_where_nothing_can_be_skipped),
              CASE(occlusion_converges_and_costs_no_more_than_steep),
              CASE(at_75_degrees_one_sample_can_be_worse_than_none),
              CASE(cones_are_exact_on_odd_maps), CASE(cones_miss_no_thin_feature),
              CASE(the_benchmarks_maximum_mipmap_is_exact_too),
              CASE(cones_meet_their_targets_on_our_materials),
              CASE(cones_meet_their_targets_on_the_suite),
              CASE(the_materials_searches_with_cones_miss_few_thin_spikes),
              CASE(hard_shadows_agree_with_a_cast_from_the_light), CASE(open_ground_has_no_acne));
}
