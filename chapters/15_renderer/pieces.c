#include "pieces.h"

#include "surface/shapes.h"

#define RING_RADIUS 1.65f
#define RING_HEIGHT 1.1f // of its centre
#define TUBE_RADIUS 0.36f
#define RING_TURN 4.9f // radians; the rest would be underground

enum { TILES_ROUND_TUBE = 2, SMOOTH_CELLS = 14 };

static Panel level_square(vec3s corner, float side, float tile) {
    return (Panel){.corner = corner,
                   .across = {{side, 0, 0}},
                   .up = {{0, 0, -side}},
                   .uv = {{corner.x / tile, -corner.z / tile}},
                   .uv_across = {{side / tile, 0}},
                   .uv_up = {{0, side / tile}}};
}

// A strip, with u round the tube and v along the ring, rolled up and then bent.
static bool make_ring(int cells, Mesh *mesh, Error *error) {
    enum { SQUARES = 3 };
    float length = RING_TURN * RING_RADIUS / RING_TILE / SQUARES; // of each, in tiles
    Panel strip[SQUARES];
    for (int i = 0; i < SQUARES; i++) {
        strip[i] = square_panel((vec2s){{TILES_ROUND_TUBE, length}});
        strip[i].corner.y += 2 * (float)i;
        strip[i].uv.y = length * (float)i;
    }
    if (!shape_panels(strip, SQUARES, TILES_ROUND_TUBE * cells, mesh, error))
        return false;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        float round = GLM_PIf * (fabsf(vertex->position.x) == 1 ? 1 : vertex->position.x);
        float along = RING_TURN * ((vertex->position.y + 1) / (2 * SQUARES) - 0.5f);
        vec3s outward = {{sinf(along), cosf(along), 0}}, forward = {{0, 0, 1}};
        vertex->normal =
            glms_vec3_muladds(outward, -sinf(round), glms_vec3_scale(forward, cosf(round)));
        vec3s tangent =
            glms_vec3_muladds(outward, -cosf(round), glms_vec3_scale(forward, -sinf(round)));
        vertex->tangent = glms_vec4(tangent, 1);
        vec3s centre = glms_vec3_muladds(outward, RING_RADIUS, (vec3s){{0, RING_HEIGHT, 0}});
        vertex->position = glms_vec3_muladds(vertex->normal, TUBE_RADIUS, centre);
    }
    return true;
}

// Water is level, and lies where the ground dips. Doming the water is simpler, and looks the same.
static bool make_puddle(Mesh *mesh, Error *error) {
    Panel square = level_square((vec3s){{-1, 0, 1}}, 2, 2);
    if (!shape_panels(&square, 1, SMOOTH_CELLS, mesh, error))
        return false;
    for (size_t i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position.y = -glms_vec3_norm2(mesh->vertices[i].position);
    return true;
}

static bool make_box(Mesh *mesh, Error *error) {
    Panel faces[6];
    cube_panels((vec2s){{1, 1}}, faces);
    return shape_panels(faces, 6, 1, mesh, error);
}

bool piece_make(Piece piece, int cells, Mesh *mesh, Error *error) {
    const float horizon = 256, footing = 0.5f; // the wall goes on down, past the floor's relief
    Panel panel;
    switch (piece) {
    case RING:
        return make_ring(cells > 0 ? cells : SMOOTH_CELLS, mesh, error);
    case BOX:
        return make_box(mesh, error);
    case PUDDLE:
        return make_puddle(mesh, error);
    case PLAZA:
        panel = level_square((vec3s){{-horizon, 0, horizon}}, 2 * horizon, FLOOR_TILE);
        return shape_panels(&panel, 1, 32, mesh, error);
    case PAVING:
        panel = level_square(glms_vec3_zero(), BAY, FLOOR_TILE);
        break;
    default:
        panel = (Panel){.corner = {{0, -footing, -BAY}},
                        .across = {{0, 0, BAY}},
                        .up = {{0, WALL_HEIGHT + footing, 0}},
                        .uv_across = {{BAY / WALL_TILE, 0}},
                        .uv_up = {{0, (WALL_HEIGHT + footing) / WALL_TILE}}};
    }
    return shape_panels(&panel, 1, cells > 0 ? 2 * cells : 1, mesh, error); // each is 2 tiles wide
}
