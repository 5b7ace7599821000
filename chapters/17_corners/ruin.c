#include "ruin.h"

#include "stage/gpu_shell.h"
#include "stage/relief_maps.h"

enum { MOST_BOXES = 32, FACES = 6, PATCH_CELLS = 16, SHELL_UNIT = RELIEF_FREE_UNIT + 1 };

typedef struct {
    MaterialName material;
    Panel panels[FACES];
    float faces[FACES]; // where each panel is in the shell map
    GpuShell shell;
} BuiltBox;

static struct {
    ReliefMaps maps[MATERIALS];
    MapTextures grain;
    BuiltBox boxes[MOST_BOXES];
    int box_count, scene;
    GpuShell ground, steps;
    GpuMesh patch; // a square of real triangles
} state;

static bool init_meshes(Error *error) {
    const float reach = 240; // out to the horizon
    const Panel ground = {.corner = {{-reach, 0, reach}},
                          .across = {{2 * reach, 0, 0}},
                          .up = {{0, 0, -2 * reach}},
                          .uv = {{-reach / TILE, -reach / TILE}},
                          .uv_across = {{2 * reach / TILE, 0}},
                          .uv_up = {{0, 2 * reach / TILE}}};
    const Panel square = square_panel((vec2s){{1, 1}});
    Panel step_faces[MOST_STEP_PANELS];
    Mesh floor = {0}, steps = {0}, patch = {0};
    bool ok = shape_panels(&ground, 1, 32, &floor, error) &&
              gpu_shell_create(&floor, &state.ground, error) &&
              shape_panels(step_faces, steps_panels(step_faces), 1, &steps, error) &&
              gpu_shell_create(&steps, &state.steps, error) &&
              shape_panels(&square, 1, PATCH_CELLS, &patch, error);
    if (ok)
        state.patch = gpu_mesh_create(&patch);
    mesh_free(&floor);
    mesh_free(&steps);
    mesh_free(&patch);
    return ok;
}

bool ruin_init(Error *error) {
    static const char *const names[] = {
        [BRICKS] = "bricks", [ASHLAR] = "ashlar", [COBBLES] = "cobbles"};
    for (int i = 0; i < MATERIALS; i++)
        if (!relief_maps_load(names[i], &state.maps[i], error))
            return false;
    return maps_read_textures(maps_built_in("grain", MAP_NORMALS), &state.grain, error) &&
           init_meshes(error);
}

static void forget_boxes(void) {
    for (; state.box_count > 0; state.box_count--)
        gpu_shell_delete(&state.boxes[state.box_count - 1].shell);
}

void ruin_cleanup(void) {
    forget_boxes();
    for (int i = 0; i < MATERIALS; i++)
        relief_maps_delete(&state.maps[i]);
    maps_delete(&state.grain);
    gpu_shell_delete(&state.ground);
    gpu_shell_delete(&state.steps);
    gpu_mesh_delete(&state.patch);
}

// An ordinary mesh of 24 vertices goes in. Nothing in it is marked by hand.
static bool build_box(Box box, BuiltBox *built, Error *error) {
    built->material = box.material;
    box_panels(box, built->panels);
    Mesh mesh = {0};
    SdShell shell = {0};
    bool ok = shape_panels(built->panels, FACES, 1, &mesh, error) &&
              shell_build(&mesh, &shell, error) &&
              gpu_shell_upload(&mesh, &shell, &built->shell, error);
    for (size_t face = 0; ok && face < FACES; face++) // each has six indices
        built->faces[face] = shell.vertices[shell.indices[6 * face]].tags[1];
    sd_free_shell(&shell);
    mesh_free(&mesh);
    return ok;
}

bool ruin_update(Ruin ruin, Error *error) {
    if (state.box_count > 0 && state.scene == ruin.scene)
        return true;
    forget_boxes();
    state.scene = ruin.scene;
    const Box *boxes;
    int count = scene_boxes(ruin.scene, &boxes);
    for (int i = 0; i < count && i < MOST_BOXES; i++)
        if (!build_box(boxes[i], &state.boxes[state.box_count++], error))
            return false;
    return true;
}

void ruin_bounds(Ruin ruin, vec3s bounds[2]) {
    const Box *boxes;
    int count = scene_boxes(ruin.scene, &boxes);
    bounds[0] = bounds[1] = glms_vec3_zero();
    for (int i = 0; i < count; i++) {
        bounds[0] = glms_vec3_minv(bounds[0], glms_vec3_subs(boxes[i].low, 0.3f));
        bounds[1] = glms_vec3_maxv(bounds[1], glms_vec3_adds(boxes[i].high, 0.3f));
    }
}

static void dress(GLuint program, Ruin ruin, MaterialName material, const GpuShell *shell) {
    static const vec3s tints[] = {[BRICKS] = {{0.56f, 0.55f, 0.58f}},
                                  [ASHLAR] = {{0.46f, 0.49f, 0.58f}},
                                  [COBBLES] = {{0.8f, 0.8f, 0.8f}}};
    relief_maps_bind(program, &state.maps[material]);
    uniform_texture(program, "detail_map", MAPS_FREE_UNIT - 1, state.grain.normals);
    uniform_texture(program, "shell_map", SHELL_UNIT, shell->map);
    uniform_vec3(program, "tint", tints[material]);
    uniform_float(program, "world_depth", ruin.height_scale * TILE);
    uniform_float(program, "lift", ruin.lift);
    uniform_float(program, "strength", ruin.height_scale / MAPS_HEIGHT_SCALE);
    uniform_float(program, "detail", 0.4f);
    uniform_vec2(program, "uv_scale", (vec2s){{1, 1}});
    uniform_model(program, glms_mat4_identity()); // the meshes are built where they stand
    uniform_mat4(program, "world_to_mesh", glms_mat4_identity());
}

// The list runs from the back of the scene to its front, and what hides most should come first.
void ruin_draw_boxes(GLuint program, Ruin ruin) {
    if (ruin.scene == SCENE_STEPS) {
        dress(program, ruin, ASHLAR, &state.steps);
        gpu_mesh_draw(&state.steps.mesh);
        return;
    }
    for (int i = state.box_count - 1; i >= 0; i--) {
        dress(program, ruin, state.boxes[i].material, &state.boxes[i].shell);
        gpu_mesh_draw(&state.boxes[i].shell.mesh);
    }
}

void ruin_draw_ground(GLuint program, Ruin ruin) {
    dress(program, ruin, COBBLES, &state.ground);
    gpu_mesh_draw(&state.ground.mesh);
}

// The panel grows on all sides, as its face of the shell does, and is covered with patches.
static void draw_fine_panel(GLuint program, Ruin ruin, Panel panel, float face) {
    float height = ruin.lift * ruin.height_scale * TILE;
    vec3s wider = glms_vec3_scale_as(panel.across, height);
    vec3s taller = glms_vec3_scale_as(panel.up, height);
    vec3s across = glms_vec3_muladds(wider, 2, panel.across);
    vec3s up = glms_vec3_muladds(taller, 2, panel.up);
    float per_unit = (float)ruin.cells / PATCH_CELLS / TILE;
    vec2s patches = {
        {ceilf(glms_vec3_norm(across) * per_unit), ceilf(glms_vec3_norm(up) * per_unit)}};

    uniform_vec3(program, "corner_ws", glms_vec3_sub(panel.corner, glms_vec3_add(wider, taller)));
    uniform_vec3(program, "across_ws", across);
    uniform_vec3(program, "up_ws", up);
    uniform_vec2(program, "patches", patches);
    uniform_float(program, "face_tag", face);
    glBindVertexArray(state.patch.vertex_array);
    glDrawElementsInstanced(GL_TRIANGLES, state.patch.index_count, GL_UNSIGNED_INT, NULL,
                            (GLsizei)(patches.x * patches.y));
}

void ruin_draw_triangles(GLuint program, Ruin ruin) {
    for (int i = state.box_count - 1; i >= 0; i--) {
        const BuiltBox *box = &state.boxes[i];
        dress(program, ruin, box->material, &box->shell);
        for (int face = 0; face < FACES; face++)
            draw_fine_panel(program, ruin, box->panels[face], box->faces[face]);
    }
}
