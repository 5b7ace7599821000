// A small renderer for the material in common/shaders/relief: a shadow pass, a depth pre-pass if it
// is asked for, and a colour pass.
#include "arcade.h"

#include "stage/relief_maps.h"
#include "stage/screen.h"
#include "stage/shadow_target.h"
#include "stage/stage.h"

enum { TRACE, GEOMETRY };
enum { SEARCH_LAYERS, SEARCH_LEAPS, SEARCH_EXACT };
enum { SHADOWS_OFF, SHADOWS_MARCH, SHADOWS_MAP, SHADOWS_BOTH };
enum {
    COLOUR_PROGRAM,
    DEPTH_PROGRAM,
    GEOMETRY_PROGRAM,
    GEOMETRY_DEPTH_PROGRAM,
    SHELL_PROGRAM,
    SKY_PROGRAM
};
enum { SHADOW_STEPS = 12, SHADOW_UNIT = RELIEF_FREE_UNIT };

static Arcade arcade = {.height_scale = MAPS_HEIGHT_SCALE, .lift = 1, .detail = 0.4f, .bays = 6};
static int layers = 48, method = TRACE, shadows = SHADOWS_MARCH, search = SEARCH_EXACT, cells = 192;
static int shadow_side = 2048, pre_pass = 0, silhouettes = 1, filtering = 1;
static const char *packed_folder;
static ShadowTarget shadow_target;

static const Control controls[] = {
    HEIGHT_SCALE_CONTROL(arcade.height_scale),
    LAYERS_CONTROL(layers),
    {.name = "lift",
     .as_float = &arcade.lift,
     .min = 0,
     .max = 1,
     .keys = "45",
     .help = "how much of the relief stands above the mesh"},
    {.name = "method",
     .as_choice = &method,
     .choices = CHOICES("trace", "geometry"),
     .keys = "C",
     .help = "the trace, or real displaced triangles"},
    {.name = "shadows",
     .as_choice = &shadows,
     .choices = CHOICES("off", "march", "map", "both"),
     .keys = "B",
     .help = "what finds the relief's shadows: a march to the sun, or a traced shadow map"},
    {.name = "shadow_side",
     .as_int = &shadow_side,
     .min = 128,
     .max = 2048,
     .step = 128,
     .help = "texels across the shadow map"},
    {.name = "pre_pass",
     .as_choice = &pre_pass,
     .choices = CHOICES("off", "on"),
     .keys = "P",
     .help = "fill the depth buffer before any colour"},
    {.name = "search",
     .as_choice = &search,
     .choices = CHOICES("layers", "leaps", "exact"),
     .keys = "1",
     .help = "even steps, leaps through cones, or lesson 09's exact hit"},
    {.name = "silhouettes",
     .as_choice = &silhouettes,
     .choices = CHOICES("off", "on"),
     .keys = "2",
     .help = "bend the ray with the surface"},
    {.name = "filtering",
     .as_choice = &filtering,
     .choices = CHOICES("off", "on"),
     .keys = "3",
     .help = "lower the level of detail with distance"},
    {.name = "detail",
     .as_float = &arcade.detail,
     .min = 0,
     .max = 2,
     .help = "strength of the fine grain on top of the normal map"},
    {.name = "bays", .as_int = &arcade.bays, .min = 1, .max = 12, .help = "rings in the row"},
    {.name = "cells",
     .as_int = &cells,
     .min = 16,
     .max = 512,
     .step = 16,
     .help = "real triangles: squares across a near tile"},
    {0},
};

// Who is looking in a pass: the camera or the sun.
typedef struct {
    mat4s world_to_clip;
    vec4s viewer_ws;
    bool sees_far_floor;
} Viewpoint;

static GLuint use_program(const Frame *frame, int index, Viewpoint from) {
    GLuint program = frame_use_program(frame, index);
    uniform_mat4(program, "view_projection", from.world_to_clip);
    glUniform4fv(glGetUniformLocation(program, "viewer_ws"), 1, from.viewer_ws.raw);
    uniform_int(program, "layers", layers);
    uniform_int(program, "search", search);
    uniform_int(program, "silhouettes", silhouettes);
    uniform_int(program, "filtering", filtering);
    uniform_vec3(program, "to_sun_ws", frame->to_light_ws);
    uniform_float(program, "brightness", frame->brightness);
    return program;
}

// What a pass for depth alone takes for the surface.
typedef enum { PLAIN_MESH, LIFTED_SHELL, TRACED_HITS } DepthOf;

static void draw_depth(const Frame *frame, Viewpoint from, DepthOf what) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    GLuint program = use_program(frame, GEOMETRY_DEPTH_PROGRAM, from);
    arcade_draw_plain(program, arcade);

    Arcade shape = arcade;
    if (method == TRACE && what == PLAIN_MESH)
        shape.height_scale = 0; // so that no vertex moves
    else if (method == TRACE)
        program = use_program(frame, what == TRACED_HITS ? DEPTH_PROGRAM : SHELL_PROGRAM, from);
    bool with_back_faces = method == TRACE && what == TRACED_HITS && silhouettes;
    arcade_draw_relief(program, shape,
                       (Drawing){frame->eye_ws, with_back_faces, from.sees_far_floor});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// What the controls ask of a frame.
typedef struct {
    DepthOf in_shadow_map, in_pre_pass;
    bool has_pre_pass, marches_to_the_sun;
} Passes;

static Passes chosen_passes(void) {
    Passes passes = {.in_shadow_map = shadows == SHADOWS_MARCH ? PLAIN_MESH : TRACED_HITS,
                     .in_pre_pass = TRACED_HITS,
                     .has_pre_pass = pre_pass,
                     .marches_to_the_sun = shadows == SHADOWS_MARCH || shadows == SHADOWS_BOTH};
    if (app_mistake("plain_shadow_pass")) {
        passes.in_shadow_map = LIFTED_SHELL;
        passes.marches_to_the_sun = false;
    }
    if (app_mistake("plain_pre_pass")) {
        passes.in_pre_pass = LIFTED_SHELL;
        passes.has_pre_pass = true;
    }
    return passes;
}

static void shadow_pass(const Frame *frame, SunView sun, Passes passes) {
    GLint picture;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &picture);
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, 0); // no draw may read the texture that it writes
    shadow_target_resize(&shadow_target, shadow_side);

    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target.framebuffer);
    glViewport(0, 0, shadow_target.side, shadow_target.side);
    glClear(GL_DEPTH_BUFFER_BIT);
    // The far floor casts shadows only on itself. If a march finds those, the map can leave it out.
    Viewpoint from = {sun.world_to_light, glms_vec4(frame->to_light_ws, 0),
                      !passes.marches_to_the_sun};
    if (shadows != SHADOWS_OFF)
        draw_depth(frame, from, passes.in_shadow_map);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)picture);
    glViewport(0, 0, frame->width, frame->height);
}

static GLuint use_lit_program(const Frame *frame, int index, Viewpoint from, SunView sun) {
    Passes passes = chosen_passes();
    GLuint program = use_program(frame, index, from);
    uniform_texture(program, "shadow_map", SHADOW_UNIT, shadow_target.depths);
    uniform_mat4(program, "world_to_light", sun.world_to_light);
    uniform_float(program, "shadow_texel", sun.width / (float)shadow_target.side);
    uniform_int(program, "has_shadow_map", shadows != SHADOWS_OFF);
    uniform_int(program, "is_map_traced", passes.in_shadow_map != PLAIN_MESH);
    uniform_int(program, "shadow_steps", passes.marches_to_the_sun ? SHADOW_STEPS : 0);
    return program;
}

static void colour_pass(const Frame *frame, Viewpoint from, SunView sun) {
    GLuint program = use_lit_program(frame, GEOMETRY_PROGRAM, from, sun);
    arcade_draw_plain(program, arcade);
    if (method == TRACE)
        program = use_lit_program(frame, COLOUR_PROGRAM, from, sun);
    arcade_draw_relief(
        program, arcade,
        (Drawing){frame->eye_ws, method == TRACE && silhouettes, from.sees_far_floor});
}

static void draw(const Frame *frame) {
    vec3s bounds[2];
    arcade_bounds(arcade, bounds);
    SunView sun = sun_view_of(bounds, frame->to_light_ws);
    Passes passes = chosen_passes();
    shadow_pass(frame, sun, passes);

    Viewpoint camera = {frame->view_projection, glms_vec4(frame->eye_ws, 1), true};
    if (passes.has_pre_pass)
        draw_depth(frame, camera, passes.in_pre_pass);
    glDepthFunc(GL_LEQUAL); // so that what the pre-pass left is drawn
    colour_pass(frame, camera, sun);
    glDepthFunc(GL_LESS);

    if (app_view("lit")) {
        use_program(frame, SKY_PROGRAM, camera);
        screen_draw_background();
    }
}

static bool init(Error *error) {
    return arcade_init(packed_folder, error);
}

static bool update(Error *error) {
    arcade.cells = method == GEOMETRY ? cells : 0;
    return arcade_update(arcade, error);
}

static void cleanup(void) {
    arcade_cleanup();
    shadow_target_delete(&shadow_target);
}

#define SHELL_VERTICES "common/stage/shell.vert"

int main(int argc, char **argv) {
    static const Flag flags[] = {
        {.name = "--packed",
         .argument = "FOLDER",
         .help = "draw from the files that surface-maps pack wrote",
         .value = &packed_folder},
        {0},
    };
    static const Chapter chapter = {
        .folder = "chapters/15_renderer",
        .title = "15 Renderer",
        .look_for = "Every surface is smooth. Move the sun, and watch the shadows' edges.",
        .controls = controls,
        .flags = flags,
        .shaders = {[COLOUR_PROGRAM] = {SHELL_VERTICES, "colour.frag"},
                    [DEPTH_PROGRAM] = {SHELL_VERTICES, "depth.frag", .depth_only = true},
                    [GEOMETRY_PROGRAM] = {"geometry.vert", "geometry.frag"},
                    [GEOMETRY_DEPTH_PROGRAM] = {"geometry.vert", "geometry_depth.frag",
                                                .depth_only = true},
                    [SHELL_PROGRAM] = {SHELL_VERTICES, "geometry_depth.frag", .depth_only = true},
                    [SKY_PROGRAM] = {"common/stage/screen.vert", "sky.frag", .lit_only = true}},
        .target = {{0.15f, 1.26f, 0}},
        .camera = {.yaw = -9, .pitch = -1, .distance = 6.2f},
        .light = {.yaw = -124, .pitch = 17, .distance = 10},
        .light_sway = 20,
        .init = init,
        .update = update,
        .draw = draw,
        .cleanup = cleanup,
    };
    return app_run(&chapter, argc, argv);
}
