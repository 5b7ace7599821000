#include "asset/subject.h"
#include "base/image_save.h"
#include "base/text.h"
#include "support/files.h"

static LoadedAsset asset;
static Report report;
static Error error;

static void forget(void) {
    asset_free(&asset);
    report_free(&report);
}

static bool try_file(const char *path) {
#ifndef HAVE_ASSIMP
    skip();
#endif
    forget();
    return asset_load(&(AssetPaths){.model = path_from(path)}, &asset, &report, NULL, &error);
}

static const Part *load_obj(const char *statements) {
    must(image_save_png, "2 grey.png", &(Image){1, 1, (uint8_t[]){90, 90, 90, 255}});
    must(image_save_png, "blue.png", &(Image){1, 1, (uint8_t[]){128, 128, 255, 255}});
    char library[512] = "";
    text_append(library, sizeof library,
                "newmtl other\r\nbump -bm 9 blue.png\r\nnewmtl my wall \r\n\t%s\r\n", statements);
    write_text("a.mtl", library);
    write_text("a.obj",
               "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvn 0 0 1\n"
               "usemtl my wall\nf 1/1/1 2/2/1 3/3/1\n");
    require(try_file("a.obj"), "%s", error.text);
    require(!strstr(report_text(&report), "warning"), "%s", report_text(&report));
    return &asset.parts[0];
}

TEST(a_bump_multiplier_counts_on_either_side_of_the_name) {
    static const char *const statements[] = {"bump -bm 0.25 2 grey.png",
                                             "map_Bump 2 grey.png -bm 0.25",
                                             "MAP_BUMP -s 1 1 1 2 grey.png  -bm .25 -blendu on"};
    for (int i = 0; i < COUNT(statements); i++) {
        expect_near(statements[i], load_obj(statements[i])->look.depth_scale, 0.25, 0);
        assert_int_equal(asset.materials[0].maps.heights.texels[0], 90 * 257);
    }
    expect_near("on normals", load_obj("bump blue.png -bm 0.5")->look.normal_scale, 0.5, 0);
    assert_non_null(asset.materials[0].maps.normals.rgba);
}

TEST(other_options_are_applied_or_named) {
    const Part *part = load_obj("norm -o 0.5 0.25 -s 2 3 -clamp on blue.png -mm 0 2");
    vec2s uv = part->mesh.vertices[part->mesh.indices[2]].uv;
    expect_vector("uv", V3(uv.x, uv.y, 0), V3(2.5, 3.25, 0), 0);
    assert_int_equal(part->look.relief_sampling.wrap_v, WRAP_CLAMP);
    expect_text(report_text(&report), "ignored: the map option -mm");
    assert_true(load_obj("map_Kd blue.png\nmap_d blue.png")->look.alpha_cutoff > 0);
    load_obj("map_d blue.png");
    expect_text(report_text(&report), "ignored: alpha masks");
}

// One triangle with a corner at the origin, one along +X and one at (0, 0, 2).
static void write_fbx(const char *settings, const char *corner_count) {
    char text[2048] = "";
    text_append(text, sizeof text,
                "FBXHeaderExtension: {\n FBXVersion: 7400\n}\nGlobalSettings: {\n Version: 1000\n"
                " Properties70: {\n%s }\n}\nObjects: {\n Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
                "  Vertices: *9 {\n a: 0,0,0,1,0,0,0,0,2\n }\n"
                "  PolygonVertexIndex: *%s {\n a: 0,1,-3\n }\n }\n"
                " Model: 2, \"Model::a\", \"Mesh\" {\n Version: 232\n }\n}\n"
                "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n",
                settings, corner_count);
    write_text("a.fbx", text);
}

#define SETTING(name, value) "  P: \"" name "\", \"int\", \"Integer\", \"\"," value "\n"

TEST(an_fbx_stands_on_the_axis_that_it_calls_up) {
    static const struct {
        const char *settings;
        vec3s z_becomes;
    } cases[] = {{SETTING("UpAxis", "1"), {{0, 0, 1}}},
                 {SETTING("UpAxis", "2") SETTING("FrontAxis", "1") SETTING("FrontAxisSign", "-1"),
                  {{0, 1, 0}}},
                 {SETTING("UpAxis", "2"), {{0, 1, 0}}}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_fbx(cases[i].settings, "3");
        require(try_file("a.fbx"), "%s", error.text);
        mat4s transform = placement_transform(&asset.placements[0]);
        expect_vector("x", direction_of(glms_vec3(transform.col[0])), V3(1, 0, 0), 1e-6f);
        expect_vector("z", direction_of(glms_vec3(transform.col[2])), cases[i].z_becomes, 1e-6f);
        assert_false(is_mirroring(transform));
    }
}

// Assimp could read neither file, so the message must come from the count before it.
TEST(an_fbx_is_counted_before_it_is_read) {
    write_fbx("", "30000003");
    assert_false(try_file("a.fbx"));
    expect_text(error.text, "limit of 10000000 triangles");
    write_text("binary.fbx", "Kaydara FBX Binary PolygonVertexIndexi\x01\x01\x01\x02");
    assert_false(try_file("binary.fbx"));
    expect_text(error.text, "limit of 10000000 triangles");
}

int main(void) {
    atexit(forget);
    RUN_TESTS(CASE(a_bump_multiplier_counts_on_either_side_of_the_name),
              CASE(other_options_are_applied_or_named),
              CASE(an_fbx_stands_on_the_axis_that_it_calls_up),
              CASE(an_fbx_is_counted_before_it_is_read));
}
