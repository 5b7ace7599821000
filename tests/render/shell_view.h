// Draws shells with the material of common/shaders/relief, and reads back their hits.
#pragma once

#include "app/camera/camera.h"
#include "app/window/headless.h"
#include "gfx/shader.h"
#include "gfx/target.h"
#include "gfx/texture.h"
#include "stage/gpu_shell.h"
#include "support/files.h"

#include <cglm/struct/cam.h>

enum { VIEW_SIDE = 96, VIEW_PIXELS = VIEW_SIDE * VIEW_SIDE };
enum { SEARCH_LAYERS, SEARCH_LEAPS, SEARCH_EXACT };

typedef struct {
    HeightMap heights;
    GLuint height_map, cone_map;
} ViewMaps;

typedef struct {
    GpuShell shell;
    mat4s model;
    const ViewMaps *maps;
} ViewMesh;

typedef struct {
    vec3s eye, target, to_light;
    float degrees; // the field of view
    float depth, lift;
    int search;
    bool both_sides, writes_normal;
} ViewSettings;

// The hit, and then 0 for nothing, or 1 plus the share of the light.
static vec4s view_pixels[VIEW_PIXELS];
static GLuint view_program;
static Target view_target;

static inline void view_open(void) {
    Error error;
    require(headless_open(&error), "%s", error.text);
    data_locate(SURFACE_DETAIL_DATA);
    view_program = shader_load(source_path("common/stage/shell.vert").text,
                               source_path("tests/render/shell_view.frag").text, &error);
    require(view_program, "%s", error.text);
    must(target_create, &view_target, VIEW_SIDE, VIEW_SIDE, TARGET_FLOATS);
}

// One of the course's height maps, with every fourth texel, which keeps the tests quick.
static inline ViewMaps view_maps(const char *file) {
    HeightMap full = load_heights(source_path(file).text);
    ViewMaps maps;
    must(height_map_create, full.width / 4, full.height / 4, &maps.heights);
    for (int y = 0; y < maps.heights.height; y++)
        for (int x = 0; x < maps.heights.width; x++)
            maps.heights.texels[y * maps.heights.width + x] = height_map_texel(&full, 4 * x, 4 * y);
    free(full.texels);
    maps.height_map = texture_from_heights(&maps.heights);
    maps.cone_map = texture_bake_compact_cones(&maps.heights, SD_REPEAT, SD_REPEAT, &(Error){0});
    assert_true(maps.cone_map != 0);
    return maps;
}

static inline ViewMesh view_mesh(const Mesh *mesh, mat4s model, const ViewMaps *maps) {
    ViewMesh made = {.model = model, .maps = maps};
    must(gpu_shell_create, mesh, &made.shell);
    return made;
}

static inline mat4s view_matrix(ViewSettings view) {
    return glms_lookat(view.eye, view.target, V3(0, 1, 0));
}

// The unit direction through a pixel's centre.
static inline vec3s view_ray(ViewSettings view, int pixel) {
    float spread = tanf(glm_rad(view.degrees) / 2);
    int column = pixel % VIEW_SIDE, row = pixel / VIEW_SIDE;
    vec3s ray = V3(spread * ((2.0 * column + 1) / VIEW_SIDE - 1),
                   spread * ((2.0 * row + 1) / VIEW_SIDE - 1), -1);
    return direction_of(glms_mat4_mulv3(glms_mat4_transpose(view_matrix(view)), ray, 0));
}

static inline void view_draw_with(GLuint program, const ViewMesh *meshes, int count,
                                  ViewSettings view) {
    mat4s projection = glms_perspective(glm_rad(view.degrees), 1, 0.05f, 40);
    target_bind(&view_target);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    if (view.both_sides)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glUseProgram(program);
    uniform_mat4(program, "view_projection", glms_mat4_mul(projection, view_matrix(view)));
    uniform_vec3(program, "eye_ws", view.eye);
    uniform_vec3(program, "to_light", view.to_light);
    uniform_vec2(program, "uv_scale", V2(1, 1));
    uniform_float(program, "world_depth", view.depth);
    uniform_float(program, "lift", view.lift);
    uniform_int(program, "search", view.search);
    uniform_int(program, "writes_normal", view.writes_normal);
    for (const ViewMesh *mesh = meshes; mesh < meshes + count; mesh++) {
        uniform_texture(program, "height_map", 0, mesh->maps->height_map);
        uniform_texture(program, "cone_map", 1, mesh->maps->cone_map);
        uniform_texture(program, "shell_map", 2, mesh->shell.map);
        uniform_mat4(program, "world_to_mesh", glms_mat4_inv(mesh->model));
        uniform_model(program, mesh->model);
        gpu_mesh_draw(&mesh->shell.mesh);
    }
    target_read_floats(&view_target, view_pixels[0].raw);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static inline void view_draw(const ViewMesh *meshes, int count, ViewSettings view) {
    view_draw_with(view_program, meshes, count, view);
}

// Cameras all round the origin, from under it to nearly above. Two see a face nearly edge on.
enum { VIEW_CAMERAS = 14 };
static inline ViewSettings view_from(int camera, float distance, float depth) {
    static const Orbit orbits[VIEW_CAMERAS] = {
        {33, 24},  {61, -20}, {104, 8},  {139, 47}, {172, 30}, {207, -41}, {238, 15},
        {281, 66}, {312, -7}, {349, 35}, {12, 11},  {45, 80},  {0, 0},     {258, 12}};
    return (ViewSettings){.eye = glms_vec3_scale(orbit_direction(orbits[camera]), distance),
                          .to_light = orbit_direction((Orbit){orbits[camera].yaw + 50, 35}),
                          .degrees = 40,
                          .depth = depth,
                          .lift = 1,
                          .search = SEARCH_EXACT,
                          .both_sides = camera % 2};
}
