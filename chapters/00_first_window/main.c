// The picture of standalone/main.c, drawn with the course's common library. The library opens the
// window, loads the shaders, moves the camera and runs the loop, so only the scene is left here.
#include "wrong_uploads.h"

#include "app/app.h"
#include "app/maps.h"
#include "base/path.h"
#include "gfx/gpu_mesh.h"
#include "gfx/texture.h"
#include "surface/shapes.h"

#include <cglm/struct/affine.h>
#include <stdlib.h>

static float turn = 0;
static float shininess = 40;

// The keys, the HUD and --set all come from this table.
static const Control controls[] = {
    {.name = "turn",
     .as_float = &turn,
     .min = -180,
     .max = 180,
     .step = 5,
     .keys = "QE",
     .help = "degrees that each crate is turned by"},
    {.name = "shininess",
     .as_float = &shininess,
     .min = 1,
     .max = 200,
     .step = 4,
     .keys = "ZX",
     .help = "the higher, the smaller the highlight"},
    {0},
};

static struct {
    GpuMesh cube;
    GLuint crate, floor;
    GLuint crate_upside_down, crate_sheared, floor_red; // for the mistakes
} state;

// A picture that is given with --albedo takes the place of ours.
static bool load_picture(const char *name, Image *image, Error *error) {
    Path ours = data_path(name);
    const char *own = app_map_file(MAP_ALBEDO);
    return image_load(own ? own : ours.text, image, error);
}

static bool load_textures(Error *error) {
    Image crate = {0};
    Image tiles = {0};
    bool loaded = load_picture("assets/first_window/crate.png", &crate, error) &&
                  load_picture("assets/first_window/tiles.png", &tiles, error);
    if (loaded) {
        state.crate = texture_from_image(&crate, TEXTURE_SRGB);
        state.floor = texture_from_image(&tiles, TEXTURE_SRGB);
        state.crate_upside_down = upload_top_row_first(&crate);
        state.crate_sheared = upload_unpadded_rgb(&crate);
        state.floor_red = upload_one_channel(&tiles);
    }
    free(crate.rgba);
    free(tiles.rgba);
    return loaded;
}

static bool init(Error *error) {
    Panel faces[6];
    cube_panels((vec2s){{1, 1}}, faces);
    Mesh mesh;
    if (!shape_panels(faces, 6, 1, &mesh, error))
        return false;
    state.cube = gpu_mesh_create(&mesh);
    mesh_free(&mesh);
    return load_textures(error);
}

static void draw_box(GLuint program, vec3s centre, float degrees, vec3s half_size) {
    mat4s scale = glms_scale_make(half_size);
    mat4s rotate = glms_rotate_make(glm_rad(degrees), (vec3s){{0, 1, 0}});
    mat4s translate = glms_translate_make(centre);
    // The matrix on the right acts first: scale, then rotate, then translate.
    mat4s model = glms_mat4_mul(translate, glms_mat4_mul(rotate, scale));
    if (app_mistake("matrix_order"))
        model = glms_mat4_mul(scale, glms_mat4_mul(rotate, translate));
    uniform_mat4(program, "model", model);
    gpu_mesh_draw(&state.cube);
}

static GLuint crate_texture(void) {
    if (app_mistake("upside_down"))
        return state.crate_upside_down;
    if (app_mistake("sheared_rows"))
        return state.crate_sheared;
    return state.crate;
}

static GLuint floor_texture(void) {
    return app_mistake("red_grey") ? state.floor_red : state.floor;
}

// The library has cleared the picture, and switched on the depth test and face culling.
static void draw(const Frame *frame) {
    GLuint program = frame_use_program(frame, 0); // sets the eye and the light too
    uniform_mat4(program, "view", frame->view);
    uniform_mat4(program, "projection", frame->projection);
    uniform_float(program, "shininess", shininess);

    uniform_texture(program, "albedo_map", 0, floor_texture());
    draw_box(program, (vec3s){{0, -0.05f, 0}}, 0, (vec3s){{2.4f, 0.05f, 2.4f}});

    uniform_texture(program, "albedo_map", 0, crate_texture());
    draw_box(program, (vec3s){{-0.5f, 0.6f, 0}}, turn + 10, glms_vec3_broadcast(0.6f));
    draw_box(program, (vec3s){{-0.45f, 1.5f, 0}}, turn + 45, glms_vec3_broadcast(0.3f));
    draw_box(program, (vec3s){{0.9f, 0.4f, 0.3f}}, turn - 15, glms_vec3_broadcast(0.4f));
}

static void draw_with_mistakes(const Frame *frame) {
    if (app_mistake("no_depth_test")) {
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
    }
    draw(frame);
}

static void cleanup(void) {
    gpu_mesh_delete(&state.cube);
    GLuint textures[] = {state.crate, state.floor, state.crate_upside_down, state.crate_sheared,
                         state.floor_red};
    glDeleteTextures(sizeof textures / sizeof *textures, textures);
}

int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = "chapters/00_first_window",
        .title = "00 First window",
        .look_for = "Drag to orbit. The highlight follows you; the rest of the light does not.",
        .controls = controls,
        .shaders = {{.vertex = "crate.vert", .fragment = "crate.frag"}},
        .maps = MAP_ALBEDO,
        .target = {{0, 0.65f, 0}},
        .camera = {.yaw = 30, .pitch = 20, .distance = 5},
        .light = {.yaw = -25, .pitch = 42, .distance = 3},
        .init = init,
        .draw = draw_with_mistakes,
        .cleanup = cleanup,
    };
    return app_run(&chapter, argc, argv);
}
