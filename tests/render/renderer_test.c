// Chapter 15 against a cast on the CPU, and its passes against each other.
#include "app/camera/camera.h"
#include "render/floats.h"
#include "support/batch.h"
#include "support/truth.h"

#include <cglm/struct/mat4.h>

enum { WIDTH = 160, HEIGHT = 90 };

#define RENDERER "15_renderer --set bays=1 --set shadow_side=1024 "

// The scene, from arcade.c and pieces.c.
#define PLANE_DEPTH 0.16
#define RING_DEPTH 0.12
#define TARGET V3(0.15, 1.26, 0)

static HeightMap bricks, cobbles;

typedef enum { FLOOR, WALL, RING, THINGS } Thing;

// How far a point is above one thing. Its relief stands `height` of its depth tall.
static double gap_over(Thing thing, vec3s point, double height) {
    const double ring_radius = 1.65, tube_radius = 0.36, ring_turn = 4.9;
    double over, u, v;
    if (thing == FLOOR) {
        over = point.y, u = point.x / 2, v = -point.z / 2;
    } else if (thing == WALL) {
        bool is_beside = point.y < 3 && point.z > -4 && point.z < 8 && point.x < 3.8f;
        over = is_beside ? 3 - point.x : 0.3, u = point.z / 2, v = (point.y + 0.5) / 2;
    } else {
        double outward = hypot(point.x, point.y - 1.1) - ring_radius;
        over = hypot(outward, point.z) - tube_radius;
        u = 1 + atan2(-outward, point.z) / GLM_PI;
        v = (atan2(point.x, point.y - 1.1) + ring_turn / 2) * ring_radius / 1.5;
    }
    double depth = height * (thing == RING ? RING_DEPTH : PLANE_DEPTH);
    if (over > depth)
        return over - depth + 1e-3;
    double ground = depth * (1 - truth_depth_at(thing == WALL ? &bricks : &cobbles, u, v));
    return fmin(over - ground, 1e-3); // among the stones, only small steps are safe
}

typedef struct {
    Thing thing; // THINGS for a miss
    vec3s point;
} Met;

// Only the thing `with_relief` has its stones, unless that is THINGS.
static Met cast(vec3s from, vec3s direction, Thing with_relief) {
    for (double travelled = 0; travelled < 14;) {
        vec3s point = glms_vec3_muladds(direction, (float)travelled, from);
        double least = 0.25;
        for (Thing thing = FLOOR; thing < THINGS; thing++) {
            double gap = gap_over(thing, point, with_relief == THINGS || with_relief == thing);
            if (gap <= 0)
                return (Met){thing, point};
            least = fmin(least, gap);
        }
        travelled += fmax(least, 1e-3);
    }
    return (Met){THINGS};
}

static vec3s ray_through(Orbit camera, int pixel) {
    int column = pixel % WIDTH, row = pixel / WIDTH;
    mat4s projection = camera_projection(camera, CAMERA_REACH, WIDTH, HEIGHT);
    vec3s ray = V3(((2.0 * column + 1) / WIDTH - 1) / projection.m00,
                   ((2.0 * row + 1) / HEIGHT - 1) / projection.m11, -1);
    return direction_of(glms_mat4_mulv3(glms_mat4_transpose(camera_view(camera, TARGET)), ray, 0));
}

// The cast knows nothing of the puddle, the piers or the coping.
static bool is_in_the_open(Met met) {
    vec3s at = met.point;
    bool is_wet = hypot((at.x + 1.6) / 2.6, (at.z - 1.6) / 3.6) < 1.05 && at.y < PLANE_DEPTH;
    return met.thing != THINGS && !is_wet && at.x < 3.01f && at.z > -3.6f && at.z < 7.6f &&
           (met.thing != WALL || at.y < 2.6f);
}

typedef struct {
    int hits[THINGS], misplaced[THINGS];
    int lit, dark, mislit;
} Tally;

// By default a thing's stones shade the thing itself, and its plain mesh shades the others.
static void compare(Orbit camera, Orbit sun, Tally *tally) {
    run(0,
        RENDERER "--set filtering=off --size %dx%d --set yaw=%g --set pitch=%g --set distance=%g "
                 "--set light_yaw=%g --set light_pitch=%g --set view=position --screenshot 0.pfm "
                 "--then --set view=shadow --screenshot 1.pfm",
        WIDTH, HEIGHT, camera.yaw, camera.pitch, camera.distance, sun.yaw, sun.pitch);
    Floats positions = numbered_floats(WIDTH, HEIGHT, 0),
           shadows = numbered_floats(WIDTH, HEIGHT, 1);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Met met = cast(orbit_position(camera, TARGET), ray_through(camera, i), THINGS);
        if (!is_in_the_open(met))
            continue;
        double tolerance = met.thing == RING ? RING_DEPTH / 4 : PLANE_DEPTH / 16;
        bool is_near = glms_vec3_distance(positions.pixels[i], met.point) < tolerance;
        tally->hits[met.thing]++;
        tally->misplaced[met.thing] += !is_near;

        float share = shadows.pixels[i].x;
        if (!is_near || fabsf(share - 0.5f) < 0.45f)
            continue; // a soft edge is neither lit nor dark
        vec3s to_sun = orbit_direction(sun), start = glms_vec3_muladds(to_sun, 0.015f, met.point);
        bool is_lit = cast(start, to_sun, met.thing).thing == THINGS;
        tally->lit += is_lit;
        tally->dark += !is_lit;
        tally->mislit += is_lit != (share > 0.5f);
    }
    free(positions.pixels);
    free(shadows.pixels);
}

TEST(the_default_hits_and_shadows_match_a_cast) {
    bricks = load_heights(source_path("assets/bricks/height.png").text);
    cobbles = load_heights(source_path("assets/cobbles/height.png").text);
    Tally tally = {0};
    compare((Orbit){-9, 8, 5}, (Orbit){-124, 30}, &tally);
    compare((Orbit){-70, 25, 4}, (Orbit){-40, 25}, &tally);
    compare((Orbit){-165, 40, 4.5f}, (Orbit){-100, 50}, &tally);

    static const char *const names[] = {"floor", "wall", "ring"};
    static const double most[] = {0.006, 0.006, 0.03}; // a ray on the ring is a fitted parabola
    for (int i = 0; i < THINGS; i++)
        printf("%s: %.2f%% of %d hits are wrong\n", names[i],
               100.0 * tally.misplaced[i] / tally.hits[i], tally.hits[i]);
    double mislit = (double)tally.mislit / (tally.lit + tally.dark);
    printf("%.2f%% of shadows are wrong\n", 100 * mislit);
    for (int i = 0; i < THINGS; i++) {
        assert_true(tally.hits[i] > 2000);
        expect_near(names[i], (double)tally.misplaced[i] / tally.hits[i], 0, most[i]);
    }
    assert_true(tally.lit > 2000 && tally.dark > 2000);
    expect_near("wrong shadows", mislit, 0, 0.03);
    free(bricks.texels);
    free(cobbles.texels);
}

TEST(the_pre_pass_and_the_search_leave_the_picture_alone) {
    Batch batch = {0};
    batch_add_shot(&batch, "--size %dx%d --set filtering=off --set layers=256", WIDTH, HEIGHT);
    batch_add_shot(&batch, "--set pre_pass=on");
    batch_add_shot(&batch, "--set search=layers");
    batch_shoot(&batch, RENDERER);
    expect_near("pre-pass", batch_shots_differ(0, 1, 8), 0, 0.002);
    expect_near("cones", batch_shots_differ(1, 2, 24), 0, 0.005);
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
        RENDERER "--set view=shadow --set target_x=-90 --set pitch=60 --set "
                 "distance=40 --size %dx%d --screenshot 0.pfm "
                 "--then --set filtering=off --screenshot 1.pfm",
        WIDTH, HEIGHT);
    expect_near("filtered", dark_share(numbered_floats(WIDTH, HEIGHT, 0)), 0, 0.001);
    assert_true(dark_share(numbered_floats(WIDTH, HEIGHT, 1)) > 0.1);
}

// The share of pixels that are dark, between lit ones on all four sides.
static double speck_share(Floats shadow) {
    int specks = 0;
    for (int i = WIDTH; i < shadow.count - WIDTH; i++) {
        const vec3s *at = &shadow.pixels[i];
        float around = fminf(fminf(at[-1].x, at[1].x), fminf(at[-WIDTH].x, at[WIDTH].x));
        specks += around - at->x > 0.7f;
    }
    free(shadow.pixels);
    return (double)specks / shadow.count;
}

// A floor that runs to the horizon shows its stones at every size.
TEST(shadows_fade_before_they_shrink_to_specks) {
    run(0,
        RENDERER "--set view=shadow --set target_x=-90 --set pitch=20 --set distance=6 "
                 "--size %dx%d --screenshot 0.pfm --then --set filtering=off --screenshot 1.pfm",
        WIDTH, HEIGHT);
    double filtered = speck_share(numbered_floats(WIDTH, HEIGHT, 0));
    double unfiltered = speck_share(numbered_floats(WIDTH, HEIGHT, 1));
    printf("specks: %.3f%% of pixels, and %.3f%% with no LOD\n", 100 * filtered, 100 * unfiltered);
    expect_near("specks that are left", filtered / unfiltered, 0, 0.03);
}

int main(void) {
    RUN_TESTS(CASE(the_default_hits_and_shadows_match_a_cast),
              CASE(the_pre_pass_and_the_search_leave_the_picture_alone),
              CASE(far_relief_casts_no_specks), CASE(shadows_fade_before_they_shrink_to_specks));
}
