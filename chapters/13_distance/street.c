#include "street.h"

#include "app/maps.h"
#include "gfx/gpu_mesh.h"
#include "stage/vector_texture.h"
#include "surface/shapes.h"

#define START 20.0f // behind the camera
#define HALF_WIDTH 3.0f
#define WALL_HEIGHT 2.0f
#define TILE_WIDTH 2.0f

enum { ROAD, WALLS, PARTS };
enum { PIECES = 30 }; // one long triangle would interpolate its UVs too coarsely

typedef struct {
    GpuMesh mesh;
    MapTextures maps;
    GLuint mean_normals;
} Part;

static Part parts[PARTS];
static const float gloss[PARTS] = {[ROAD] = 0.35f, [WALLS] = 0.03f}; // the walls are not glossy

// A panel whose UVs are distances from the origin along its edges, in tiles, so that it joins up
// with the next.
static Panel tiled_panel(vec3s corner, vec3s across, vec3s up) {
    return (Panel){.corner = corner,
                   .across = across,
                   .up = up,
                   .uv = {{glms_vec3_dot(corner, direction_of(across)) / TILE_WIDTH,
                           glms_vec3_dot(corner, direction_of(up)) / TILE_WIDTH}},
                   .uv_across = {{glms_vec3_norm(across) / TILE_WIDTH, 0}},
                   .uv_up = {{0, glms_vec3_norm(up) / TILE_WIDTH}}};
}

static bool load_part(Part *part, const char *material, const Panel *panels, int count,
                      Error *error) {
    Mesh mesh;
    if (!shape_panels(panels, count, 1, &mesh, error))
        return false;
    part->mesh = gpu_mesh_create(&mesh);
    mesh_free(&mesh);

    Maps maps;
    if (maps_read(maps_chosen(material, ALL_MAPS), &maps, error)) {
        part->maps = maps_upload(&maps);
        part->mean_normals = texture_from_mean_normals(&maps.normals, error);
    }
    maps_free(&maps);
    return part->mean_normals != 0;
}

bool street_init(Error *error) {
    const float piece = STREET_LENGTH / PIECES;
    const vec3s ahead = {{0, 0, -piece}}, back = {{0, 0, piece}};
    const vec3s across = {{2 * HALF_WIDTH, 0, 0}}, up = {{0, WALL_HEIGHT, 0}};
    Panel road[PIECES], walls[2 * PIECES];
    for (int i = 0; i < PIECES; i++) {
        float z = START - piece * (float)i;
        road[i] = tiled_panel((vec3s){{-HALF_WIDTH, 0, z}}, across, ahead);
        walls[2 * i] = tiled_panel((vec3s){{-HALF_WIDTH, 0, z}}, ahead, up);
        walls[2 * i + 1] = tiled_panel((vec3s){{HALF_WIDTH, 0, z - piece}}, back, up);
    }
    return load_part(&parts[ROAD], "cobbles", road, PIECES, error) &&
           load_part(&parts[WALLS], "bricks", walls, 2 * PIECES, error);
}

void street_cleanup(void) {
    for (int i = 0; i < PARTS; i++) {
        gpu_mesh_delete(&parts[i].mesh);
        maps_delete(&parts[i].maps);
        glDeleteTextures(1, &parts[i].mean_normals);
    }
}

void street_draw(GLuint program) {
    uniform_model_matrices(program, glms_mat4_identity());
    for (int i = 0; i < PARTS; i++) {
        maps_bind(program, &parts[i].maps);
        uniform_texture(program, "mean_normal_map", MAPS_FREE_UNIT, parts[i].mean_normals);
        uniform_float(program, "gloss", gloss[i]);
        gpu_mesh_draw(&parts[i].mesh);
    }
}
