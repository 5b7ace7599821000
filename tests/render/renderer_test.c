// Chapter 15 against displaced triangles in the same renderer, and its passes against each other.
#include "base/text.h"
#include "render/floats.h"
#include "support/batch.h"

enum { WIDTH = 200, HEIGHT = 112 };
enum { POSITION, SHADOW, VIEWS };

#define RENDERER "15_renderer --set bays=1 --set cells=96 "

static const char *const cameras[] = {
    "--set yaw=-9 --set pitch=8 --set distance=5 --set light_yaw=-124",
    "--set yaw=-70 --set pitch=25 --set distance=4 --set light_yaw=-40",
    "--set yaw=165 --set pitch=40 --set distance=4.5 --set light_yaw=-100",
};

static Floats picture(int camera, int view, bool is_truth) {
    return numbered_floats(WIDTH, HEIGHT, (view * 2 + is_truth) * COUNT(cameras) + camera);
}

static void draw_all(void) {
    char jobs[4096] = "";
    int number = 0;
    for (int view = 0; view < VIEWS; view++)
        for (int is_truth = 0; is_truth < 2; is_truth++)
            for (int camera = 0; camera < COUNT(cameras); camera++, number++)
                text_append(
                    jobs, sizeof jobs,
                    "%s %s --set view=%s --set method=%s --set shadows=%s --screenshot %d.pfm ",
                    number > 0 ? "--then" : "", cameras[camera],
                    view == SHADOW ? "shadow" : "position", is_truth ? "geometry" : "trace",
                    view == SHADOW ? "map" : "off", number);
    run(0, RENDERER "--set pre_pass=off --set light_pitch=30 --size %dx%d %s", WIDTH, HEIGHT, jobs);
}

// Beyond the arcade there are no displaced triangles to compare with.
static bool is_paved(vec3s point) {
    return !is_zero(point) && fabsf(point.x) < 3.6f && point.z > -3.6f && point.z < 7.6f;
}

TEST(the_trace_and_its_shadows_match_real_triangles) {
    draw_all();
    int compared = 0, misplaced = 0, mislit = 0;
    for (int camera = 0; camera < COUNT(cameras); camera++) {
        Floats shots[] = {picture(camera, POSITION, false), picture(camera, POSITION, true),
                          picture(camera, SHADOW, false), picture(camera, SHADOW, true)};
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            if (!is_paved(shots[1].pixels[i]))
                continue;
            compared++;
            misplaced += !(glms_vec3_distance(shots[0].pixels[i], shots[1].pixels[i]) < 0.04f);
            mislit += !(fabsf(shots[2].pixels[i].x - shots[3].pixels[i].x) < 0.5f);
        }
        for (int i = 0; i < COUNT(shots); i++)
            free(shots[i].pixels);
    }
    printf("%.2f%% of positions and %.2f%% of shadows are wrong\n", 100.0 * misplaced / compared,
           100.0 * mislit / compared);
    assert_true(compared > WIDTH * HEIGHT);
    expect_near("wrong positions", (double)misplaced / compared, 0, 0.055);
    expect_near("wrong shadows", (double)mislit / compared, 0, 0.005);
}

TEST(the_pre_pass_and_the_search_leave_the_picture_alone) {
    Batch batch = {0};
    batch_add_shot(&batch, "--size %dx%d --set filtering=off --set layers=256", WIDTH, HEIGHT);
    batch_add_shot(&batch, "--set pre_pass=off");
    batch_add_shot(&batch, "--set search=layers");
    batch_shoot(&batch, RENDERER);
    expect_near("pre-pass", batch_shots_differ(0, 1, 8), 0, 0.002);
    expect_near("leaps", batch_shots_differ(1, 2, 24), 0, 0.005);
}

static double dark_share(Floats shadow) {
    int dark = 0;
    for (int i = 0; i < shadow.count; i++)
        dark += shadow.pixels[i].x < 0.5f;
    free(shadow.pixels);
    return (double)dark / shadow.count;
}

// Open floor from so high up that a whole stone is about a pixel.
TEST(far_relief_casts_no_specks) {
    run(0,
        RENDERER "--set view=shadow --set pre_pass=off --set target_x=-90 --set pitch=60 --set "
                 "distance=40 --size %dx%d --screenshot 0.pfm "
                 "--then --set filtering=off --screenshot 1.pfm",
        WIDTH, HEIGHT);
    expect_near("filtered", dark_share(numbered_floats(WIDTH, HEIGHT, 0)), 0, 0.001);
    assert_true(dark_share(numbered_floats(WIDTH, HEIGHT, 1)) > 0.1);
}

int main(void) {
    RUN_TESTS(CASE(the_trace_and_its_shadows_match_real_triangles),
              CASE(the_pre_pass_and_the_search_leave_the_picture_alone),
              CASE(far_relief_casts_no_specks));
}
