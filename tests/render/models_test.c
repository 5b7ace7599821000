#include "base/image_save.h"
#include "support/gltf_files.h"
#include "support/programs.h"

#include <string.h>

#define LAB "10_material_lab --set divider=0 --set yaw=0 --set pitch=0 "
#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
#define FACE "f 1/1 2/2 3/3 4/4\n"

static Shot normals, geometric, positions;

// A bump is a patch of tilted normals. `lean` sums how x and y of the normal grow with x and y of
// the place: mirroring or turning a bump's normals changes it completely.
typedef struct {
    int pixels[400], count, real_pixels;
    vec3s centre;
    vec4s lean;
} Bump;

static void gather(Bump *bump, int pixel) {
    if (pixel < 0 || pixel >= SHOT_PIXELS || normals[pixel].z < 0.5f || normals[pixel].z > 0.995f ||
        bump->count == COUNT(bump->pixels))
        return;
    normals[pixel].z = 0;
    bump->pixels[bump->count++] = pixel;
    const int steps[] = {1, -1, SHOT_WIDTH, -SHOT_WIDTH};
    for (int i = 0; i < 4; i++)
        gather(bump, pixel + steps[i]);
}

static void measure(Bump *bump) {
    for (int i = 0; i < bump->count; i++) {
        bump->centre =
            glms_vec3_muladds(positions[bump->pixels[i]], 1.0f / (float)bump->count, bump->centre);
        bump->real_pixels += geometric[bump->pixels[i]].z < 0.995f;
    }
    for (int i = 0; i < bump->count; i++) {
        vec3s place = glms_vec3_sub(positions[bump->pixels[i]], bump->centre);
        vec3s tilt = glms_vec3_subs(normals[bump->pixels[i]], 0.5f);
        for (int k = 0; k < 4; k++)
            bump->lean.raw[k] += tilt.raw[k / 2] * place.raw[k % 2];
    }
    bump->lean = glms_vec4_normalize(bump->lean);
}

// The largest angle, in degrees, between a mapped bump's lean and that of the nearest real one.
static double worst_bump(const char *model, const char *setting, int mapped_bumps) {
    static const char *const command = LAB "--set distance=2.2 --model '%s' --set %s --set view=%s";
    shoot_floats(normals, command, model, setting, "normal");
    shoot_floats(geometric, command, model, setting, "geometric_normal");
    shoot_floats(positions, command, model, setting, "position");
    static Bump bumps[2][64]; // mapped, real
    int counts[2] = {0};
    for (int pixel = 0; pixel < SHOT_PIXELS; pixel++) {
        Bump bump = {0};
        gather(&bump, pixel);
        measure(&bump);
        int real = bump.real_pixels > bump.count / 2;
        if (bump.count > 30 && counts[real] < 64)
            bumps[real][counts[real]++] = bump;
    }
    assert_int_equal(counts[0], mapped_bumps);
    assert_true(counts[1] > 0);
    double worst = 0;
    for (const Bump *mapped = bumps[0]; mapped < bumps[0] + counts[0]; mapped++) {
        const Bump *nearest = bumps[1];
        for (const Bump *real = bumps[1]; real < bumps[1] + counts[1]; real++)
            if (glms_vec3_distance(real->centre, mapped->centre) <
                glms_vec3_distance(nearest->centre, mapped->centre))
                nearest = real;
        worst = fmax(worst, glm_deg(acosf(fminf(glms_vec4_dot(mapped->lean, nearest->lean), 1))));
    }
    return worst;
}

TEST(khronos_bumps_lean_like_the_real_geometry_beside_them) {
    Path plain = real_data("models/NormalTangentTest.glb");
    Path mirror = real_data("models/NormalTangentMirrorTest.glb");
    expect_near("no tangents in the file", worst_bump(plain.text, "tangents=ours", 15), 0, 6);
    expect_near("the file's", worst_bump(mirror.text, "tangents=file", 30), 0, 6);
    expect_near("ours", worst_bump(mirror.text, "tangents=ours", 30), 0, 6);
    assert_true(worst_bump(mirror.text, "green=down", 30) > 80); // so the measure can fail
}

// The glTF's node turns it half way round, and the OBJ has no nodes.
TEST(the_avocado_is_the_same_from_obj_and_gltf) {
    char commands[2][2 * PATH_SIZE];
    for (int i = 0; i < 2; i++)
        snprintf(commands[i], sizeof commands[i], LAB "--set tangents=ours --model '%s/Avocado.%s",
                 real_data("models/Avocado").text, i ? "obj' --set turn=180" : "gltf'");
    expect_near("changed", commands_differ(commands[0], commands[1], 3), 0, 0.0005);
}

TEST(every_sample_model_is_framed) {
    static const char *const models[] = {"BarramundiFish", "BoomBox", "Lantern", "TwoSidedPlane"};
    for (int i = 0; i < COUNT(models); i++) {
        shoot_floats(normals,
                     "10_material_lab --set divider=0 --set view=normal --model '%s/%s/%s.gltf'",
                     real_data("models").text, models[i], models[i]);
        int covered = 0;
        for (int pixel = 0; pixel < SHOT_PIXELS; pixel++) {
            if (is_zero(normals[pixel]))
                continue;
            covered++;
            expect_near(models[i], glms_vec3_norm(glms_vec3_subs(normals[pixel], 0.5f)), 0.5, 1e-3);
            assert_true(pixel >= SHOT_WIDTH && pixel < SHOT_PIXELS - SHOT_WIDTH);
        }
        assert_true(covered > SHOT_PIXELS / 100);
    }
}

TEST(an_obj_as_people_save_it_looks_like_a_clean_one) {
    small_maps();
    run(0, "mkdir -p textures; cp hills.png 'textures/My Hills.PNG'");
    write_text("clean.obj",
               "mtllib clean.mtl\n" SQUARE "vn 0 0 1\nusemtl m\nf 1/1/1 2/2/1 3/3/1 4/4/1\n");
    write_text("clean.mtl", "newmtl m\nKd 1 0 0\ndisp hills.png\n");
    write_text("my model.OBJ",
               "\xEF\xBB\xBFmtllib messy.mtl\r\n" SQUARE "usemtl m\r\n" FACE "l 1 3\r\n");
    write_text("messy.mtl",
               "\xEF\xBB\xBFnewmtl m\r\nKd 1 0 0\r\nmap_Bump \"C:\\art\\my%20hills.png\" \r\n");
    const char *report = run(0, LAB "--model 'my model.OBJ' --inspect");
    expect_text(report, "height: My Hills.PNG");
    expect_text(report, "missing normals");
    expect_text(report, "1 lines and points");
    expect_near("changed",
                commands_differ(LAB "--model clean.obj", LAB "--model 'my model.OBJ'", 0), 0, 0);
}

// One triangle with u = x and v = y, whose material leans every normal toward +u and +v.
static void write_gltf(const char *path, const char *node) {
    write_bytes("mesh data.bin", (float[]){0, 0, 0, 2, 0, 0, 1, 2, 0, 0, 1, 1, 1, 0.5f, 0}, 60);
    FILE *file = fopen(path, "w");
    require(file, "cannot write %s", path);
    fprintf(
        file,
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],\"scene\":0,\"nodes\":[{"
        "\"mesh\":0%s}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0,\"TEXCOORD_0\":1}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":36,\"componentType\":5126,\"count\":3,\"type\":\"VEC2\"}]"
        ","
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":60}],"
        "\"buffers\":[{\"uri\":\"mesh%%20data.bin\",\"byteLength\":60}]}",
        node);
    fclose(file);
}

TEST(a_mirrored_node_mirrors_its_mapped_normals) {
    must(image_save_png, "lean.png", &(Image){1, 1, (uint8_t[]){201, 201, 201, 255}});
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        write_gltf("one.gltf", mirrored ? ",\"scale\":[-1,1,1]" : "");
        shoot_floats(normals, LAB "--model one.gltf --normal lean.png --set view=normal");
        double high = 0.5 + 0.5 / sqrt(3);
        expect_vector("normal", normals[SHOT_PIXELS / 2 + SHOT_WIDTH / 2],
                      V3(mirrored ? 1 - high : high, high, high), 0.005f);
    }
}

TEST(an_fbx_square_looks_like_an_obj_one) {
    write_text("square.obj", SQUARE FACE);
    write_text(
        "square.fbx",
        "FBXHeaderExtension: {\n FBXVersion: 7400\n}\nObjects: {\n"
        " Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
        "  Vertices: *12 {\n a: 0,0,0,1,0,0,1,1,0,0,1,0\n }\n"
        "  PolygonVertexIndex: *4 {\n a: 0,1,2,-4\n }\n"
        "  LayerElementUV: 0 {\n MappingInformationType: \"ByPolygonVertex\"\n"
        "   ReferenceInformationType: \"Direct\"\n UV: *8 {\n a: 0,0,1,0,1,1,0,1\n }\n }\n"
        "  Layer: 0 {\n LayerElement: {\n Type: \"LayerElementUV\"\n TypedIndex: 0\n }\n }\n }\n"
        " Model: 2, \"Model::square\", \"Mesh\" {\n Version: 232\n }\n}\n"
        "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n");
    small_maps();
    expect_near("changed",
                commands_differ(LAB "--albedo hills.png --height hills.png --model square.obj",
                                LAB "--albedo hills.png --height hills.png --model square.fbx", 1),
                0, 0);
}

TEST(a_models_texture_is_never_overwritten) {
    small_maps();
    write_text("a.obj", "mtllib a.mtl\n" SQUARE "usemtl m\n" FACE);
    write_text("a.mtl", "newmtl m\nnorm gone.png\nbump hills.png\nmap_Ks art/shine.png\n");
    run(0, "mkdir -p art; cp hills.png art/shine.png");
    expect_text(run(1, LAB "--model a.obj --screenshot art/shine.png"), "overwrite");
    expect_text(run(1, LAB "--model a.obj --screenshot ./art/../art/shine.png"), "overwrite");
    run(0, "cmp hills.png art/shine.png");
    expect_text(run(0, LAB "--model a.obj --inspect"), "height: hills.png");
    expect_text(run(1, LAB "--model a.obj --screenshot hills.png"), "overwrite");
}

TEST(what_is_missing_is_named_and_the_rest_is_drawn) {
    static const char *const cases[][2] = {
        {"mtllib gone.mtl\n" SQUARE FACE, "gone.mtl is missing"},
        {"mtllib lost.mtl\n" SQUARE "usemtl m\n" FACE, "lost.png is missing"},
        {"mtllib ktx.mtl\n" SQUARE "usemtl m\n" FACE, "warning: ./a.ktx2: the format is KTX"},
        {"mtllib hills.mtl\n" SQUARE "usemtl m\nf 1 2 3\n", "missing UVs"},
        {SQUARE "vn 0 0 0\nf 1/1/1 2/2/1 3/3/1\n", "missing normals"},
        {SQUARE "f 1/2 2/1 3/4\nf 1/1 1/2 3/3\n", "1 degenerate, 0 with no UV area, 1 mirrored"}};
    write_text("lost.mtl", "newmtl m\nmap_Kd lost.png\n");
    write_text("ktx.mtl", "newmtl m\nmap_Kd a.ktx2\n");
    write_text("a.ktx2", "\xABKTX 20 and so on");
    small_maps();
    write_text("hills.mtl", "newmtl m\nmap_Kd hills.png\n");
    write_text("a.obj", SQUARE "f 1 2 3\n");
    assert_null(strstr(run(0, LAB "--model a.obj --inspect"), "missing UVs")); // it has no maps
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("a.obj", cases[i][0]);
        expect_text(run(0, LAB "--model a.obj --size 32x32 --screenshot a.png"), cases[i][1]);
    }
}

TEST(what_cannot_be_shown_is_refused_by_name) {
    static const char *const cases[][3] = {{"a.ply", "ply\n", "glTF, GLB, OBJ and FBX"},
                                           {"a.obj", "\xFF\xFE" SQUARE FACE, "UTF-16"},
                                           {"a.obj", "v nan 0 0\n" SQUARE FACE, "NaN"},
                                           {"a.obj", SQUARE "l 1 2\n", "no triangles"},
                                           {"a.obj", SQUARE "f 1 2 9\n", "cannot read"},
                                           {"a.glb", "glTF, but not really", "cannot read"},
                                           {"a.fbx", "", "cannot read"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_text(cases[i][0], cases[i][1]);
        const char *message = run(1, LAB "--inspect --model %s", cases[i][0]);
        expect_text(message, cases[i][0]);
        expect_text(message, cases[i][2]);
    }
    expect_text(run(1, LAB "--inspect --model gone.glb"), "gone.glb: No such file");
    run(0, "yes 'f 1 2 3 4 1 2 3 4 1 2 3 4' | head -n 1000001 > huge.obj");
    expect_text(run(1, LAB "--inspect --model huge.obj"), "limit of 10000000 triangles");
    remove("huge.obj");
}

// What a view shows near the right edge of a glTF square, where u is 0.8.
static vec3s shown_on_square(SquareModel model, const char *settings) {
#ifndef HAVE_TINYGLTF
    skip();
#endif
    // Four texels: red, green, blue and white. The normal is (0.6, 0, 0.8).
    uint8_t colors[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255};
    must(image_save_png, "color.png", &(Image){4, 1, colors});
    must(image_save_png, "normal.png", &(Image){1, 1, (uint8_t[]){204, 128, 230, 255}});
    write_square_model("square.gltf", model);
    shoot_floats(normals, LAB "--model square.gltf --set target_x=0.424 --set view=%s", settings);
    return normals[SHOT_PIXELS / 2 + SHOT_WIDTH / 2];
}

#define COLOR_MAP(transform)                                                                       \
    "'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{"                         \
    "'KHR_texture_transform':{" transform "}}}}"

TEST(a_gltf_colour_map_is_moved_wrapped_and_tinted) {
    // The normal map is not moved, so the colours have UVs of their own. Their u is 1.3.
    const char *moved = COLOR_MAP("'offset':[0.5,0]") ",'normalTexture':{'index':1}";
    static const struct {
        const char *sampler;
        vec3s color;
    } cases[] = {{"'magFilter':9728", {{0, 1, 0}}},
                 {"'magFilter':9728,'wrapS':33648", {{0, 0, 1}}},
                 {"'magFilter':9728,'wrapS':33071", {{1, 1, 1}}}};
    for (int i = 0; i < COUNT(cases); i++) {
        SquareModel model = {.material = moved, .sampler = cases[i].sampler};
        expect_vector(cases[i].sampler, shown_on_square(model, "albedo"), cases[i].color, 0.01f);
    }
    SquareModel painted = {"'TEXCOORD_0':2,'COLOR_0':6", .material = COLOR_MAP(""),
                           .sampler = cases[0].sampler};
    expect_vector("painted", shown_on_square(painted, "albedo"), V3(1, 0, 0), 0.01f);
}

TEST(a_gltf_normal_is_scaled_and_reversed_from_behind) {
    SquareModel model = {.material = "'normalTexture':{'index':1,'scale':0.5},'doubleSided':true"};
    vec3s half = glms_vec3_scale(direction_of(V3(0.3, 0, 0.8)), 0.5f);
    expect_vector("front", shown_on_square(model, "normal"), glms_vec3_adds(half, 0.5f), 0.005f);
    expect_vector("back", shown_on_square(model, "normal --set yaw=180"),
                  glms_vec3_adds(glms_vec3_negate(half), 0.5f), 0.005f);
}

#define MASKED(cutoff)                                                                             \
    "'alphaMode':'MASK','alphaCutoff':" cutoff                                                     \
    ",'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.4]}"

TEST(back_faces_and_masked_parts_are_not_drawn) {
    assert_true(is_zero(shown_on_square((SquareModel){0}, "normal --set yaw=180")));
    assert_true(is_zero(shown_on_square((SquareModel){.material = MASKED("0.45")}, "normal")));
    assert_false(is_zero(shown_on_square((SquareModel){.material = MASKED("0.35")}, "normal")));
}

TEST(a_shape_that_is_asked_for_wins_over_the_model) {
    write_text("square.obj", SQUARE FACE);
    static const char *const command = LAB "--set view=position %s --set shape=stage %s";
    shoot_floats(positions, command, small_maps(), "");
    shoot_floats(normals, command, small_maps(), "--model square.obj");
    assert_memory_equal(positions, normals, sizeof positions);
}

int main(void) {
    RUN_TESTS(CASE(a_gltf_colour_map_is_moved_wrapped_and_tinted),
              CASE(a_gltf_normal_is_scaled_and_reversed_from_behind),
              CASE(back_faces_and_masked_parts_are_not_drawn),
              CASE(a_shape_that_is_asked_for_wins_over_the_model),
              CASE(khronos_bumps_lean_like_the_real_geometry_beside_them),
              CASE(the_avocado_is_the_same_from_obj_and_gltf), CASE(every_sample_model_is_framed),
              CASE(an_obj_as_people_save_it_looks_like_a_clean_one),
              CASE(a_mirrored_node_mirrors_its_mapped_normals),
              CASE(an_fbx_square_looks_like_an_obj_one),
              CASE(a_models_texture_is_never_overwritten),
              CASE(what_is_missing_is_named_and_the_rest_is_drawn),
              CASE(what_cannot_be_shown_is_refused_by_name));
}
