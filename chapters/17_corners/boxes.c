#include "boxes.h"

#include "app/maps.h"

#include <cglm/struct/euler.h>

#define USUAL_DEPTH (MAPS_HEIGHT_SCALE * TILE)

// A row of bricks is 0.15 high and one of ashlar 0.3, so most boxes end on a joint. Boxes overlap
// by twice the depth or more, so that their plain meshes touch.
static const Box ruin[] = {
    // The terrace, and the steps up to it.
    {ASHLAR, {{-3.6f, -0.3f, -3.6f}}, {{3.3f, 0.9f, 0.6f}}},
    {ASHLAR, {{-1.5f, -0.3f, 0.3f}}, {{0.9f, 0.6f, 1.2f}}},
    {ASHLAR, {{-1.9f, -0.3f, 0.3f}}, {{1.3f, 0.3f, 1.8f}}},

    // The doorway: two jambs and a lintel.
    {ASHLAR, {{-1.4f, 0.6f, -1.15f}}, {{-0.85f, 3.3f, -0.4f}}},
    {ASHLAR, {{0.25f, 0.6f, -1.15f}}, {{0.8f, 3.3f, -0.4f}}},
    {ASHLAR, {{-1.65f, 3.0f, -1.2f}}, {{1.05f, 3.6f, -0.32f}}},

    // The wall to its left and above it, broken off in steps.
    {BRICKS, {{-3.3f, 0.6f, -1.05f}}, {{-1.1f, 3.6f, -0.5f}}},
    {BRICKS, {{-3.3f, 3.3f, -1.05f}}, {{0.55f, 3.9f, -0.5f}}},
    {BRICKS, {{-3.3f, 3.6f, -1.05f}}, {{-0.3f, 4.2f, -0.5f}}},
    {BRICKS, {{-3.3f, 3.9f, -1.05f}}, {{-0.9f, 4.35f, -0.5f}}},
    {BRICKS, {{-3.3f, 4.05f, -1.05f}}, {{-1.8f, 4.65f, -0.5f}}},
    {BRICKS, {{-3.0f, 4.35f, -1.05f}}, {{-2.3f, 4.95f, -0.5f}}},
    {BRICKS, {{-3.3f, 0.6f, -3.3f}}, {{-2.75f, 3.0f, -0.8f}}},

    // The wall to its right.
    {BRICKS, {{0.5f, 0.6f, -1.05f}}, {{3.0f, 1.35f, -0.5f}}},
    {BRICKS, {{0.5f, 1.05f, -1.05f}}, {{2.3f, 1.65f, -0.5f}}},
    {BRICKS, {{0.5f, 1.35f, -1.05f}}, {{1.75f, 2.1f, -0.5f}}},
    {BRICKS, {{0.5f, 1.8f, -1.05f}}, {{1.25f, 2.55f, -0.5f}}},

    // A field wall of rubble.
    {COBBLES, {{3.9f, -0.3f, -1.3f}}, {{4.6f, 0.9f, 2.2f}}, {{0, 35, 0}}},
    {COBBLES, {{3.4f, 0.6f, -1.2f}}, {{4.1f, 1.35f, 0.6f}}, {{0, 35, 0}}},

    // A pillar on a plinth, with its capital, and the stump of its twin.
    {ASHLAR, {{0.95f, -0.3f, 3.35f}}, {{2.05f, 0.6f, 4.45f}}},
    {BRICKS, {{1.13f, 0.3f, 3.53f}}, {{1.87f, 3.55f, 4.27f}}},
    {ASHLAR, {{0.98f, 3.3f, 3.38f}}, {{2.02f, 3.6f, 4.42f}}},
    {ASHLAR, {{1.15f, 3.3f, 3.6f}}, {{1.8f, 3.9f, 4.2f}}, {{0, 14, 0}}},
    {ASHLAR, {{-4.75f, -0.3f, 2.45f}}, {{-3.65f, 0.6f, 3.55f}}},
    {BRICKS, {{-4.57f, 0.3f, 2.63f}}, {{-3.83f, 1.8f, 3.37f}}},
    {BRICKS, {{-4.57f, 1.5f, 2.63f}}, {{-4.1f, 2.1f, 3.37f}}},

    // What has fallen.
    {ASHLAR, {{-3.3f, -0.05f, 1.5f}}, {{-2.4f, 0.55f, 2.1f}}, {{-6, 28, 9}}},
    {BRICKS, {{-1.3f, -0.05f, 3.3f}}, {{-0.45f, 0.45f, 3.9f}}, {{-8, 12, 7}}},
    {ASHLAR, {{1.7f, 0.6f, -0.3f}}, {{2.5f, 1.2f, 0.3f}}, {{0, -20, 4}}},
};

// Lesson 07's cube, standing on the ground.
static const Box cube[] = {{BRICKS, {{-2, -0.12f, -0.9f}}, {{1, 3, 2.1f}}}};

// The same solid as steps_panels makes.
static const Box steps[STEPS] = {{ASHLAR, {{-2.3f, -0.12f, -1.2f}}, {{1.3f, 0.9f, 2.4f}}},
                                 {ASHLAR, {{-2.3f, -0.12f, -1.2f}}, {{1.3f, 1.8f, 1.2f}}},
                                 {ASHLAR, {{-2.3f, -0.12f, -1.2f}}, {{1.3f, 2.7f, 0}}}};

int scene_boxes(int scene, const Box **boxes) {
    *boxes = scene == SCENE_RUIN ? ruin : scene == SCENE_CUBE ? cube : steps;
    return scene == SCENE_RUIN   ? (int)(sizeof ruin / sizeof *ruin)
           : scene == SCENE_CUBE ? 1
                                 : STEPS;
}

void box_panels(Box box, Panel panels[6]) {
    vec3s centre = glms_vec3_center(box.low, box.high);
    vec3s half = glms_vec3_subs(glms_vec3_sub(box.high, centre), USUAL_DEPTH);
    mat4s turn = glms_euler_xyz(glms_vec3_scale(box.turn, GLM_PIf / 180));

    cube_panels((vec2s){{1, 1}}, panels);
    for (Panel *panel = panels; panel < panels + 6; panel++) {
        vec3s corner = glms_vec3_mul(panel->corner, half);
        vec3s across = glms_vec3_mul(panel->across, half), up = glms_vec3_mul(panel->up, half);

        // UVs come from the place, so that the rows run on from one box to the next.
        vec3s place = glms_vec3_add(centre, corner);
        panel->uv = (vec2s){{glms_vec3_dot(place, direction_of(across)) / TILE,
                             glms_vec3_dot(place, direction_of(up)) / TILE}};
        panel->uv_across = (vec2s){{glms_vec3_norm(across) / TILE, 0}};
        panel->uv_up = (vec2s){{0, glms_vec3_norm(up) / TILE}};

        panel->corner = glms_vec3_add(centre, glms_mat4_mulv3(turn, corner, 0));
        panel->across = glms_mat4_mulv3(turn, across, 0);
        panel->up = glms_mat4_mulv3(turn, up, 0);
    }
}

// The steps are cut into blocks, in layers from the ground up and in slices from the back forward.
// Only the outer faces of those are kept, so that every edge has a face on both sides.
int steps_panels(Panel panels[MOST_STEP_PANELS]) {
    enum { FRONT, RIGHT, BACK, LEFT, TOP, BOTTOM }; // the order of box_panels
    int count = 0;
    for (int layer = 0; layer < STEPS; layer++)
        for (int slice = 0; slice < STEPS - layer; slice++) {
            Box block = steps[layer];
            block.high.z = steps[STEPS - 1 - slice].high.z;
            if (layer > 0)
                block.low.y = steps[layer - 1].high.y - 2 * USUAL_DEPTH;
            if (slice > 0)
                block.low.z = steps[STEPS - slice].high.z - 2 * USUAL_DEPTH;

            bool is_at_the_front = slice == STEPS - 1 - layer;
            const bool is_outer[6] = {
                [FRONT] = is_at_the_front, [TOP] = is_at_the_front, [BACK] = slice == 0,
                [BOTTOM] = layer == 0,     [LEFT] = true,           [RIGHT] = true};
            Panel faces[6];
            box_panels(block, faces);
            for (int i = 0; i < 6; i++)
                if (is_outer[i])
                    panels[count++] = faces[i];
        }
    return count;
}
