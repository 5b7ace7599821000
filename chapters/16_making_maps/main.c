// Making maps: heights from a normal map alone, and what block compression does to both.
#include "app/hud/overlay.h"
#include "workshop.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

static float height_scale = MAPS_HEIGHT_SCALE, divider = 0.5f;
static int layers = 32;
static Order order = {.method = SOLVED, .sweeps = 40, .grain = 16};
static Workshop workshops[STAGE_PARTS];

static const Control controls[] = {
    HEIGHT_SCALE_CONTROL(height_scale),
    LAYERS_CONTROL(layers),
    {.name = "method",
     .as_choice = &order.method,
     .choices = CHOICES("rows", "relaxed", "solved"),
     .keys = "C",
     .help = "how the heights are found"},
    {.name = "sweeps",
     .as_int = &order.sweeps,
     .min = 0,
     .max = 400,
     .step = 10,
     .keys = "FG",
     .help = "how many times each texel is relaxed, with method=relaxed"},
    {.name = "grain",
     .as_int = &order.grain,
     .min = 0,
     .max = 64,
     .step = 4,
     .keys = "TY",
     .help =
         "noise in the normals that the heights are made from, as a scan has, in steps of a byte"},
    {.name = "storage",
     .as_choice = &order.is_compressed,
     .choices = CHOICES("plain", "compressed"),
     .keys = "B",
     .help = "compressed puts BC5 normals and BC4 heights beside the plain ones"},
    {.name = "divider",
     .as_float = &divider,
     .min = 0,
     .max = 1,
     .step = 0.05f,
     .keys = "JK",
     .help = "where the picture is split between before and after"},
    {0},
};

static bool init(Error *error) {
    for (int part = 0; part < STAGE_PARTS; part++)
        if (!workshop_open(part, &workshops[part], error))
            return false;
    return true;
}

static bool update(Error *error) {
    order.flips_red = app_mistake("no_minus");
    order.flips_green = app_mistake("no_minus") || app_mistake("green_down");
    for (int part = 0; part < STAGE_PARTS; part++)
        if (!workshop_make(&workshops[part], order, error))
            return false;
    return true;
}

// "Before" is the normal map alone, or the plain maps if "after" is the compressed ones.
static void draw_side(GLuint program, bool is_after) {
    bool has_depth = is_after || order.is_compressed;
    uniform_float(program, "height_scale", has_depth ? height_scale : 0);
    for (const Workshop *part = workshops; part < workshops + STAGE_PARTS; part++)
        workshop_draw(part, program,
                      is_after && order.is_compressed ? part->compressed : part->plain);
}

static void draw(const Frame *frame) {
    GLuint program = frame_use_program(frame, 0);
    uniform_model_matrices(program, glms_mat4_identity());
    uniform_int(program, "layers", layers);
    // As in lesson 10, the scissor test keeps each side to its own part of the picture.
    int split = (int)(divider * (float)frame->width), gap = split > 0 ? 1 + frame->width / 640 : 0;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, split, frame->height);
    draw_side(program, false);
    glScissor(split + gap, 0, frame->width, frame->height);
    draw_side(program, true);
    glDisable(GL_SCISSOR_TEST);
}

static const char *label_of(bool is_after) {
    static char with_error[128];
    if (!is_after)
        return order.is_compressed ? "plain" : "normals alone";
    if (!order.is_compressed)
        return "with heights made from them";
    DegreesLost lost = workshops[STAGE_FLOOR].lost;
    snprintf(with_error, sizeof with_error,
             "BC5 and BC4\nThe floor's normals move by %.2f degrees on average, %.1f at worst",
             lost.mean, lost.worst);
    return with_error;
}

#ifdef __EMSCRIPTEN__
// For the book, which shows the labels under the picture: 0 is the left one, and 1 the right.
EMSCRIPTEN_KEEPALIVE const char *side_label(int side) {
    return label_of(side == 1);
}
#endif

static void draw_hud(const Frame *frame) {
    (void)frame;
    const char *before = label_of(false), *after = label_of(true);
    vec2s size = overlay_size();
    float middle = divider * size.x, top = 0.62f * size.y;
    float width = overlay_text(0, 0, size.x, 0, before).x;
    overlay_label(middle - 2 * MARGIN - width, top, size.x, COLOR_TEXT, before);
    overlay_label(middle + 2 * MARGIN, top, 190, COLOR_TEXT, after);
}

static void cleanup(void) {
    for (int part = 0; part < STAGE_PARTS; part++)
        workshop_close(&workshops[part]);
}

int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = "chapters/16_making_maps",
        .title = "16 Making maps",
        .look_for = "No height map was loaded. Press C to see how the depth was found.",
        .controls = controls,
        .shaders = {{.vertex = "common/shaders/surface.vert", .fragment = "made.frag"}},
        STAGE_VIEWPOINT,
        .init = init,
        .update = update,
        .draw = draw,
        .draw_hud = draw_hud,
        .cleanup = cleanup,
    };
    return app_run(&chapter, argc, argv);
}
