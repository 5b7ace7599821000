// The material lab: two techniques side by side, on your own textures and models.
//
// This file is the outline. settings.c lists the controls, loading.c asks common/tools/asset for
// the files, and display.c puts them on the GPU.
#include "app/app.h"
#include "lab_hud.h"
#include "loading.h"
#include "settings.h"

#include <cglm/struct/affine.h>

enum { PLAIN_PROGRAM, DEPTH_PROGRAM };

static const char *material_folder, *model_path; // from the command line
static Loaded loaded, aside;
static bool shows_challenge;

// --inspect and --screenshot may both be given, and then share one loading.
static bool load_command_line(Error *error) {
    if (loaded.asset.materials)
        return true;
    if (load_from_flags(material_folder, model_path, &loaded, error))
        return true;
    loaded_free(&loaded);
    return false;
}

static bool inspect(Error *error) {
    if (!load_command_line(error))
        return false;
    loaded_examine(&loaded);
    fputs(report_text(&loaded.report), stdout);
    return true;
}

static bool init(Error *error) {
    shows_challenge = app_in_challenge();
    bool was_inspected = loaded.is_examined;
    if (!load_command_line(error) || !loaded_check_files(&loaded, error))
        return false;
    if (!was_inspected && !app_in_challenge())
        fputs(report_text(&loaded.report), stderr);
    // The files choose these, unless the command line has.
    if (model_path && !app_was_set("shape"))
        settings.wanted.shape = SHAPE_MODEL;
    if (!app_was_set("heights"))
        settings.wanted.corrections.is_depth = loaded.as_named.is_depth;
    if (!app_was_set("green"))
        settings.wanted.corrections.green = loaded.as_named.green;
    return true;
}

// The scene changes only if all of the new one loads.
static bool drop(int count, const char *const *paths, Error *error) {
    Loaded next = {.paths = loaded.paths};
    if (settings.wanted.shape != SHAPE_MODEL)
        next.paths.model = (Path){0};
    if (!load_from_drop(count, paths, &next, error) || !loaded_check_files(&next, error)) {
        loaded_free(&next);
        return false;
    }
    display_clear();
    loaded_free(&loaded);
    loaded = next;
    // The corrections were for other files.
    settings.wanted.corrections = loaded.as_named;
    settings.report_page = 1;
    if (loaded.asset.parts)
        settings.wanted.shape = SHAPE_MODEL;
    return true;
}

static bool is_shown(int technique) {
    return settings.techniques[LEFT] == technique || settings.techniques[RIGHT] == technique;
}

// In the book, the challenge can begin or end while the lab runs. It has a material of its own, so
// the reader's maps are put aside until it is over. The page does the same for the controls, since
// this may be called by the grader, which undoes any change to them.
static bool follow_challenge(Error *error) {
    if (shows_challenge == app_in_challenge())
        return true;
    shows_challenge = app_in_challenge();
    display_clear();
    Loaded shown = loaded;
    loaded = aside;
    aside = shown;
    return load_command_line(error);
}

// Cones and a displaced mesh are slow to make, so each waits until something needs it.
static bool update(Error *error) {
    if (!follow_challenge(error))
        return false;
    Wanted *wanted = &settings.wanted;
    if (wanted->shape == SHAPE_MODEL && !loaded.asset.parts)
        wanted->shape = SHAPE_STAGE;
    wanted->cones = is_shown(CONES) || app_view("error");
    wanted->segments = is_shown(GEOMETRY) ? settings.segments : 0;
    return display_update(&loaded.asset, *wanted, error);
}

// Read from the bottom up: the shape is tilted, then stretched, then turned.
static mat4s pose(void) {
    mat4s matrix = glms_rotate_make(glm_rad(settings.turn), (vec3s){{0, 1, 0}});
    matrix = glms_scale(matrix, (vec3s){{settings.stretch, 1, 1}});
    return glms_rotate_x(matrix, glm_rad(settings.tilt));
}

// The light that suits the stage's corner would be inside any other shape.
static void move_light_back(GLuint program, const Frame *frame) {
    const float further = 3, stronger = 7;
    uniform_vec3(program, "light_ws", glms_vec3_scale(frame->light_ws, further));
    uniform_vec3(program, "light_strength", glms_vec3_scale(frame->light_strength, stronger));
}

// The error view measures the search of one face, so it leaves corners out.
static Form form_for(int technique) {
    bool is_traced = technique == OCCLUSION || technique == CONES;
    if (settings.wanted.corners && is_traced && !app_view("error"))
        return AS_SHELL;
    return technique == GEOMETRY ? AS_DISPLACED : AS_MESH;
}

static void draw_side(GLuint program, int side) {
    int technique = settings.techniques[side];
    uniform_int(program, "technique", technique);
    display_draw(program, pose(), form_for(technique), settings.height_scale);
    if (settings.depth_output == DEPTH_WITH_WATER) {
        uniform_int(program, "technique", FLAT);
        display_draw_water(program, pose(), settings.height_scale);
    }
}

static void draw(const Frame *frame) {
    bool writes_depth = settings.depth_output != DEPTH_OFF || settings.wanted.corners;
    GLuint program = frame_use_program(frame, writes_depth ? DEPTH_PROGRAM : PLAIN_PROGRAM);
    if (settings.wanted.shape != SHAPE_STAGE)
        move_light_back(program, frame);
    uniform_int(program, "distance_filter", settings.wanted.distance_filter);
    uniform_int(program, "layers", settings.layers);
    uniform_int(program, "shadows", settings.shadows);

    // The divider is a gap in which nothing is drawn, a pixel wider for each 640 of the picture.
    int split = (int)(settings.divider * (float)frame->width);
    bool sides_differ = settings.techniques[LEFT] != settings.techniques[RIGHT];
    int gap = sides_differ && split > 0 ? 1 + frame->width / 640 : 0;

    // The scene is drawn twice with one camera. The scissor test throws away all that falls outside
    // a rectangle; unlike glViewport, it does not squeeze the picture to fit.
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, split, frame->height);
    draw_side(program, LEFT);
    glScissor(split + gap, 0, frame->width, frame->height);
    draw_side(program, RIGHT);
    glDisable(GL_SCISSOR_TEST);
}

static void draw_hud(const Frame *frame) {
    lab_hud_draw(frame, &loaded.report);
}

// A drag that starts near the divider moves it. Any other is left to the camera.
static bool drag(bool begins, float x) {
    const float reach = 0.025f;
    static bool is_holding;
    if (begins)
        is_holding = fabsf(x - settings.divider) < reach;
    if (is_holding)
        settings.divider = glm_clamp_zo(x);
    return is_holding;
}

static void cleanup(void) {
    display_clear();
    lab_hud_cleanup();
    loaded_free(&loaded);
    loaded_free(&aside);
}

// For the book, which shows these under the picture: 0 and 1 are the sides' labels as last drawn,
// and 2 is the doctor's report.
const char *lab_caption(int which) {
    return which < SIDES ? lab_hud_label(which) : report_text(&loaded.report);
}

static int times_given(const char *flag, int argc, char **argv) {
    int times = 0;
    for (int i = 1; i < argc; i++)
        times += strcmp(argv[i], flag) == 0;
    return times;
}

int main(int argc, char **argv) {
    if (times_given("--material", argc, argv) > 1 || times_given("--model", argc, argv) > 1) {
        fputs("The lab takes one --material and one --model. To check several at once, use "
              "`./course maps check PATH...`\n",
              stderr);
        return 2;
    }
    static const Flag flags[] = {
        {.name = "--material",
         .argument = "FOLDER",
         .help = "find the maps in a folder by their names",
         .value = &material_folder},
        {.name = "--model",
         .argument = "FILE",
         .help = "a glTF, GLB, OBJ or FBX model",
         .value = &model_path},
        {.name = "--inspect", .help = "print the doctor's report and exit", .job = inspect},
        {0},
    };
    static const Chapter chapter = {
        .folder = "chapters/10_material_lab",
        .title = "10 Material lab",
        .look_for = "Drag the divider, and try the error view.",
        .controls = lab_controls,
        .flags = flags,
        .shaders = {[PLAIN_PROGRAM] = {.vertex = "lab.vert", .fragment = "lab.frag"},
                    [DEPTH_PROGRAM] = {.vertex = "lab.vert", .fragment = "with_depth.frag"}},
        .camera = {.yaw = 17, .pitch = 21, .distance = 2.9f},
        .light = {.yaw = 60, .pitch = 44, .distance = 1.3f},
        .light_sway = 40,
        .init = init,
        .update = update,
        .draw = draw,
        .draw_hud = draw_hud,
        .cleanup = cleanup,
        .drag = drag,
        .drop = drop,
    };
    return app_run(&chapter, argc, argv);
}
