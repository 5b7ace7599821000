// Relief on boxes, steps and rooms, against a cast on the CPU.
#include "render/shell_view.h"
#include "render/solids.h"

#include <cglm/struct/affine.h>
#include <stdio.h>

#define DEPTH 0.16f // the course's height_scale of 0.08, on tiles 2 wide

static ViewMaps bricks, cobbles;

// In pixels. The outline is where a ray meets the shell, but passes the lowest ground by.
typedef struct {
    int hits, misplaced;
    int outline, outline_wrong;
    int holes;  // nothing is drawn, where the ray meets the lowest ground
    int buried; // the hit is under the lowest ground, where a shadow map would leak or darken it
    int astray; // the hit is outside the shell
    int shadows, shadows_wrong;
} Score;

// A soft shadow is compared where it is clearly lit or clearly dark, and only near the solid: the
// rest of the way to the light is the shadow map's.
static void score_shadow(const Solid *solid, vec3s hit, vec3s to_light, float lit, Score *score) {
    vec3s start = glms_vec3_muladds(to_light, solid->depth / 16, hit);
    if (solid_holds(solid, THE_RELIEF, start, 0) || fabsf(lit - 0.5f) < 0.45f ||
        solid_cast(solid, THE_LOWEST_GROUND, start, to_light) >= 0)
        return;
    double blocked_at = solid_cast(solid, THE_RELIEF, start, to_light);
    score->shadows++;
    score->shadows_wrong += (blocked_at < 0 || blocked_at > 4 * solid->depth) != (lit > 0.5f);
}

static void score_view(const Solid *solid, ViewSettings view, Score *score) {
    for (int i = 0; i < VIEW_PIXELS; i++) {
        vec3s ray = view_ray(view, i), drawn = glms_vec3(view_pixels[i]);
        bool is_drawn = view_pixels[i].w > 0;
        if (!is_drawn && solid_cast(solid, THE_SHELL, view.eye, ray) < 0)
            continue;
        double truth = solid_cast(solid, THE_RELIEF, view.eye, ray);
        bool meets_core = solid_cast(solid, THE_LOWEST_GROUND, view.eye, ray) >= 0;
        score->holes += meets_core && !is_drawn;
        score->outline += !meets_core;
        score->outline_wrong += !meets_core && is_drawn != (truth >= 0);
        if (!is_drawn)
            continue;
        score->buried += solid_holds(solid, THE_LOWEST_GROUND, drawn, -solid->depth / 16);
        score->astray += !solid_holds(solid, THE_SHELL, drawn, solid->depth / 16);
        if (truth < 0)
            continue;
        bool is_near = fabs(glms_vec3_distance(view.eye, drawn) - truth) <= solid->depth / 16;
        score->hits++;
        score->misplaced += !is_near;
        if (is_near && i % 4 == 0)
            score_shadow(solid, drawn, view.to_light, view_pixels[i].w - 1, score);
    }
}

static double share(int part, int whole) {
    return whole > 0 ? (double)part / whole : 0;
}

static void expect_true(const char *name, float depth, Score score) {
    printf("%s at depth %.2f: %.2f%% of the outline, %.2f%% of hits and %.2f%% of shadows are "
           "wrong; %d holes, %d buried, %d astray\n",
           name, depth, 100 * share(score.outline_wrong, score.outline),
           100 * share(score.misplaced, score.hits),
           100 * share(score.shadows_wrong, score.shadows), score.holes, score.buried,
           score.astray);
    assert_true(score.hits > VIEW_PIXELS && score.shadows > 1000);
    assert_int_equal(score.holes, 0);
    expect_near("outline", share(score.outline_wrong, score.outline), 0, 0.01);
    expect_near("hits", share(score.misplaced, score.hits), 0, 0.02);
    expect_near("buried or astray", share(score.buried + score.astray, score.hits), 0, 0.001);
    expect_near("shadows", share(score.shadows_wrong, score.shadows), 0, 0.06);
}

// At the default depth and at twice that. Frees the mesh.
static void expect_true_all_round(const char *name, Mesh mesh, Solid solid, mat4s model,
                                  const ViewMaps *maps, float distance) {
    ViewMesh drawn = view_mesh(&mesh, model, maps);
    for (int times = 1; times <= 2; times++) {
        Score score = {0};
        solid.depth = DEPTH * (float)times;
        for (int camera = 0; camera < VIEW_CAMERAS; camera++) {
            ViewSettings view = view_from(camera, distance, solid.depth);
            view.lift = solid.lift;
            view.search = camera % 3 == 2 ? SEARCH_LAYERS : SEARCH_EXACT; // not all have cones
            view_draw(&drawn, 1, view);
            score_view(&solid, view, &score);
        }
        expect_true(name, solid.depth, score);
    }
    gpu_shell_delete(&drawn.shell);
    mesh_free(&mesh);
}

static void expect_true_boxes(const char *name, const Box *boxes, int count, mat4s model,
                              const ViewMaps *maps, float lift, float distance) {
    Solid solid = {.lift = lift};
    for (int i = 0; i < count; i++) {
        Panel panels[6];
        box_panels(boxes[i], panels);
        solid_add_piece(&solid, panels, 6, model, &maps->heights);
    }
    expect_true_all_round(name, mesh_of_boxes(boxes, count), solid, model, maps, distance);
}

static const Box cube = {{{-1, -1, -1}}, {{1, 1, 1}}};

TEST(a_box) {
    expect_true_boxes("a box of bricks", &cube, 1, glms_mat4_identity(), &bricks, 1, 6.5f);
    expect_true_boxes("a box of cobbles", &cube, 1, glms_mat4_identity(), &cobbles, 1, 6.5f);
}

TEST(a_box_with_no_lift) {
    expect_true_boxes("a box with no lift", &cube, 1, glms_mat4_identity(), &cobbles, 0, 5.5f);
}

// Scaled after it is turned, so that its faces are no longer at right angles.
TEST(a_box_that_is_scaled_unevenly) {
    mat4s model = glms_rotate(glms_scale_make(V3(1.5, 0.6, 1)), 0.5f, V3(0.2, 0.3, 1));
    expect_true_boxes("a box scaled unevenly", &cube, 1, model, &bricks, 1, 7);
}

TEST(steps) {
    static const Box boxes[] = {{{{-1, -1, -1}}, {{1, -0.5f, 1}}},
                                {{{-1, -1, -1}}, {{1, 0, 0.5f}}},
                                {{{-1, -1, -1}}, {{1, 0.5f, 0}}},
                                {{{-1, -1, -1}}, {{1, 1, -0.5f}}}};
    expect_true_boxes("steps", boxes, COUNT(boxes), glms_mat4_identity(), &cobbles, 1, 6.5f);
}

TEST(an_l_shaped_wall_with_a_doorway) {
    static const Box boxes[] = {{{{-2, -1, -1}}, {{-0.5f, 1.5f, -0.5f}}},
                                {{{0.5f, -1, -1}}, {{1.5f, 1.5f, -0.5f}}},
                                {{{-2, 1, -1}}, {{1.5f, 1.5f, -0.5f}}},
                                {{{-2, -1, -1}}, {{-1.5f, 1.5f, 1.5f}}}};
    expect_true_boxes("an L-shaped wall", boxes, COUNT(boxes), glms_mat4_identity(), &bricks, 1, 8);
}

// The face that a point of a piece's surface lies on, and whether it is beyond another's plane too.
static const SolidFace *face_at(const Solid *solid, vec3s point, bool *is_at_edge) {
    const SolidPiece *piece = &solid->pieces[0];
    int nearest = 0, beyond = 0;
    for (int i = 0; i < piece->face_count; i++) {
        if (face_gap(solid, piece, i, THE_RELIEF, point) >
            face_gap(solid, piece, nearest, THE_RELIEF, point))
            nearest = i;
        beyond += face_gap(solid, piece, i, THE_LOWEST_GROUND, point) > 0;
    }
    *is_at_edge = beyond > 1;
    return &piece->faces[nearest];
}

// Only where two faces' reliefs overlap. The cube's u runs backward on every other face.
TEST(round_a_corner_the_normal_and_the_shadow_are_those_of_the_carved_solid) {
    Panel panels[6];
    box_panels(cube, panels);
    for (int i = 0; i < 6; i += 2)
        panels[i].uv_across.x *= -1;
    Solid solid = {.depth = 2 * DEPTH, .lift = 1};
    solid_add_piece(&solid, panels, 6, glms_mat4_identity(), &cobbles.heights);
    Mesh mesh;
    must(shape_panels, panels, 6, 1, &mesh);
    ViewMesh drawn = view_mesh(&mesh, glms_mat4_identity(), &cobbles);
    Score score = {0};
    for (int camera = 0; camera < VIEW_CAMERAS; camera++) {
        static vec4s hits[VIEW_PIXELS];
        ViewSettings view = view_from(camera, 6, solid.depth);
        view_draw(&drawn, 1, view);
        memcpy(hits, view_pixels, sizeof hits);
        view.writes_normal = true;
        view_draw(&drawn, 1, view);
        for (int i = 0; i < VIEW_PIXELS; i++) {
            bool is_at_edge;
            const SolidFace *face = face_at(&solid, glms_vec3(hits[i]), &is_at_edge);
            if (hits[i].w == 0 || !is_at_edge)
                continue;
            vec3s normal = glms_vec3_muladds(direction_of(face->u_gradient), -0.5f, face->normal);
            normal =
                direction_of(glms_vec3_muladds(direction_of(face->v_gradient), -0.25f, normal));
            score.hits++;
            score.misplaced += glms_vec3_distance(glms_vec3(view_pixels[i]), normal) > 0.01f;
            if (glms_vec3_dot(face->normal, view.to_light) > 0.05f)
                score_shadow(&solid, glms_vec3(hits[i]), view.to_light, hits[i].w - 1, &score);
        }
    }
    printf("at the edges, %.2f%% of normals and %.2f%% of shadows are wrong\n",
           100 * share(score.misplaced, score.hits),
           100 * share(score.shadows_wrong, score.shadows));
    assert_true(score.hits > 5000 && score.shadows > 1000);
    expect_near("normals", share(score.misplaced, score.hits), 0, 0.02);
    expect_near("shadows", share(score.shadows_wrong, score.shadows), 0, 0.025);
    gpu_shell_delete(&drawn.shell);
    mesh_free(&mesh);
}

static vec3s round_the_axis(int corner, float y) {
    return V3(1.2 * sin(GLM_PI * corner / 3), y, 1.2 * cos(GLM_PI * corner / 3));
}

// Each cap is three rhombuses round its centre.
TEST(a_hexagonal_prism) {
    Panel panels[12];
    for (int i = 0; i < 6; i++) {
        vec3s from = round_the_axis(i, -1), across = glms_vec3_sub(round_the_axis(i + 1, -1), from);
        panels[i] = (Panel){from, across, V3(0, 2, 0), V2(0.6 * i, 0), V2(0.6, 0), V2(0, 1)};
        bool is_top = i % 2;
        int first = i - i % 2;
        vec3s a = round_the_axis(is_top ? first : first + 2, 0);
        vec3s b = round_the_axis(is_top ? first + 2 : first, 0);
        panels[6 + i] = (Panel){V3(0, is_top ? 1 : -1, 0), a, b, V2(0, 0), V2(a.x / 2, -a.z / 2),
                                V2(b.x / 2, -b.z / 2)};
    }
    Solid solid = {.lift = 1};
    solid_add_piece(&solid, panels, 8, glms_mat4_identity(), &bricks.heights);
    Mesh mesh;
    must(shape_panels, panels, COUNT(panels), 1, &mesh);
    expect_true_all_round("a hexagonal prism", mesh, solid, glms_mat4_identity(), &bricks, 6.5f);
}

// From inside. Each wall is a half-space, so its relief goes on behind the others.
static void expect_true_room(const char *name, bool is_one_mesh) {
    Panel walls[6];
    ViewMesh meshes[6];
    Solid solid = {.lift = 1};
    int count = is_one_mesh ? 1 : 6;
    for (int i = 0; i < 6; i++) {
        vec3s low = V3(-2, -1.5, -2), high = V3(2, 1.5, 2);
        low.raw[i / 2] = high.raw[i / 2] = i % 2 ? low.raw[i / 2] : high.raw[i / 2];
        walls[i] = box_panel(low, high, i / 2, i % 2);
    }
    for (int i = 0; i < 6; i++) {
        const ViewMaps *maps = i / 2 == 1 && !is_one_mesh ? &cobbles : &bricks;
        solid_add_piece(&solid, &walls[i], 1, glms_mat4_identity(), &maps->heights);
        if (i >= count)
            continue;
        Mesh mesh;
        must(shape_panels, &walls[i], 6 / count, 1, &mesh);
        meshes[i] = view_mesh(&mesh, glms_mat4_identity(), maps);
        mesh_free(&mesh);
    }
    for (int times = 1; times <= 2; times++) {
        Score score = {0};
        solid.depth = DEPTH * (float)times;
        for (int camera = 0; camera < VIEW_CAMERAS; camera++) {
            ViewSettings view = view_from(camera, 1, solid.depth);
            view.degrees = 80;
            view_draw(meshes, count, view);
            score_view(&solid, view, &score);
        }
        printf("%s at depth %.2f: %.2f%% of hits are wrong; %d holes, %d buried\n", name,
               solid.depth, 100 * share(score.misplaced, score.hits), score.holes, score.buried);
        assert_int_equal(score.hits, VIEW_CAMERAS * VIEW_PIXELS);
        assert_int_equal(score.buried, 0);
        expect_near("hits", share(score.misplaced, score.hits), 0, 0.005);
    }
    for (int i = 0; i < count; i++)
        gpu_shell_delete(&meshes[i].shell);
}

TEST(a_room) {
    expect_true_room("a room of separate planes", false);
    expect_true_room("a room in one mesh", true);
}

int main(void) {
    view_open();
    bricks = view_maps("assets/bricks/height.png");
    cobbles = view_maps("assets/cobbles/height.png");
    RUN_TESTS(CASE(a_box), CASE(a_box_with_no_lift), CASE(a_box_that_is_scaled_unevenly),
              CASE(a_hexagonal_prism), CASE(steps), CASE(an_l_shaped_wall_with_a_doorway),
              CASE(a_room),
              CASE(round_a_corner_the_normal_and_the_shadow_are_those_of_the_carved_solid));
}
