#include "arcade.h"

#include "gfx/gpu_mesh.h"
#include "pieces.h"
#include "stage/curvature_buffer.h"
#include "stage/relief_maps.h"

#include <cglm/struct/affine.h>

#define WALL_X 3.0f
#define WALL_START 8.0f // its near end, on the Z axis

enum { COBBLES, BRICKS, COPING, WATER, MATERIALS };
enum { FINE_PIECES = RING + 1, FINENESSES = 3 };

static struct {
    ReliefMaps materials[MATERIALS];
    MapTextures grain;
    GpuMesh smooth[PIECES], fine[FINE_PIECES][FINENESSES];
    GLuint curvatures[PIECES];
    int fine_cells;
} state;

static bool init_materials(const char *packed, Error *error) {
    static const char *const names[] = {[COBBLES] = "cobbles", [BRICKS] = "bricks"};
    for (int i = COBBLES; i <= BRICKS; i++) {
        ReliefMaps *material = &state.materials[i];
        if (!(packed ? relief_maps_load_packed(packed, material, error)
                     : relief_maps_load(names[i], material, error)))
            return false;
    }
    return relief_maps_make_plain(0.8f, &state.materials[COPING], error) &&
           relief_maps_make_plain(0.08f, &state.materials[WATER], error) &&
           maps_read_textures(maps_built_in("grain", MAP_NORMALS), &state.grain, error);
}

bool arcade_init(const char *packed, Error *error) {
    for (int piece = 0; piece < PIECES; piece++) {
        Mesh mesh;
        if (!piece_make(piece, 0, &mesh, error))
            return false;
        state.smooth[piece] = gpu_mesh_create(&mesh);
        state.curvatures[piece] = curvature_buffer_attach(&mesh, &state.smooth[piece], error);
        mesh_free(&mesh);
        if (!state.curvatures[piece])
            return false;
    }
    return init_materials(packed, error);
}

void arcade_cleanup(void) {
    for (int i = 0; i < MATERIALS; i++)
        relief_maps_delete(&state.materials[i]);
    maps_delete(&state.grain);
    for (int piece = 0; piece < PIECES; piece++)
        gpu_mesh_delete(&state.smooth[piece]);
    for (int i = 0; i < FINE_PIECES * FINENESSES; i++)
        gpu_mesh_delete(&state.fine[i / FINENESSES][i % FINENESSES]);
    glDeleteBuffers(PIECES, state.curvatures);
}

bool arcade_update(Arcade arcade, Error *error) {
    if (arcade.cells == 0 || arcade.cells == state.fine_cells)
        return true;
    for (int piece = 0; piece < FINE_PIECES; piece++)
        for (int coarseness = 0; coarseness < FINENESSES; coarseness++) {
            Mesh mesh;
            if (!piece_make(piece, arcade.cells >> coarseness, &mesh, error))
                return false;
            gpu_mesh_delete(&state.fine[piece][coarseness]);
            state.fine[piece][coarseness] = gpu_mesh_create(&mesh);
            mesh_free(&mesh);
        }
    state.fine_cells = arcade.cells;
    return true;
}

static float wall_end(Arcade arcade) {
    return -BAY * (float)arcade.bays;
}

void arcade_bounds(Arcade arcade, vec3s box[2]) {
    box[0] = (vec3s){{-BAY, 0, wall_end(arcade)}};
    box[1] = (vec3s){{WALL_X + WALL_THICKNESS + 0.2f, WALL_HEIGHT + 0.2f, WALL_START + 0.2f}};
}

static void dress(GLuint program, Arcade arcade, int material, float tile, vec3s tint) {
    relief_maps_bind(program, &state.materials[material]);
    uniform_texture(program, "detail_map", MAPS_FREE_UNIT - 1, state.grain.normals);
    uniform_vec2(program, "uv_scale", (vec2s){{1, 1}});
    uniform_vec3(program, "tint", tint);
    uniform_float(program, "world_depth", arcade.height_scale * tile);
    uniform_float(program, "lift", arcade.lift);
    uniform_float(program, "strength", arcade.height_scale / MAPS_HEIGHT_SCALE);
    uniform_float(program, "detail", material == WATER ? 0 : arcade.detail);
}

static void draw_at(GLuint program, const GpuMesh *mesh, mat4s model) {
    uniform_model_matrices(program, model);
    front_face_for(model);
    gpu_mesh_draw(mesh);
}

static mat4s placed(float x, float y, float z) {
    return glms_translate_make((vec3s){{x, y, z}});
}

// Each doubling of the distance halves the cells, so that they stay about as large on the screen.
static void draw_piece(GLuint program, Piece piece, mat4s model, Arcade arcade, vec3s eye_ws) {
    float distance = glms_vec3_distance(glms_vec3(model.col[3]), eye_ws);
    int coarseness = distance < 2 * BAY ? 0 : distance < 4 * BAY ? 1 : 2;
    draw_at(program, arcade.cells > 0 ? &state.fine[piece][coarseness] : &state.smooth[piece],
            model);
}

static void draw_rings(GLuint program, Arcade arcade, vec3s eye_ws) {
    dress(program, arcade, COBBLES, RING_TILE, (vec3s){{1.75f, 1.55f, 1.25f}});
    for (int bay = 0; bay < arcade.bays; bay++) {
        mat4s model = placed(0, 0, -BAY * (float)bay);
        draw_piece(program, RING, glms_rotate_y(model, GLM_PIf * (float)bay), arcade, eye_ws);
    }
}

static void draw_wall(GLuint program, Arcade arcade, vec3s eye_ws) {
    dress(program, arcade, BRICKS, WALL_TILE, (vec3s){{0.62f, 0.6f, 0.62f}});
    for (int bay = -(int)(WALL_START / BAY); bay < arcade.bays; bay++)
        draw_piece(program, WALL, placed(WALL_X, 0, -BAY * (float)bay), arcade, eye_ws);
}

static void draw_paving(GLuint program, Arcade arcade, vec3s eye_ws) {
    for (int bay = -(int)(WALL_START / BAY); bay < arcade.bays; bay++)
        for (int side = -1; side <= 0; side++)
            draw_piece(program, PAVING, placed(BAY * (float)side, 0, -BAY * (float)bay), arcade,
                       eye_ws);
}

static void draw_floor(GLuint program, Arcade arcade, Drawing drawing) {
    dress(program, arcade, COBBLES, FLOOR_TILE, (vec3s){{0.7f, 0.7f, 0.74f}});
    bool is_displaced = arcade.cells > 0;
    if (is_displaced || !drawing.with_far_floor)
        draw_paving(program, arcade, drawing.eye_ws);

    // Triangles cannot reach the horizon. A level floor lies under them, and goes on from there.
    float sunk = is_displaced ? (1 - arcade.lift) * arcade.height_scale * FLOOR_TILE : 0;
    if (is_displaced)
        uniform_float(program, "world_depth", 0);
    if (drawing.with_far_floor)
        draw_at(program, &state.smooth[PLAZA], placed(0, -sunk, 0));
}

// What hides most comes first, so that the depth test can spare the rest.
void arcade_draw_relief(GLuint program, Arcade arcade, Drawing drawing) {
    draw_rings(program, arcade, drawing.eye_ws);
    if (drawing.with_back_faces) {
        glCullFace(GL_FRONT);
        draw_rings(program, arcade, drawing.eye_ws);
        glCullFace(GL_BACK);
    }
    draw_wall(program, arcade, drawing.eye_ws);
    draw_floor(program, arcade, drawing);
}

static void draw_box(GLuint program, vec3s lowest, vec3s highest) {
    mat4s model = glms_translate_make(glms_vec3_center(lowest, highest));
    vec3s half_size = glms_vec3_scale(glms_vec3_sub(highest, lowest), 0.5f);
    uniform_vec2(program, "uv_scale", (vec2s){{half_size.z, half_size.y}}); // suits the long sides
    draw_at(program, &state.smooth[BOX], glms_scale(model, half_size));
}

void arcade_draw_plain(GLuint program, Arcade arcade) {
    // The wall's core, behind the deepest relief; a pier at each end; and the coping.
    const float lip = 0.1f, back = WALL_X + WALL_THICKNESS, end = wall_end(arcade);
    float front = WALL_X - arcade.lift * arcade.height_scale * WALL_TILE;
    float core = WALL_X + MAPS_MAX_HEIGHT_SCALE * WALL_TILE + 0.01f;
    dress(program, arcade, COPING, 0, (vec3s){{0.6f, 0.54f, 0.46f}});
    draw_box(program, (vec3s){{core, -1, end}}, (vec3s){{back, WALL_HEIGHT, WALL_START}});
    for (int i = 0; i < 2; i++) {
        float z = i == 0 ? end : WALL_START;
        draw_box(program, (vec3s){{front - lip / 2, -1, z - lip}},
                 (vec3s){{back + lip / 2, WALL_HEIGHT, z + lip}});
    }
    draw_box(program, (vec3s){{front - lip, WALL_HEIGHT, end - 2 * lip}},
             (vec3s){{back + lip, WALL_HEIGHT + 0.16f, WALL_START + 2 * lip}});

    float depth = fmaxf(arcade.height_scale * FLOOR_TILE, 0.001f);
    dress(program, arcade, WATER, 0, (vec3s){{0.03f, 0.05f, 0.06f}});
    mat4s puddle = glms_scale(placed(-1.6f, (arcade.lift - 0.24f) * depth, 1.6f),
                              (vec3s){{2.6f, 0.76f * depth, 3.6f}});
    draw_at(program, &state.smooth[PUDDLE], puddle);
}
