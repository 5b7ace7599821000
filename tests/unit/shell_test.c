// What sd_build_shell makes of meshes whose edges can be counted by hand.
#include "support/testing.h"
#include "surface/portable/shell.h"
#include "surface/shapes.h"

enum { MITRE, FACE, PART };

static int build(const Mesh *mesh, SdShell *shell) {
    const Vertex *first = mesh->vertices;
    return sd_build_shell(shell, mesh->indices, mesh->index_count, first->position.raw,
                          first->normal.raw, first->uv.raw, mesh->vertex_count, sizeof *first);
}

static SdShell shell_of_panels(const Panel *panels, int count, int segments) {
    Mesh mesh;
    SdShell shell;
    assert_true(shape_panels(panels, count, segments, &mesh, &(Error){0}));
    assert_int_equal(build(&mesh, &shell), SD_OK);
    mesh_free(&mesh);
    return shell;
}

static const float *texel(const SdShell *shell, float index) {
    return shell->map + 4 * (size_t)index;
}

static const float *tags_at(const SdShell *shell, size_t corner) {
    return shell->vertices[shell->indices[corner]].tags;
}

// How many neighbours a corner's face has. Each must be convex if `side` is 1, or concave if -1.
static int neighbours_at(const SdShell *shell, size_t corner, float side) {
    const float *edges = texel(shell, tags_at(shell, corner)[FACE] + 3);
    int count = (int)(edges[1] - edges[0]) / 3;
    for (int i = 0; i < count; i++)
        expect_near("side", texel(shell, edges[0] + 3 * (float)i + 1)[1], side, 0);
    return count;
}

TEST(each_face_of_a_cube_has_four_convex_neighbours_however_it_is_cut_up) {
    Panel panels[6];
    cube_panels(V2(1, 1), panels);
    for (int segments = 1; segments <= 5; segments += 4) {
        SdShell shell = shell_of_panels(panels, 6, segments);
        assert_int_equal(shell.index_count, 36 * segments * segments); // no skirt
        for (size_t corner = 0; corner < shell.index_count; corner++)
            assert_int_equal(neighbours_at(&shell, corner, 1), 4);
        sd_free_shell(&shell);
    }
}

TEST(the_mitre_at_a_cubes_corner_has_all_three_normals) {
    Panel panels[6];
    cube_panels(V2(1, 1), panels);
    SdShell shell = shell_of_panels(panels, 6, 1);
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        const float *normal = texel(&shell, tags_at(&shell, 0)[MITRE] + (float)i);
        sum = glms_vec3_add(sum, V3(normal[0], normal[1], normal[2]));
    }
    expect_vector("mitre", sum, panels[0].corner, 1e-6f);
    sd_free_shell(&shell);
}

TEST(a_rooms_neighbours_are_concave) {
    Panel panels[6];
    cube_panels(V2(1, 1), panels);
    for (int i = 0; i < 6; i++)
        panels[i].corner = glms_vec3_negate(
            glms_vec3_add(panels[i].corner, glms_vec3_add(panels[i].across, panels[i].up)));
    SdShell shell = shell_of_panels(panels, 6, 1);
    assert_int_equal(neighbours_at(&shell, 0, -1), 4);
    sd_free_shell(&shell);
}

TEST(boxes_that_touch_stay_closed_boxes) {
    Panel panels[12];
    cube_panels(V2(1, 1), panels);
    cube_panels(V2(1, 1), panels + 6);
    for (int i = 6; i < 12; i++)
        panels[i].corner.x += 2;
    SdShell shell = shell_of_panels(panels, 12, 1);
    assert_int_equal(shell.index_count, 72);
    for (size_t corner = 0; corner < shell.index_count; corner++)
        assert_int_equal(neighbours_at(&shell, corner, 1), 4);
    sd_free_shell(&shell);
}

TEST(a_seam_that_is_off_by_rounding_is_still_joined) {
    Panel panels[6];
    cube_panels(V2(1, 1), panels);
    panels[1].corner = glms_vec3_adds(panels[1].corner, 2e-7f);
    SdShell shell = shell_of_panels(panels, 6, 1);
    assert_int_equal(shell.index_count, 36);
    sd_free_shell(&shell);
}

TEST(a_quad_gets_a_skirt_on_each_side_and_no_face_to_pay_for) {
    Panel square = square_panel(V2(1, 1));
    SdShell shell = shell_of_panels(&square, 1, 1);
    assert_int_equal(shell.index_count, 6 + 4 * 6);
    int feet = 0;
    for (size_t corner = 0; corner < shell.index_count; corner++) {
        assert_int_equal(tags_at(&shell, corner)[FACE] != 0, corner >= 6);
        feet += tags_at(&shell, corner)[PART] == 2;
    }
    assert_int_equal(feet, 4 * 3);
    sd_free_shell(&shell);
}

TEST(a_smooth_closed_mesh_is_left_as_it_is) {
    for (int is_torus = 0; is_torus < 2; is_torus++) {
        Mesh mesh;
        SdShell shell;
        assert_true((is_torus ? shape_torus : shape_sphere)(24, V2(3, 1), &mesh, &(Error){0}));
        assert_int_equal(build(&mesh, &shell), SD_OK);
        assert_int_equal(shell.vertex_count, mesh.vertex_count);
        assert_int_equal(shell.index_count, mesh.index_count);
        sd_free_shell(&shell);
        mesh_free(&mesh);
    }
}

// Few places, so that triangles coincide, fold, have no area and share edges in every way.
TEST(any_heap_of_triangles_gives_finite_numbers_and_places_that_are_in_the_map) {
    for (int round = 0; round < 300; round++) {
        Mesh mesh;
        assert_true(mesh_allocate(&mesh, 20, (size_t)3 * random_below(40)));
        for (size_t i = 0; i < mesh.vertex_count; i++) {
            vec3s place = glms_vec3_zero();
            for (int axis = 0; axis < 3; axis++)
                place.raw[axis] = (float)random_below(2 + axis % 2);
            mesh.vertices[i] = (Vertex){place, random_vector(), V2(random_below(2), place.y)};
        }
        for (size_t i = 0; i < mesh.index_count; i++)
            mesh.indices[i] = (uint32_t)random_below(20);
        SdShell shell;
        assert_int_equal(build(&mesh, &shell), SD_OK);
        int texels = SD_SHELL_MAP_WIDTH * shell.map_height;
        for (int i = 0; i < 4 * texels; i++)
            assert_true(isfinite(shell.map[i]));
        for (size_t corner = 0; corner < shell.index_count; corner++) {
            assert_in_range(shell.indices[corner], 0, shell.vertex_count - 1);
            assert_in_range((int)tags_at(&shell, corner)[MITRE], 0, texels - 5);
            assert_in_range((int)tags_at(&shell, corner)[FACE], 0, texels - 4);
        }
        sd_free_shell(&shell);
        mesh_free(&mesh);
    }
}

TEST(bad_meshes_are_refused) {
    Vertex vertices[3] = {0};
    uint32_t indices[3] = {0, 1, 3};
    Mesh mesh = {vertices, indices, 3, 3};
    SdShell shell;
    assert_int_equal(build(&mesh, &shell), SD_BAD_INDEX);
    indices[2] = 2;
    vertices[1].uv.x = NAN;
    assert_int_equal(build(&mesh, &shell), SD_NOT_FINITE);
    sd_free_shell(&shell);
}

int main(void) {
    RUN_TESTS(CASE(each_face_of_a_cube_has_four_convex_neighbours_however_it_is_cut_up),
              CASE(the_mitre_at_a_cubes_corner_has_all_three_normals),
              CASE(a_rooms_neighbours_are_concave), CASE(boxes_that_touch_stay_closed_boxes),
              CASE(a_seam_that_is_off_by_rounding_is_still_joined),
              CASE(a_quad_gets_a_skirt_on_each_side_and_no_face_to_pay_for),
              CASE(a_smooth_closed_mesh_is_left_as_it_is),
              CASE(any_heap_of_triangles_gives_finite_numbers_and_places_that_are_in_the_map),
              CASE(bad_meshes_are_refused));
}
