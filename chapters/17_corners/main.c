// Relief that turns a corner, on a ruin that is built from plain boxes.
#include "ruin.h"

#include "stage/relief_maps.h"
#include "stage/screen.h"
#include "stage/shadow_target.h"
#include "stage/stage.h"

enum { CORNERS, PLAIN, TRUTH };
enum { CORNERS_PROGRAM, STRAIGHT_PROGRAM, TRIANGLES_PROGRAM, SHADOW_PROGRAM, SKY_PROGRAM };
enum { SEARCH_EXACT = 2, LAYERS = 48, SHADOW_STEPS = 12 };
enum { SHADOW_SIDE = 2048, SHADOW_UNIT = RELIEF_FREE_UNIT };

static Ruin ruin = {.height_scale = MAPS_HEIGHT_SCALE, .lift = 1, .cells = 96};
static int method = CORNERS, filtering = 1;
static ShadowTarget shadow_target;

static const Control controls[] = {
    HEIGHT_SCALE_CONTROL(ruin.height_scale),
    {.name = "method",
     .as_choice = &method,
     .choices = CHOICES("corners", "plain", "truth"),
     .keys = "C",
     .help = "parallax with corners, with straight edges, or real displaced triangles"},
    {.name = "scene",
     .as_choice = &ruin.scene,
     .choices = CHOICES("ruin", "cube", "steps"),
     .keys = "B",
     .help = "many boxes, one box, or steps in one mesh"},
    {.name = "lift",
     .as_float = &ruin.lift,
     .min = 0,
     .max = 1,
     .keys = "ZX",
     .help = "how much of the relief stands above the mesh"},
    {.name = "filtering",
     .as_choice = &filtering,
     .choices = CHOICES("off", "on"),
     .keys = "3",
     .help = "lower the level of detail with distance"},
    {.name = "cells",
     .as_int = &ruin.cells,
     .min = 16,
     .max = 512,
     .step = 16,
     .help = "real triangles: squares across a tile"},
    {0},
};

// An ordinary one: the plain boxes, with no lift and no trace.
static void shadow_pass(const Frame *frame, SunView sun) {
    GLint picture;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &picture);
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, 0); // no draw may read the texture that it writes
    shadow_target_resize(&shadow_target, SHADOW_SIDE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target.framebuffer);
    glViewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);

    GLuint program = frame_use_program(frame, SHADOW_PROGRAM);
    uniform_mat4(program, "view_projection", sun.world_to_light);
    Ruin plain = ruin;
    plain.lift = 0;
    ruin_draw_boxes(program, plain);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)picture);
    glViewport(0, 0, frame->width, frame->height);
}

static GLuint use_lit_program(const Frame *frame, int index, SunView sun) {
    GLuint program = frame_use_program(frame, index);
    glUniform4fv(glGetUniformLocation(program, "viewer_ws"), 1, glms_vec4(frame->eye_ws, 1).raw);
    uniform_int(program, "layers", LAYERS);
    uniform_int(program, "search", SEARCH_EXACT);
    uniform_int(program, "filtering", filtering);
    uniform_int(program, "silhouettes", false); // boxes do not curve
    uniform_vec3(program, "to_sun_ws", frame->to_light_ws);
    uniform_float(program, "brightness", frame->brightness);
    uniform_texture(program, "shadow_map", SHADOW_UNIT, shadow_target.depths);
    uniform_mat4(program, "world_to_light", sun.world_to_light);
    uniform_float(program, "shadow_texel", sun.width / SHADOW_SIDE);
    uniform_int(program, "has_shadow_map", true);
    uniform_int(program, "shadow_steps", SHADOW_STEPS);
    return program;
}

static void draw(const Frame *frame) {
    vec3s bounds[2];
    ruin_bounds(ruin, bounds);
    SunView sun = sun_view_of(bounds, frame->to_light_ws);
    shadow_pass(frame, sun);

    if (method == TRUTH)
        ruin_draw_triangles(use_lit_program(frame, TRIANGLES_PROGRAM, sun), ruin);
    else
        ruin_draw_boxes(
            use_lit_program(frame, method == CORNERS ? CORNERS_PROGRAM : STRAIGHT_PROGRAM, sun),
            ruin);
    ruin_draw_ground(use_lit_program(frame, STRAIGHT_PROGRAM, sun), ruin); // it has no corners

    if (app_view("lit")) {
        use_lit_program(frame, SKY_PROGRAM, sun);
        screen_draw_background();
    }
}

static bool update(Error *error) {
    return ruin_update(ruin, error);
}

static void cleanup(void) {
    ruin_cleanup();
    shadow_target_delete(&shadow_target);
}

#define SHELL_VERTICES "common/stage/shell.vert"

int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = "chapters/17_corners",
        .title = "17 Corners",
        .look_for = "Every shape is a plain box. Press C, and watch the outlines.",
        .controls = controls,
        .shaders = {[CORNERS_PROGRAM] = {SHELL_VERTICES, "corners.frag"},
                    [STRAIGHT_PROGRAM] = {SHELL_VERTICES, "straight.frag"},
                    [TRIANGLES_PROGRAM] = {"triangles.vert", "triangles.frag"},
                    [SHADOW_PROGRAM] = {SHELL_VERTICES, "chapters/15_renderer/geometry_depth.frag",
                                        .depth_only = true},
                    [SKY_PROGRAM] = {"common/stage/screen.vert", "chapters/15_renderer/sky.frag",
                                     .lit_only = true}},
        .target = {{-0.5f, 1.95f, 0.6f}},
        .camera = {.yaw = -24, .pitch = 4, .distance = 9},
        .light = {.yaw = 66, .pitch = 21, .distance = 10},
        .light_sway = 15,
        .init = ruin_init,
        .update = update,
        .draw = draw,
        .cleanup = cleanup,
    };
    return app_run(&chapter, argc, argv);
}
