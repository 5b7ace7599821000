// Depth output: the hit goes into the depth buffer, so that other things meet the stones
// themselves and not the polygon above them.
#include "courtyard.h"

#include "stage/stage.h"

#include <cglm/struct/affine.h>

enum { FLAT, DEPTH, GEOMETRY };
enum { DEPTH_PROGRAM, FLAT_PROGRAM, GEOMETRY_PROGRAM, CONSERVATIVE, PROPS, WATER };

#define TIDE 0.025f // how far the water rises and falls

static float height_scale = MAPS_HEIGHT_SCALE, water = -0.065f, lift, stretch = 1;
static int layers = 48, method = DEPTH, conservative, hidden_floors, grid = 256;

static const Control controls[] = {
    HEIGHT_SCALE_CONTROL(height_scale),
    LAYERS_CONTROL(layers),
    {.name = "method",
     .as_choice = &method,
     .choices = CHOICES("flat", "depth", "geometry"),
     .keys = "C",
     .help = "the polygon's depth, the hit's depth, or real triangles"},
    {.name = "water",
     .as_float = &water,
     .min = -0.7f,
     .max = 0.2f,
     .step = 0.005f,
     .keys = "FG",
     .help = "height of the water at half tide, in world units"},
    {.name = "lift",
     .as_float = &lift,
     .min = 0,
     .max = 1,
     .step = 0.05f,
     .keys = "TY",
     .help = "share of the relief that stands above the mesh"},
    {.name = "stretch",
     .as_float = &stretch,
     .min = 0.75f,
     .max = 2,
     .step = 0.05f,
     .keys = "JK",
     .help = "the model matrix widens the floor by this much"},
    {.name = "hidden_floors",
     .as_int = &hidden_floors,
     .min = 0,
     .max = 16,
     .keys = "UI",
     .help = "copies drawn under the floor, to time what hidden pixels cost"},
    {.name = "conservative",
     .as_choice = &conservative,
     .choices = CHOICES("off", "on"),
     .keys = "B",
     .help = "conservative depth, which keeps early-Z on, if the driver has it"},
    {.name = "grid",
     .as_int = &grid,
     .min = 16,
     .max = 1024,
     .step = 16,
     .help = "real triangles: cells across a tile"},
    {0},
};

static bool update(Error *error) {
    return method != GEOMETRY || courtyard_prepare_grid(grid, error);
}

static int relief_program(void) {
    if (method == DEPTH)
        return conservative ? CONSERVATIVE : DEPTH_PROGRAM;
    return method == FLAT ? FLAT_PROGRAM : GEOMETRY_PROGRAM;
}

static void draw_sheet(const Frame *frame, GLuint program, int sheet, float drop) {
    mat4s lowered = glms_translate_make((vec3s){{0, -drop, 0}});
    mat4s model = glms_mat4_mul(lowered, courtyard_sheet_model(sheet, stretch));
    courtyard_use_sheet(program, sheet, model);
    if (method == GEOMETRY)
        courtyard_draw_grid(program, glms_mat4_mul(frame->view_projection, model));
    else
        courtyard_draw_polygon();
}

static void draw(const Frame *frame) {
    // Nothing is sorted or told about anything else: the depth test does it all.
    courtyard_draw_props(frame_use_program(frame, PROPS));

    GLuint program = frame_use_program(frame, relief_program());
    uniform_float(program, "height_scale", height_scale);
    uniform_float(program, "lift", lift);
    uniform_int(program, "layers", layers);
    for (int sheet = 0; sheet < SHEETS; sheet++)
        draw_sheet(frame, program, sheet, 0);
    for (int i = 1; i <= hidden_floors; i++)
        draw_sheet(frame, program, FLOOR, 0.2f + 0.01f * (float)i);

    program = frame_use_program(frame, WATER);
    uniform_float(program, "height_scale", height_scale);
    uniform_float(program, "floor_lift", lift);
    uniform_float(program, "time", frame->time);
    courtyard_draw_water(program, water + TIDE * sinf(0.5f * frame->time), stretch);
}

int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = "chapters/11_depth_output",
        .title = "11 Depth output",
        .look_for = "The water finds its way between the stones. Press C to take that away.",
        .controls = controls,
        .shaders = {[DEPTH_PROGRAM] = {"relief.vert", "depth.frag"},
                    [FLAT_PROGRAM] = {"relief.vert", "flat.frag"},
                    [GEOMETRY_PROGRAM] = {"geometry.vert", "geometry.frag"},
                    [CONSERVATIVE] = {"relief.vert", "conservative.frag", .lit_only = true},
                    [PROPS] = {"common/shaders/surface.vert", "prop.frag"},
                    [WATER] = {"relief.vert", "water.frag"}},
        .target = {{1.1f, 0.06f, 1.15f}},
        .camera = {32, 27, 2.6f},
        .light = {92, 36, 1.9f},
        .light_sway = 30,
        .init = courtyard_init,
        .update = update,
        .draw = draw,
        .cleanup = courtyard_cleanup,
    };
    return app_run(&chapter, argc, argv);
}
