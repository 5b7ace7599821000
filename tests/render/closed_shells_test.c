// Meshes on which relief cannot turn every corner: it must still leave no hole, and stay near them.
#include "render/shell_view.h"
#include "render/solids.h"

#include "asset/subject.h"
#include "surface/mesh_tangents.h"

#include <cglm/struct/affine.h>
#include <stdio.h>

static ViewMaps cobbles;

static const char *const plain_fragments = "#version 330 core\nout vec4 frag_color;\n"
                                           "void main() { frag_color = vec4(1.0); }\n";

// The share of the plain mesh's pixels that the relief leaves empty, from all round.
static double share_of_holes(const Mesh *mesh, mat4s model, float distance, float depth,
                             float lift) {
    static GLuint plain_program;
    if (!plain_program) {
        write_text("plain.frag", plain_fragments);
        plain_program =
            shader_load(source_path("common/stage/shell.vert").text, "plain.frag", &(Error){0});
    }
    ViewMesh drawn = view_mesh(mesh, model, &cobbles);
    int covered = 0, holes = 0;
    for (int camera = 0; camera < VIEW_CAMERAS; camera++) {
        static vec4s plain[VIEW_PIXELS];
        view_draw_with(plain_program, &drawn, 1, view_from(camera, distance, 0));
        memcpy(plain, view_pixels, sizeof plain);
        ViewSettings view = view_from(camera, distance, depth);
        view.lift = lift;
        view_draw(&drawn, 1, view);
        for (int i = 0; i < VIEW_PIXELS; i++) {
            covered += plain[i].w > 0;
            holes += plain[i].w > 0 && !(view_pixels[i].w > 0);
        }
    }
    gpu_shell_delete(&drawn.shell);
    assert_true(covered > 20);
    return (double)holes / covered;
}

static void expect_closed(const char *name, const Mesh *mesh, mat4s model, float distance,
                          float depth, double most) {
    for (int times = 1; times <= 2; times++) {
        double holes = share_of_holes(mesh, model, distance, depth * (float)times, 1);
        printf("%s at depth %.2f: %.3f%% holes\n", name, depth * (float)times, 100 * holes);
        expect_near(name, holes, 0, most);
    }
}

// A point of an outline that is turned round the Y axis.
typedef struct {
    float radius, y;
} Rim;

enum { SEGMENTS = 32 };

// Each stretch of the outline is smooth round the axis, and has hard edges at its ends.
static Mesh lathe(const Rim *outline, int count) {
    Mesh grid, mesh;
    size_t squares = (size_t)(count - 1) * SEGMENTS;
    assert_true(mesh_allocate(&grid, 4 * squares, 6 * squares));
    for (size_t i = 0; i < grid.vertex_count; i++) {
        const Rim *from = &outline[i / 4 / SEGMENTS], *rim = from + i % 4 / 2;
        size_t segment = i / 4 % SEGMENTS + i % 2;
        double turn = (double)segment / SEGMENTS, x = sin(2 * GLM_PI * turn),
               z = cos(2 * GLM_PI * turn), rise = from[1].y - from[0].y;
        Vertex *vertex = &grid.vertices[i];
        vertex->position = V3(rim->radius * x, rim->y, rim->radius * z);
        vertex->normal = direction_of(V3(rise * x, from[0].radius - from[1].radius, rise * z));
        vertex->uv = rise == 0 ? V2(vertex->position.x / 2, vertex->position.z / 2)
                               : V2(3 * turn, rim->y / 2);
    }
    for (size_t i = 0; i < grid.index_count; i++)
        grid.indices[i] = (uint32_t)(i / 6 * 4) + (const uint32_t[]){0, 1, 3, 0, 3, 2}[i % 6];
    assert_int_equal(mesh_with_tangents(&grid, &mesh).status, TANGENTS_OK);
    mesh_free(&grid);
    return mesh;
}

static void expect_closed_lathe(const char *name, const Rim *outline, int count) {
    Mesh mesh = lathe(outline, count);
    expect_closed(name, &mesh, glms_mat4_identity(), 6.5f, 0.16f, 0.0005);
    mesh_free(&mesh);
}

static const Rim cone[] = {{0, -1}, {1, -1}, {0, 1}};
static const Rim cylinder[] = {{0, -1}, {1, -1}, {1, 1}, {0, 1}};

TEST(round_solids_are_closed) {
    static const Rim column[] = {{0, -1},       {1.3f, -1}, {1.3f, -0.6f},
                                 {0.6f, -0.6f}, {0.6f, 1},  {0, 1}};
    expect_closed_lathe("a capped cylinder", cylinder, COUNT(cylinder));
    expect_closed_lathe("a cone", cone, COUNT(cone));
    expect_closed_lathe("a column on a base", column, COUNT(column));
}

// With less than the full lift there is no lining, so the fit at the tip must be good by itself.
TEST(a_cone_has_no_slit_without_its_lining) {
    Mesh mesh = lathe(cone, COUNT(cone));
    double holes = share_of_holes(&mesh, glms_mat4_identity(), 6.5f, 0.16f, 0.999f);
    printf("a cone with no lining: %.3f%% holes\n", 100 * holes);
    expect_near("holes", holes, 0, 0.005);
    mesh_free(&mesh);
}

// Whichever face a hit is on, it must not be far outside the ground of the side.
TEST(a_cylinders_cap_does_not_overhang) {
    const float depth = 0.16f;
    Mesh mesh = lathe(cylinder, COUNT(cylinder));
    ViewMesh drawn = view_mesh(&mesh, glms_mat4_identity(), &cobbles);
    int at_rim = 0, overhanging = 0;
    for (int camera = 0; camera < VIEW_CAMERAS; camera++) {
        view_draw(&drawn, 1, view_from(camera, 5, depth));
        for (int i = 0; i < VIEW_PIXELS; i++) {
            vec4s hit = view_pixels[i];
            double radius = hypotf(hit.x, hit.z), turn = atan2f(hit.x, hit.z) / (2 * GLM_PI);
            if (hit.w == 0 || radius < 1 || fabsf(hit.y) < 1)
                continue;
            double ground = 1 + depth * (1 - truth_depth_at(&cobbles.heights, 3 * turn, hit.y / 2));
            at_rim++;
            overhanging += radius > ground + depth / 4;
        }
    }
    printf("%d of %d hits at the rim overhang\n", overhanging, at_rim);
    assert_true(at_rim > 1000);
    expect_near("overhanging", (double)overhanging / at_rim, 0, 0.03);
    gpu_shell_delete(&drawn.shell);
    mesh_free(&mesh);
}

TEST(a_lone_quad_shows_no_gap_under_its_shell) {
    Panel square = square_panel(V2(1, 1));
    Mesh mesh;
    must(shape_panels, &square, 1, 1, &mesh);
    expect_closed("a lone quad", &mesh, glms_mat4_identity(), 5, 0.16f, 0.0005);
    mesh_free(&mesh);
}

TEST(faces_that_are_smaller_than_the_depth_are_closed) {
    Box heap[40];
    for (int i = 0; i < COUNT(heap); i++) {
        heap[i].low =
            V3(0.5 * random_below(6) - 2, 0.5 * random_below(6) - 2, 0.5 * random_below(6) - 2);
        heap[i].high = glms_vec3_adds(heap[i].low, 0.5f * (float)(1 + random_below(2)));
    }
    Mesh mesh = mesh_of_boxes(heap, COUNT(heap));
    expect_closed("a heap of blocks", &mesh, glms_mat4_identity(), 9, 0.08f, 0.0005);
    expect_closed("a heap of small blocks", &mesh, glms_scale_make(V3(0.2, 0.2, 0.2)), 3, 0.16f,
                  0.0005);
    mesh_free(&mesh);
}

// On a smooth mesh a ray is a fitted parabola, so a few pixels of the outline go astray.
TEST(other_peoples_models_are_closed) {
    static const char *const models[] = {"Avocado", "BarramundiFish", "BoomBox", "Lantern",
                                         "TwoSidedPlane"};
    for (int i = 0; i < COUNT(models); i++) {
        char name[64];
        snprintf(name, sizeof name, "models/%s/%s.gltf", models[i], models[i]);
        LoadedAsset asset = {0};
        Report report = {0};
        must(asset_load, &(AssetPaths){.model = real_data(name)}, &asset, &report, NULL);
        for (int k = 0; k < asset.placement_count; k++) {
            Part part;
            must(part_with_our_tangents, &asset.parts[asset.placements[k].part], &part);
            expect_closed(models[i], &part.mesh, placement_transform(&asset.placements[k]), 2.6f,
                          0.02f, 0.004);
            part_free(&part);
        }
        report_free(&report);
        asset_free(&asset);
    }
}

int main(void) {
    view_open();
    cobbles = view_maps("assets/cobbles/height.png");
    RUN_TESTS(CASE(round_solids_are_closed), CASE(a_cone_has_no_slit_without_its_lining),
              CASE(a_cylinders_cap_does_not_overhang),
              CASE(a_lone_quad_shows_no_gap_under_its_shell),
              CASE(faces_that_are_smaller_than_the_depth_are_closed),
              CASE(other_peoples_models_are_closed));
}
