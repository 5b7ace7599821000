// Silhouettes: the ray bends with the surface, and a pixel whose ray comes out again is discarded.
#include "sculptures.h"

#include "stage/stage.h"

enum { STRAIGHT, CURVED, GEOMETRY };
enum { MARCH_PROGRAM, INSIDE_PROGRAM, GEOMETRY_PROGRAM, BACKDROP_PROGRAM };

static float height_scale = MAPS_HEIGHT_SCALE;
static int layers = 64, method = CURVED, shape = ALL_SHAPES, bend_uv = 1, grid = 1024;

static const Control controls[] = {
    HEIGHT_SCALE_CONTROL(height_scale),
    LAYERS_CONTROL(layers),
    {.name = "method",
     .as_choice = &method,
     .choices = CHOICES("straight", "curved", "geometry"),
     .keys = "C",
     .help = "a straight ray, a curved one, or real triangles"},
    {.name = "shape",
     .as_choice = &shape,
     .choices = CHOICES("cylinder", "sphere", "torus", "all"),
     .keys = "N",
     .help = "what is shown"},
    {.name = "bend_uv",
     .as_choice = &bend_uv,
     .choices = CHOICES("off", "on"),
     .keys = "B",
     .help = "whether a curved ray bends in u and v as well as in depth"},
    {.name = "grid",
     .as_int = &grid,
     .min = 32,
     .max = 2048,
     .step = 32,
     .help = "real triangles: segments around a shape"},
    {0},
};

static bool update(Error *error) {
    return method != GEOMETRY || sculptures_prepare_fine(shape, grid, error);
}

static void draw(const Frame *frame) {
    GLuint program = frame_use_program(frame, GEOMETRY_PROGRAM);
    uniform_float(program, "height_scale", height_scale);
    sculptures_draw_slabs(program, shape);

    if (method != GEOMETRY) {
        float in_depth = method == CURVED ? 1 : 0;
        float in_uv = bend_uv ? in_depth : 0;
        program = frame_use_program(frame, MARCH_PROGRAM);
        uniform_float(program, "height_scale", height_scale);
        uniform_int(program, "layers", layers);
        uniform_vec3(program, "bend_share", (vec3s){{in_uv, in_uv, in_depth}});
    }
    sculptures_draw(program, shape, method == GEOMETRY, height_scale, frame->time);

    if (method == CURVED) {
        glCullFace(GL_FRONT);
        program = frame_use_program(frame, INSIDE_PROGRAM);
        sculptures_draw(program, shape, false, height_scale, frame->time);
        glCullFace(GL_BACK);
    }

    if (app_view("lit"))
        sculptures_draw_backdrop(frame_use_program(frame, BACKDROP_PROGRAM), shape, frame->time);
}

int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = "chapters/12_silhouettes",
        .title = "12 Silhouettes",
        .look_for = "Stones stand out on every outline, though the meshes are smooth.",
        .controls = controls,
        .shaders = {[MARCH_PROGRAM] = {"curved.vert", "silhouette.frag"},
                    [INSIDE_PROGRAM] = {"curved.vert", "inside.frag"},
                    [GEOMETRY_PROGRAM] = {"geometry.vert", "geometry.frag"},
                    [BACKDROP_PROGRAM] = {"common/stage/screen.vert", "backdrop.frag",
                                          .lit_only = true}},
        .target = {{0, -0.08f, 0}},
        .camera = {0, 4, 5.3f},
        .light = {-48, 32, 12},
        .light_sway = 25,
        .init = sculptures_init,
        .update = update,
        .draw = draw,
        .cleanup = sculptures_cleanup,
    };
    return app_run(&chapter, argc, argv);
}
