// Chapter 13, against the naive shader drawn many times larger and averaged down.
#include "render/floats.h"

#include <string.h>

enum { WIDTH = 320, HEIGHT = 180, PIXELS = WIDTH * HEIGHT, LARGER = 8 };

// The second camera is higher by 0.005: a quarter of a pixel in the middle of the picture.
static const char *const cameras[2] = {"13_distance --set view=radiance --set target_y=0.55",
                                       "13_distance --set view=radiance --set target_y=0.555"};

typedef struct {
    vec3s frames[2][PIXELS];
} Pair;

typedef struct {
    double error, flicker;           // root mean squares
    double mean_error, mean_flicker; // means of absolute values
    double far_change;               // on the screen, between the frames, near the horizon
} Score;

static void draw_pair(const char *method, int larger, Pair *pair) {
    memset(pair, 0, sizeof *pair);
    for (int frame = 0; frame < 2; frame++) {
        Floats large = floats_of(WIDTH * larger, HEIGHT * larger, cameras[frame], method);
        for (int y = 0; y < large.height; y++)
            for (int x = 0; x < large.width; x++) {
                vec3s *mean = &pair->frames[frame][y / larger * WIDTH + x / larger];
                *mean = glms_vec3_muladds(large.pixels[y * large.width + x],
                                          1 / (float)(larger * larger), *mean);
            }
        free(large.pixels);
    }
}

static double on_screen(double radiance) {
    return pow(1 - exp(-radiance), 1 / 2.2);
}

static Score score_of(const char *method, const Pair *truth) {
    static Pair tried;
    draw_pair(method, 1, &tried);
    Score sum = {0};
    for (int i = 0; i < PIXELS; i++)
        for (int c = 0; c < 3; c++) {
            double first = tried.frames[0][i].raw[c], second = tried.frames[1][i].raw[c];
            double error = first - truth->frames[0][i].raw[c];
            double flicker = second - truth->frames[1][i].raw[c] - error;
            sum.error += error * error;
            sum.flicker += flicker * flicker;
            sum.mean_error += fabs(error);
            sum.mean_flicker += fabs(flicker);
            if (i > PIXELS * 55 / 100 && i < PIXELS * 75 / 100)
                sum.far_change += pow(on_screen(second) - on_screen(first), 2);
        }
    return (Score){sqrt(sum.error), sqrt(sum.flicker), sum.mean_error, sum.mean_flicker,
                   sqrt(sum.far_change)};
}

static Score against(Score naive, const char *method, const Pair *truth) {
    Score own = score_of(method, truth);
    Score ratio = {own.error / naive.error, own.flicker / naive.flicker,
                   own.mean_error / naive.mean_error, own.mean_flicker / naive.mean_flicker,
                   own.far_change / naive.far_change};
    printf("%s, naive = 1: error %.2f, flicker %.2f, mean error %.2f, mean flicker %.2f, "
           "far change %.2f\n",
           method, ratio.error, ratio.flicker, ratio.mean_error, ratio.mean_flicker,
           ratio.far_change);
    return ratio;
}

TEST(filtering_removes_most_of_the_error_and_the_flicker) {
    static Pair truth;
    draw_pair("--set method=naive", LARGER, &truth);
    Score naive = score_of("--set method=naive", &truth);
    Score filtered = against(naive, "--set method=filtered", &truth);
    // Each limit is about a tenth over the larger figure in docs/performance.md.
    assert_true(filtered.error <= 0.40 && filtered.flicker <= 0.23);
    assert_true(filtered.mean_error <= 0.66 && filtered.mean_flicker <= 0.52);
    assert_true(filtered.far_change <= 0.62);

    Score without_length = against(naive, "--set mistake=renormalised", &truth);
    assert_true(without_length.error > 0.9 && without_length.flicker > 0.9);
}

static double mean_samples(const char *method) {
    Floats seen = floats_of(WIDTH, HEIGHT, "13_distance --set view=samples", method);
    double sum = 0;
    for (int i = 0; i < seen.count; i++)
        sum += seen.pixels[i].x;
    free(seen.pixels);
    return sum / seen.count;
}

TEST(filtering_takes_far_fewer_samples) {
    double ratio = mean_samples("--set method=filtered") / mean_samples("--set method=naive");
    printf("samples, naive = 1: %.2f\n", ratio);
    assert_true(ratio < 0.44);
}

// A fade to anything but the mean depth would move the far hits, and leave a line in the street.
TEST(the_fade_leaves_level_ground_where_it_is) {
    uint16_t texels[4] = {0x6666, 0x6666, 0x6666, 0x6666};
    save_heights("level.png", &(HeightMap){2, 2, texels});
    const char *command = "13_distance --height level.png --set view=hit --set pitch=14";
    Floats naive = floats_of(WIDTH, HEIGHT, command, "--set method=naive");
    double apart = percent_apart(floats_of(WIDTH, HEIGHT, command, ""), naive, 0.002f);
    free(naive.pixels);
    require(apart == 0, "%g%% of hits moved", apart);
}

int main(void) {
    RUN_TESTS(CASE(filtering_removes_most_of_the_error_and_the_flicker),
              CASE(filtering_takes_far_fewer_samples),
              CASE(the_fade_leaves_level_ground_where_it_is));
}
