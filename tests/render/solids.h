// Solids with relief, as the maths defines them, and a plain cast against them on the CPU. A solid
// is a union of convex pieces, and a point is in a piece if it is under the ground of all its
// faces. Nothing here knows of shells, edges or neighbours.
#pragma once

#include "support/files.h"
#include "support/truth.h"
#include "surface/shapes.h"

#include <cglm/struct/mat3.h>
#include <cglm/struct/mat4.h>

enum { MOST_PIECES = 8, MOST_FACES = 8 };

typedef struct {
    vec3s origin, normal, u_gradient, v_gradient;
    vec2s uv;
} SolidFace;

typedef struct {
    SolidFace faces[MOST_FACES];
    int face_count;
    const HeightMap *map;
} SolidPiece;

typedef struct {
    SolidPiece pieces[MOST_PIECES];
    int piece_count;
    float depth, lift;
} Solid;

// The plane of a panel, and its UVs, after `model`.
static inline SolidFace solid_face(Panel panel, mat4s model) {
    vec3s across = glms_mat4_mulv3(model, panel.across, 0),
          up = glms_mat4_mulv3(model, panel.up, 0);
    vec3s normal = direction_of(glms_vec3_cross(across, up));
    mat3s to_panel = glms_mat3_transpose(glms_mat3_inv((mat3s){.col = {across, up, normal}}));
    return (SolidFace){glms_mat4_mulv3(model, panel.corner, 1), normal,
                       glms_mat3_mulv(to_panel, V3(panel.uv_across.x, panel.uv_up.x, 0)),
                       glms_mat3_mulv(to_panel, V3(panel.uv_across.y, panel.uv_up.y, 0)), panel.uv};
}

static inline void solid_add_piece(Solid *solid, const Panel *panels, int count, mat4s model,
                                   const HeightMap *map) {
    SolidPiece *piece = &solid->pieces[solid->piece_count++];
    *piece = (SolidPiece){.face_count = count, .map = map};
    for (int i = 0; i < count; i++)
        piece->faces[i] = solid_face(panels[i], model);
}

// Which ground a cast meets.
typedef enum { THE_RELIEF, THE_LOWEST_GROUND, THE_SHELL } Ground;

// How far a point is above one face's ground.
static inline double face_gap(const Solid *solid, const SolidPiece *piece, int number,
                              Ground ground, vec3s point) {
    const SolidFace *face = &piece->faces[number];
    vec3s offset = glms_vec3_sub(point, face->origin);
    double over_shell = glms_vec3_dot(offset, face->normal) - solid->lift * solid->depth;
    double sunk = ground == THE_SHELL ? 0 : 1;
    if (ground == THE_RELIEF && over_shell <= 0 && over_shell > -solid->depth)
        sunk = truth_depth_at(piece->map, face->uv.x + glms_vec3_dot(offset, face->u_gradient),
                              face->uv.y + glms_vec3_dot(offset, face->v_gradient));
    return over_shell + sunk * solid->depth;
}

static inline bool piece_holds(const Solid *solid, const SolidPiece *piece, Ground ground,
                               vec3s point, double margin) {
    for (int i = 0; i < piece->face_count; i++)
        if (face_gap(solid, piece, i, ground, point) > margin)
            return false;
    return true;
}

// True if a point is under the ground, or less than `margin` above it.
static inline bool solid_holds(const Solid *solid, Ground ground, vec3s point, double margin) {
    for (int i = 0; i < solid->piece_count; i++)
        if (piece_holds(solid, &solid->pieces[i], ground, point, margin))
            return true;
    return false;
}

// Clips a ray to a piece's flat faces, and then steps through what is left if there is relief.
static inline double piece_cast(const Solid *solid, const SolidPiece *piece, Ground ground,
                                vec3s from, vec3s direction, double reach) {
    double first = 0, last = reach;
    for (int i = 0; i < piece->face_count; i++) {
        double gap = face_gap(solid, piece, i, ground == THE_RELIEF ? THE_SHELL : ground, from);
        double rate = glms_vec3_dot(direction, piece->faces[i].normal);
        if (rate < 0)
            first = fmax(first, -gap / rate);
        else
            last = fmin(last, rate > 0 ? -gap / rate : gap > 0 ? -1 : last);
    }
    double step = solid->depth / 96;
    for (int i = 0; first + i * step <= last; i++) {
        vec3s point = glms_vec3_muladds(direction, (float)(first + i * step), from);
        if (ground != THE_RELIEF || piece_holds(solid, piece, ground, point, 0))
            return first + i * step;
    }
    return reach;
}

// How far a ray goes to its hit, or -1.
static inline double solid_cast(const Solid *solid, Ground ground, vec3s from, vec3s direction) {
    const double reach = 30;
    double nearest = reach;
    for (int i = 0; i < solid->piece_count; i++)
        nearest = piece_cast(solid, &solid->pieces[i], ground, from, direction, nearest);
    return nearest < reach ? nearest : -1;
}

// A face of an axis-aligned box. Its UVs depend on the place alone, half a tile to a unit, so that
// faces in one plane carry on from each other.
static inline Panel box_panel(vec3s low, vec3s high, int axis, bool is_high) {
    int across = (axis + (is_high ? 1 : 2)) % 3, up = (axis + (is_high ? 2 : 1)) % 3;
    Panel panel = {.corner = low};
    panel.corner.raw[axis] = is_high ? high.raw[axis] : low.raw[axis];
    panel.across.raw[across] = high.raw[across] - low.raw[across];
    panel.up.raw[up] = high.raw[up] - low.raw[up];
    panel.uv = V2(0.5 * low.raw[across] + 0.37 * axis, 0.5 * low.raw[up]);
    panel.uv_across.x = 0.5f * panel.across.raw[across];
    panel.uv_up.y = 0.5f * panel.up.raw[up];
    return panel;
}

// A box, as its lowest and highest corners.
typedef struct {
    vec3s low, high;
} Box;

static inline void box_panels(Box box, Panel panels[6]) {
    for (int i = 0; i < 6; i++)
        panels[i] = box_panel(box.low, box.high, i / 2, i % 2);
}

static inline bool boxes_hold(const Box *boxes, int count, vec3s point) {
    bool holds = false;
    for (int i = 0; i < count; i++)
        holds |= glms_vec3_min(glms_vec3_sub(point, boxes[i].low)) > 0 &&
                 glms_vec3_min(glms_vec3_sub(boxes[i].high, point)) > 0;
    return holds;
}

// The outside of overlapping boxes, as one closed mesh of squares. Their corners are multiples of
// a half, from -2 to 2.
static inline Mesh mesh_of_boxes(const Box *boxes, int count) {
    enum { CELLS = 8 };
    static Panel panels[6 * CELLS * CELLS * CELLS];
    int panel_count = 0;
    for (int i = 0; i < COUNT(panels); i++) {
        int side = i % 6, x = i / 6 % CELLS, y = i / 6 / CELLS % CELLS, z = i / 6 / CELLS / CELLS;
        vec3s low = V3(0.5 * x - 2, 0.5 * y - 2, 0.5 * z - 2);
        vec3s centre = glms_vec3_adds(low, 0.25f), next = centre;
        next.raw[side / 2] += side % 2 ? 0.5f : -0.5f;
        if (boxes_hold(boxes, count, centre) && !boxes_hold(boxes, count, next))
            panels[panel_count++] = box_panel(low, glms_vec3_adds(low, 0.5f), side / 2, side % 2);
    }
    Mesh mesh;
    must(shape_panels, panels, panel_count, 1, &mesh);
    return mesh;
}
