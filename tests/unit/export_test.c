// The header that `./course export` writes, compiled alone, on somebody else's vertices.
#include "support/files.h"
#include "support/tangent_case.h"

#include <surface_detail.h>

// Somebody else's vertex, in another order and with no padding.
typedef struct {
    float uv[2];
    uint32_t color;
    float normal[3], position[3];
} TheirVertex;

static int tangents_of(const TheirVertex *vertices, size_t vertex_count, const uint32_t *indices,
                       size_t index_count, vec4s *tangents) {
    return sd_corner_tangents(tangents->raw, indices, index_count, vertices->position,
                              vertices->normal, vertices->uv, vertex_count, sizeof *vertices);
}

static void expect_case(const char *name) {
    char file[64];
    snprintf(file, sizeof file, "tests/cases/%s.txt", name);
    TangentCase loaded;
    must(tangent_case_load, source_path(file).text, &loaded);
    const Mesh *mesh = &loaded.mesh;
    TheirVertex *vertices = calloc(mesh->vertex_count, sizeof *vertices);
    vec4s *exported = calloc(mesh->index_count, sizeof *exported);
    require(vertices && exported, "out of memory");
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        memcpy(vertices[i].position, &mesh->vertices[i].position, sizeof(vec3s));
        memcpy(vertices[i].normal, &mesh->vertices[i].normal, sizeof(vec3s));
        memcpy(vertices[i].uv, &mesh->vertices[i].uv, sizeof(vec2s));
    }

    int status =
        tangents_of(vertices, mesh->vertex_count, mesh->indices, mesh->index_count, exported);
    assert_int_equal(status, 0);
    expect_near(name, tangent_case_agreement(&loaded, exported), 1, 0);
    free(vertices);
    free(exported);
    tangent_case_free(&loaded);
}

TEST(every_case_agrees_with_mikktspace) {
    const char *names[] = {
        "bowtie", "cube",      "mirrored_quad",  "quad",         "sheared_uv",
        "torus",  "uv_sphere", "unwelded_torus", "zero_area_uv", "zero_area_position"};
    for (int i = 0; i < COUNT(names); i++)
        expect_case(names[i]);
}

// u = 1 - x and v = y, so the tangent is -X and the frame is mirrored.
static const uint32_t indices[] = {0, 1, 2};
static const float positions[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
static const float normals[] = {0, 0, 2, 0, 0, 2, 0, 0, 2};
static const float uvs[] = {1, 0, 0, 0, 1, 1};

TEST(separate_arrays_need_no_alignment) {
    vec4s room[4];
    float *tangents = room->raw + 1;
    assert_int_equal(
        sd_corner_tangents_separate(tangents, indices, 3, positions, 0, normals, 12, uvs, 0, 3), 0);
    const float expected[] = {-1, 0, 0, -1};
    for (int i = 0; i < 12; i++)
        expect_near("a tangent's component", tangents[i], expected[i % 4], 1e-6);
}

TEST(each_fault_has_its_status) {
    float out[12];
    const float broken[] = {0, 0, NAN, 0, 1, 1};
    assert_int_equal(sd_corner_tangents(NULL, NULL, 0, NULL, NULL, NULL, 0, 0), SD_OK);
    assert_int_equal(sd_corner_tangents(out, indices, 3, positions, NULL, uvs, 3, 0),
                     SD_BAD_ARGUMENT);
    assert_int_equal(sd_corner_tangents(out, indices, 2, positions, normals, uvs, 3, 0),
                     SD_BAD_ARGUMENT);
    // A stride that was counted in floats.
    assert_int_equal(sd_corner_tangents(out, indices, 3, positions, normals, uvs, 3, 8),
                     SD_BAD_ARGUMENT);
    assert_int_equal(sd_corner_tangents(out, indices, 3, positions, normals, uvs, 2, 0),
                     SD_BAD_INDEX);
    assert_int_equal(sd_corner_tangents(out, indices, 3, positions, normals, broken, 3, 0),
                     SD_NOT_FINITE);
}

TEST(a_lone_peak_has_the_cones_that_its_distance_gives) {
    enum { WIDTH = 37, HEIGHT = 20 };
    uint16_t heights[WIDTH * HEIGHT] = {[5 * WIDTH + 9] = 6000}, cones[8 * WIDTH * HEIGHT];
    assert_int_equal(sd_bake_cones(cones, heights, WIDTH, HEIGHT), SD_OK);
    // Texel (4, 3) is 7 from the peak, and its nearer neighbours are 6.
    assert_int_equal(cones[2 * (3 * WIDTH + 4) + 1], 1000);
    assert_int_equal(cones[2 * (5 * WIDTH + 9)], 6000);
    assert_int_equal(sd_bake_cones(cones, heights, 0, HEIGHT), SD_BAD_ARGUMENT);
    assert_int_equal(sd_bake_cones(cones, heights, WIDTH, 16385), SD_BAD_ARGUMENT);
}

int main(void) {
    RUN_TESTS(CASE(every_case_agrees_with_mikktspace), CASE(separate_arrays_need_no_alignment),
              CASE(each_fault_has_its_status),
              CASE(a_lone_peak_has_the_cones_that_its_distance_gives));
}
