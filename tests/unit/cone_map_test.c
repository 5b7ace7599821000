#include "support/files.h"
#include "surface/cone_map.h"

// The steepest rise from one texel to any other ahead of it, found by trying them all.
static double steepest(const HeightMap *map, int x, int y, int step_x, int step_y) {
    double slope = 0;
    for (int dy = 0; dy < map->height; dy++)
        for (int dx = dy == 0; dx < map->width; dx++) {
            double rise = height_map_texel(map, x + dx * step_x, y + dy * step_y) -
                          height_map_texel(map, x, y);
            slope = fmax(slope, rise / (dx + dy));
        }
    return slope;
}

// Of the cell that a ray leaves when it reaches (x, y) at the cell's far corner.
static double twist(const HeightMap *map, int x, int y, int step_x, int step_y) {
    return height_map_texel(map, x - step_x, y) + height_map_texel(map, x, y - step_y) -
           height_map_texel(map, x, y) - height_map_texel(map, x - step_x, y - step_y);
}

static double needed_slope(const HeightMap *map, int x, int y, int quadrant) {
    static const int around[5][2] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int step_x = quadrant & 1 ? -1 : 1, step_y = quadrant & 2 ? -1 : 1;
    double slope = 0;
    for (int i = 0; i < 5; i++) {
        int at_x = x + around[i][0] * step_x, at_y = y + around[i][1] * step_y;
        slope = fmax(slope, steepest(map, at_x, at_y, step_x, step_y));
        if (i < 3)
            slope = fmax(slope, 4 * twist(map, at_x, at_y, step_x, step_y));
    }
    return fmin(slope, UINT16_MAX);
}

static void expect_brute_force(int width, int height, double (*height_at)(double u, double v)) {
    HeightMap map = heights_from(width, height, height_at);
    ConeMap cones;
    must(cone_map_bake, &map, &cones, NULL);
    for (int i = 0; i < 4 * width * height; i++) {
        int x = i % width, y = i / width % height, quadrant = i / (width * height);
        double needed = needed_slope(&map, x, y, quadrant), got = cones.texels[i].slope;
        assert_int_equal(cones.texels[i].height, height_map_texel(&map, x, y));
        require(got >= needed && got <= ceil(needed * 17 / 16),
                "%dx%d, quadrant %d, (%d, %d): slope %g, and %g is needed", width, height, quadrant,
                x, y, got, needed);
    }
    free(map.texels);
    free(cones.texels);
}

static double noise(double u, double v) {
    (void)u, (void)v;
    return random_below(256) / 255.0;
}

static double one_spike(double u, double v) {
    return hypot(u - 0.3, v - 0.8) < 0.03;
}

static double hills(double u, double v) {
    return 0.5 + 0.5 * sin(2 * GLM_PI * u) * cos(4 * GLM_PI * v);
}

static double level(double u, double v) {
    (void)u, (void)v;
    return 0.4;
}

TEST(slopes_match_brute_force_on_any_shape_of_map) {
    static const int sizes[][2] = {{1, 1}, {1, 7}, {9, 1}, {2, 2}, {32, 32}, {53, 19}};
    double (*const surfaces[])(double, double) = {noise, one_spike, hills, level};
    for (int size = 0; size < COUNT(sizes); size++)
        for (int surface = 0; surface < COUNT(surfaces); surface++)
            expect_brute_force(sizes[size][0], sizes[size][1], surfaces[surface]);
}

static int wrapped(int i, int size, SdWrap wrap) {
    if (wrap == SD_CLAMP)
        return i < 0 ? 0 : i < size ? i : size - 1;
    int period = wrap == SD_MIRROR ? 2 * size : size, place = (i % period + period) % period;
    return place < size ? place : period - 1 - place;
}

// The ground at a place in texels, blended as a sampler with this wrapping blends it.
static double ground_at(const HeightMap *map, SdWrap wrap, double x, double y) {
    double sum = 0;
    for (int row = (int)floor(y - 0.5); row <= (int)floor(y - 0.5) + 1; row++)
        for (int column = (int)floor(x - 0.5); column <= (int)floor(x - 0.5) + 1; column++)
            sum += (1 - fabs(x - 0.5 - column)) * (1 - fabs(y - 0.5 - row)) *
                   height_map_texel(map, wrapped(column, map->width, wrap),
                                    wrapped(row, map->height, wrap));
    return sum / UINT16_MAX;
}

static double compact_slope(const HeightMap *map, const Image *cones, SdWrap wrap, double x,
                            double y, int quadrant) {
    x += quadrant & 1 ? 0.5 : -0.5;
    y += quadrant & 2 ? 0.5 : -0.5;
    int column = wrapped((int)floor(x / map->width * cones->width), cones->width, wrap);
    int row = wrapped((int)floor(y / map->height * cones->height), cones->height, wrap);
    return pow(cones->rgba[4 * (row * cones->width + column) + quadrant] / 255.0, 2);
}

// From random points, in this tile and the next, toward the middles of all texels ahead.
static void expect_empty_cones(const HeightMap *map, SdWrap wrap) {
    Image cones;
    Error error;
    assert_true(compact_cones_bake(map, wrap, wrap, &cones, &error));
    for (int trial = 0; trial < 16; trial++) {
        double x = map->width * (0.5 + random_float()), y = map->height * (0.5 + random_float());
        int quadrant = trial % 4;
        double step_x = quadrant & 1 ? -1 : 1, step_y = quadrant & 2 ? -1 : 1;
        double slope = compact_slope(map, &cones, wrap, x, y, quadrant),
               start = ground_at(map, wrap, x, y);
        for (int row = 0; row < 2 * map->height; row++)
            for (int column = 0; column < 2 * map->width; column++) {
                double to_x = floor(x) + 0.5 + column * step_x,
                       to_y = floor(y) + 0.5 + row * step_y;
                double dx = (to_x - x) * step_x, dy = (to_y - y) * step_y;
                require(dx < 0 || dy < 0 ||
                            ground_at(map, wrap, to_x, to_y) <= start + slope * (dx + dy) + 1e-9,
                        "%dx%d, wrap %d: the cone at (%g, %g) holds (%g, %g)", map->width,
                        map->height, wrap, x, y, to_x, to_y);
            }
    }
    free(cones.rgba);
}

static double ramp(double u, double v) {
    return 0.6 * u + 0.3 * v * v;
}

TEST(compact_cones_are_empty_on_any_map_with_any_wrapping) {
    static const int sizes[][2] = {{1, 1}, {1, 7}, {9, 1}, {3, 3}, {32, 32}, {107, 39}};
    double (*const surfaces[])(double, double) = {noise, one_spike, hills, ramp};
    for (int size = 0; size < COUNT(sizes); size++)
        for (int surface = 0; surface < COUNT(surfaces); surface++) {
            HeightMap map = heights_from(sizes[size][0], sizes[size][1], surfaces[surface]);
            for (int wrap = SD_REPEAT; wrap <= SD_MIRROR; wrap++)
                expect_empty_cones(&map, wrap);
            free(map.texels);
        }
}

TEST(a_clamped_slope_has_no_cliff_at_its_edge) {
    HeightMap map = heights_from(64, 64, ramp);
    Image cones;
    Error error;
    assert_true(compact_cones_bake(&map, SD_CLAMP, SD_CLAMP, &cones, &error));
    // Toward -u and -v it only falls. Cells of the far search are coarse, and see a little rise.
    expect_near("slope", compact_slope(&map, &cones, SD_CLAMP, 1, 1, 3), 0, 0.6 / 64);
    free(cones.rgba);
    free(map.texels);
}

static float last_done;

static void note_progress(const char *job, float done) {
    require(done >= last_done && done <= 1, "%s: %g after %g", job, done, last_done);
    last_done = done;
}

TEST(progress_only_rises) {
    HeightMap map = heights_from(64, 64, hills);
    ConeMap cones;
    must(cone_map_bake, &map, &cones, note_progress);
    expect_near("at the end", last_done, 1, 0.01);
    free(map.texels);
    free(cones.texels);
}

int main(void) {
    RUN_TESTS(CASE(slopes_match_brute_force_on_any_shape_of_map), CASE(progress_only_rises),
              CASE(compact_cones_are_empty_on_any_map_with_any_wrapping),
              CASE(a_clamped_slope_has_no_cliff_at_its_edge));
}
