#include "teach/grader/pictures.h"

#include "base/image_save.h"

#include <stdlib.h>

// A picture this small ends quickly even if every pixel runs into the limit on loops.
enum { TRIAL_COLUMNS = 32, TRIAL_ROWS = 20 };

#define SECONDS_BETWEEN_CAMERAS 1.7f
#define DIMMED 0.25f // how bright the pixels that agree are shown

// From the chapter's own camera: degrees to add, and a factor for the distance.
static const Orbit camera_moves[CAMERAS] = {
    {.yaw = 0, .pitch = 0, .distance = 1},
    {.yaw = 27, .pitch = -9, .distance = 0.8f},
    {.yaw = -14, .pitch = 21, .distance = 1.1f},
    {.yaw = 43, .pitch = 8, .distance = 0.6f},
};

static bool set_up_trial(const Grader *grader, int trial, Error *error) {
    controls_restore(grader->controls, &grader->controls->defaults);
    Orbit *camera = &grader->scene->camera;
    camera->yaw += camera_moves[trial].yaw;
    camera->pitch += camera_moves[trial].pitch;
    camera->distance *= camera_moves[trial].distance;
    const char *setting = grader->task->settings[trial];
    return !setting || controls_assign(grader->controls, setting, error);
}

// A sampler object overrides how the texture on its unit is filtered. With no mipmaps, texture()
// and textureLod() read the same heights, so an answer may use either.
static GLuint ignore_height_mipmaps(void) {
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindSampler(MAPS_HEIGHT_UNIT, sampler);
    return sampler;
}

static bool draw(const Grader *grader, const Programs *programs, int columns, int rows, float time,
                 float (*pixels)[4], Error *error) {
    Target target;
    GLuint sampler = grader->task->flat_heights ? ignore_height_mipmaps() : 0;
    bool ok = target_create(&target, columns, rows, TARGET_FLOATS, error) &&
              scene_draw(grader->scene, &target, programs, time, &(Frame){0}, error);
    if (ok)
        target_read_floats(&target, pixels[0]);
    target_delete(&target);
    glDeleteSamplers(1, &sampler);
    return ok;
}

// `loops` is NULL if no loop is guarded.
static const char *find_stopped_loop(const LoopList *loops, float (*pixels)[4], int count) {
    const char *place = NULL;
    for (int i = 0; loops && !place && i < count; i++)
        place = loop_guard_stopped(loops, pixels[i]);
    return place;
}

static bool draw_trial(const Grader *grader, const Programs *programs, const LoopList *loops,
                       float time, const char **stopped_loop, Error *error) {
    float pixels[TRIAL_COLUMNS * TRIAL_ROWS][4];
    if (!draw(grader, programs, TRIAL_COLUMNS, TRIAL_ROWS, time, pixels, error))
        return false;
    *stopped_loop = find_stopped_loop(loops, pixels, TRIAL_COLUMNS * TRIAL_ROWS);
    return true;
}

// With no expression, the programs draw the lit picture.
static bool build(const Grader *grader, Variant variant, const char *expression, Programs *programs,
                  Error *error) {
    Experiment view = {0};
    if (expression)
        snprintf(view.expression, sizeof view.expression, "CHECKED((%s))", expression);
    variant.view = &view;
    EditsMade made;
    return variant_build(grader->files, variant, programs, &made, error) &&
           (!variant.mistake || made.mistake);
}

static bool shoot(const Grader *grader, const Programs *programs, const LoopList *loops, int trial,
                  Shots *shots, Error *error) {
    float time = SECONDS_BETWEEN_CAMERAS * (float)trial;
    if (!set_up_trial(grader, trial, error))
        return false;
    if (loops && !draw_trial(grader, programs, loops, time, &shots->stopped_loop, error))
        return false;
    if (shots->stopped_loop)
        return true;
    if (!draw(grader, programs, SHOT_COLUMNS, SHOT_ROWS, time, shots->pixels[trial], error))
        return false;
    shots->stopped_loop = find_stopped_loop(loops, shots->pixels[trial], SHOT_SIZE);
    return true;
}

bool shots_take(const Grader *grader, Variant variant, const char *expression, Shots *shots,
                Error *error) {
    Programs programs;
    shots->stopped_loop = NULL;
    bool ok = build(grader, variant, expression, &programs, error);
    for (int trial = 0; ok && trial < CAMERAS && !shots->stopped_loop; trial++)
        ok = shoot(grader, &programs, variant.loops, trial, shots, error);
    shots->is_taken = ok;
    programs_delete(&programs);
    return ok;
}

bool shots_try_loops(const Grader *grader, Variant variant, const char **stopped_loop,
                     Error *error) {
    Programs programs;
    bool ok = build(grader, variant, "frag_color", &programs, error) &&
              draw_trial(grader, &programs, variant.loops, 0, stopped_loop, error);
    programs_delete(&programs);
    return ok;
}

static bool pixels_differ(const float a[4], const float b[4], float tolerance) {
    for (int i = 0; i < 4; i++)
        if (!numbers_agree(a[i], b[i], tolerance))
            return true;
    return false;
}

Difference shots_compare(const Shots *yours, const Shots *expected, float tolerance) {
    Difference difference = {0};
    int covered = 0, all_wrong = 0, most_wrong = 0;
    for (int trial = 0; trial < CAMERAS; trial++) {
        int wrong = 0, example = 0;
        for (int i = 0; i < SHOT_SIZE; i++) {
            const float *got = yours->pixels[trial][i], *wanted = expected->pixels[trial][i];
            covered += got[3] != 0 || wanted[3] != 0;
            difference.not_finite += !isfinite(got[0] + got[1] + got[2]);
            if (!pixels_differ(got, wanted, tolerance))
                continue;
            if (wrong++ == 0 || i <= SHOT_SIZE / 2) // near the middle row, if there is one
                example = i;
        }
        all_wrong += wrong;
        if (wrong > most_wrong) {
            most_wrong = wrong;
            difference.worst_trial = trial;
            difference.example = example;
        }
    }
    difference.wrong_share = covered ? (double)all_wrong / covered : 1;
    return difference;
}

enum { YOURS, EXPECTED, DIFFERENCE, PANELS };

static void paint(Image *image, int panel, int pixel, vec3s color) {
    int x = panel * SHOT_COLUMNS + pixel % SHOT_COLUMNS, y = pixel / SHOT_COLUMNS;
    uint8_t *rgba = image->rgba + 4 * ((size_t)y * image->width + x);
    for (int c = 0; c < 3; c++)
        rgba[c] = (uint8_t)(255 * fminf(fmaxf(color.raw[c], 0), 1));
}

static bool paint_lit(const Grader *grader, Variant variant, int trial, int panel, Shots *lit,
                      Image *image, Error *error) {
    Programs programs;
    bool ok = build(grader, variant, NULL, &programs, error) &&
              shoot(grader, &programs, NULL, trial, lit, error);
    programs_delete(&programs);
    for (int i = 0; ok && i < SHOT_SIZE; i++) {
        const float *pixel = lit->pixels[trial][i];
        paint(image, panel, i, (vec3s){{pixel[0], pixel[1], pixel[2]}});
    }
    return ok;
}

bool shots_save_picture(const Grader *grader, Variant variant, const Shots *yours,
                        const Shots *expected, const char *path, Error *error) {
    float tolerance = grader->task->tolerance;
    int trial = shots_compare(yours, expected, tolerance).worst_trial;
    Shots *lit = calloc(1, sizeof *lit);
    if (!lit)
        return error_set(error, "%s: out of memory", path);
    Image image;
    bool ok = image_create(PANELS * SHOT_COLUMNS, SHOT_ROWS, &image, error) &&
              paint_lit(grader, variant, trial, YOURS, lit, &image, error) &&
              paint_lit(grader, (Variant){0}, trial, EXPECTED, lit, &image, error);
    for (int i = 0; ok && i < SHOT_SIZE; i++) {
        vec3s color = glms_vec3_broadcast(DIMMED * lit->pixels[trial][i][1]);
        if (pixels_differ(yours->pixels[trial][i], expected->pixels[trial][i], tolerance))
            color.x = 1;
        paint(&image, DIFFERENCE, i, color);
    }
    ok = ok && image_save_screenshot(path, &image, error);
    free(image.rgba);
    free(lit);
    return ok;
}
