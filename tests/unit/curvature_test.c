// Fitted derivatives, against those of the formulas that the meshes were made from.
#include "support/files.h"
#include "surface/curvature.h"
#include "surface/cylinder.h"
#include "surface/shapes.h"

static Curvature *estimate(const Mesh *mesh) {
    Error error = {0};
    Curvature *curvatures = curvature_estimate(mesh, &error);
    require(curvatures, "%s", error.text);
    return curvatures;
}

// Tolerances are shares of `size`, the length of a first derivative, or of its square.
static void expect_curvature(Curvature got, Curvature wanted, float size, float bend_share) {
    expect_vector("du", got.du, wanted.du, 0.01f * size);
    expect_vector("dv", got.dv, wanted.dv, 0.01f * size);
    expect_vector("duu", got.duu, wanted.duu, bend_share * size * size);
    expect_vector("duv", got.duv, wanted.duv, bend_share * size * size);
    expect_vector("dvv", got.dvv, wanted.dvv, bend_share * size * size);
}

static Curvature of_torus(vec2s uv) {
    const double turn = 2 * GLM_PI, tube = 0.45;
    double a = turn * uv.x, b = turn * (uv.y + 0.75), reach = 1 + tube * cos(b);
    vec3s out = V3(cos(a), sin(a), 0), ahead = V3(-sin(a), cos(a), 0);
    return (Curvature){
        .du = glms_vec3_scale(ahead, turn * reach),
        .dv = glms_vec3_scale(V3(-sin(b) * out.x, -sin(b) * out.y, cos(b)), turn * tube),
        .duu = glms_vec3_scale(out, -turn * turn * reach),
        .duv = glms_vec3_scale(ahead, -turn * turn * tube * sin(b)),
        .dvv = glms_vec3_scale(V3(cos(b) * out.x, cos(b) * out.y, sin(b)), -turn * turn * tube),
    };
}

// On a seam the neighbours are all on one side, and the fit is less exact.
static void expect_torus(const Mesh *mesh) {
    Curvature *curvatures = estimate(mesh);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        vec2s uv = mesh->vertices[i].uv;
        bool near_seam = fabsf(uv.x - 0.5f) > 0.48f || fabsf(uv.y - 0.5f) > 0.47f;
        expect_curvature(curvatures[i], of_torus(uv), 2 * GLM_PIf, near_seam ? 0.15f : 0.01f);
    }
    free(curvatures);
}

TEST(a_torus_has_the_derivatives_of_its_formula) {
    Mesh torus;
    must(shape_torus, 128, V2(1, 1), &torus);
    expect_torus(&torus);

    Mesh unwelded;
    require(mesh_allocate(&unwelded, torus.index_count, torus.index_count), "out of memory");
    for (uint32_t i = 0; i < torus.index_count; i++) {
        unwelded.vertices[i] = torus.vertices[torus.indices[i]];
        unwelded.indices[i] = i;
    }
    expect_torus(&unwelded);
    mesh_free(&unwelded);
    mesh_free(&torus);
}

TEST(a_cylinder_bends_one_way_in_any_units) {
    const float scales[] = {1e-4f, 1, 1e4f};
    for (int k = 0; k < COUNT(scales); k++) {
        Mesh mesh;
        must(shape_cylinder, 64, V2(2 * GLM_PI * scales[k], 2 * scales[k]), &mesh);
        Curvature *curvatures = estimate(&mesh);
        for (size_t i = 0; i < mesh.vertex_count; i++) {
            Vertex vertex = mesh.vertices[i];
            Curvature wanted = {.du = glms_vec3_divs(glms_vec3(vertex.tangent), scales[k]),
                                .dv = V3(0, 1 / scales[k], 0),
                                .duu = glms_vec3_divs(vertex.normal, -scales[k] * scales[k])};
            expect_curvature(curvatures[i], wanted, 1 / scales[k], 0.2f);
        }
        free(curvatures);
        mesh_free(&mesh);
    }
}

// Four vertices cannot fix five derivatives.
TEST(a_single_sheared_and_mirrored_quad_is_flat) {
    Panel panel = {
        .across = V3(2, 0, 0), .up = V3(1, 3, 0), .uv_across = V2(-1, 0), .uv_up = V2(0, 2)};
    Mesh mesh;
    must(shape_panels, &panel, 1, 1, &mesh);
    Curvature *curvatures = estimate(&mesh);
    for (size_t i = 0; i < mesh.vertex_count; i++)
        expect_curvature(curvatures[i], (Curvature){.du = V3(-2, 0, 0), .dv = V3(0.5, 1.5, 0)}, 1,
                         1e-3f);
    free(curvatures);
    mesh_free(&mesh);
}

TEST(uvs_with_no_area_fall_back_on_the_tangent_frame) {
    const vec2s uvs[2][3] = {{V2(0, 0), V2(0, 0), V2(0, 0)}, {V2(0, 0), V2(1, 1), V2(2, 2)}};
    for (int k = 0; k < 2; k++) {
        Vertex vertices[4] = {0}; // the last is in no triangle
        for (int i = 0; i < 4; i++)
            vertices[i] =
                (Vertex){V3(i % 2, i > 1, 0), V3(0, 0, 1), uvs[k][i % 3], {{1, 0, 0, -1}}};
        Curvature *curvatures = estimate(&(Mesh){vertices, (uint32_t[]){0, 1, 2}, 4, 3});
        for (int i = 0; i < 4; i++)
            expect_curvature(curvatures[i], (Curvature){.du = V3(1, 0, 0), .dv = V3(0, -1, 0)}, 1,
                             0);
        free(curvatures);
    }
}

// A flat disc, with u going round it and v outward. No parabola follows a whole turn.
TEST(a_surface_that_no_parabola_fits_is_flat) {
    enum { SPOKES = 5, RINGS = 3 };
    Vertex vertices[SPOKES * RINGS];
    uint32_t indices[6 * (SPOKES - 1) * (RINGS - 1)], *index = indices;
    for (int i = 0; i < SPOKES * RINGS; i++) {
        int spoke = i % SPOKES, ring = i / SPOKES;
        float angle = 1.5f * (float)spoke, radius = 1 + 0.2f * (float)ring;
        vertices[i] = (Vertex){V3(radius * cosf(angle), radius * sinf(angle), 0),
                               V3(0, 0, 1),
                               V2(spoke, ring),
                               {{-sinf(angle), cosf(angle), 0, -1}}};
        for (int k = 0; k < 6 && spoke > 0 && ring > 0; k++)
            *index++ = (uint32_t)(i - (const int[]){0, 1, SPOKES + 1, 0, SPOKES + 1, SPOKES}[k]);
    }
    Curvature *curvatures = estimate(&(Mesh){vertices, indices, COUNT(vertices), COUNT(indices)});
    const int middle = SPOKES + SPOKES / 2;
    expect_near("duu", glms_vec3_norm(curvatures[middle].duu), 0, 1e-3);
    vec3s along_u = glms_vec3(vertices[middle].tangent);
    expect_near("du", glms_vec3_dot(direction_of(curvatures[middle].du), along_u), 1, 0.1);
    free(curvatures);
}

int main(void) {
    RUN_TESTS(CASE(a_torus_has_the_derivatives_of_its_formula),
              CASE(a_cylinder_bends_one_way_in_any_units),
              CASE(a_single_sheared_and_mirrored_quad_is_flat),
              CASE(a_surface_that_no_parabola_fits_is_flat),
              CASE(uvs_with_no_area_fall_back_on_the_tangent_frame));
}
