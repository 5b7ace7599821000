#include "asset/subject.h"
#include "base/image_save.h"
#include "base/text.h"
#include "support/files.h"

#ifndef _WIN32
#include <unistd.h>
#endif

static LoadedAsset asset;
static Report report;
static Error error;

static void forget(void) {
    asset_free(&asset);
    report_free(&report);
}

static bool try_file(const char *path) {
#if !defined(HAVE_ASSIMP) || !defined(HAVE_TINYOBJLOADER)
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
                                             "MAP_BUMP -s 1 1 1 2 grey.png  -bm .25 -blendu on",
                                             "bump -bm 0.25 2 grey.png # the joints"};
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
static void write_fbx(const char *settings) {
    char text[2048] = "";
    text_append(text, sizeof text,
                "FBXHeaderExtension: {\n FBXVersion: 7400\n}\nGlobalSettings: {\n Version: 1000\n"
                " Properties70: {\n%s }\n}\nObjects: {\n Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
                "  Vertices: *9 {\n a: 0,0,0,1,0,0,0,0,2\n }\n"
                "  PolygonVertexIndex: *3 {\n a: 0,1,-3\n }\n }\n"
                " Model: 2, \"Model::a\", \"Mesh\" {\n Version: 232\n }\n}\n"
                "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n",
                settings);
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
        write_fbx(cases[i].settings);
        require(try_file("a.fbx"), "%s", error.text);
        mat4s transform = placement_transform(&asset.placements[0]);
        expect_vector("x", direction_of(glms_vec3(transform.col[0])), V3(1, 0, 0), 1e-6f);
        expect_vector("z", direction_of(glms_vec3(transform.col[2])), cases[i].z_becomes, 1e-6f);
        assert_false(is_mirroring(transform));
    }
}

#define WINDOWS_MAP "  RelativeFilename: \"C:\\art\\red.png\"\n"

TEST(an_embedded_map_from_windows_is_found_and_goes_by_its_own_name) {
    const char *red_png_in_base64 = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADE"
                                    "lEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";
    char text[4096] = "";
    text_append(text, sizeof text,
                "FBXHeaderExtension: {\n FBXVersion: 7400\n}\nObjects: {\n"
                " Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
                "  Vertices: *9 {\n a: 0,0,0,1,0,0,0,0,2\n }\n"
                "  PolygonVertexIndex: *3 {\n a: 0,1,-3\n }\n"
                "  LayerElementMaterial: 0 {\n MappingInformationType: \"AllSame\"\n"
                "   ReferenceInformationType: \"IndexToDirect\"\n Materials: *1 {\n a: 0\n }\n }\n"
                "  Layer: 0 {\n LayerElement: {\n Type: \"LayerElementMaterial\"\n"
                "   TypedIndex: 0\n }\n }\n }\n"
                " Model: 2, \"Model::a\", \"Mesh\" {\n Version: 232\n }\n"
                " Material: 3, \"Material::a\", \"\" {\n ShadingModel: \"phong\"\n }\n"
                " Texture: 4, \"Texture::a\", \"\" {\n" WINDOWS_MAP " }\n"
                " Video: 5, \"Video::a\", \"Clip\" {\n" WINDOWS_MAP "  Content: , \"%s\"\n }\n}\n"
                "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n C: \"OO\",3,2\n"
                " C: \"OP\",4,3,\"DiffuseColor\"\n C: \"OO\",5,4\n}\n",
                red_png_in_base64);
    write_text("a.fbx", text);
    require(try_file("a.fbx"), "%s", error.text);
    const char *name = asset.materials[0].files.of[ROLE_ALBEDO].text;
    assert_string_equal(path_name(name), "red.png (embedded)");
    assert_memory_equal(asset.materials[0].maps.albedo.rgba, "\xFF\x00\x00", 3);
}

TEST(a_huge_file_is_refused_by_its_size) {
#ifdef _WIN32
    skip(); // it has no truncate, and the file would really fill the disk
#else
    static const char *const names[] = {"huge.fbx", "huge.obj", "huge.glb"};
    for (int i = 0; i < COUNT(names); i++) {
        write_text(names[i], "");
        assert_int_equal(truncate(names[i], (off_t)3 << 30), 0); // it takes no room on the disk
        assert_false(try_file(names[i]));
        remove(names[i]);
        expect_text(error.text, "larger than the limit");
    }
#endif
}

#define CORNERS "v 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvn 0 0 1\n"
#define FACE "f 1/1/1 2/2/1 3/3/1\n"
#define WALL "newmtl wall\nnorm blue.png\n"

static bool try_obj(const char *obj, const char *mtl) {
    must(image_save_png, "blue.png", &(Image){1, 1, (uint8_t[]){128, 128, 255, 255}});
    write_text("model.obj", obj);
    write_text("b.mtl", mtl);
    write_text("b c.mtl", mtl);
    write_text("first.mtl", "newmtl roof\nKd 1 0 0\n");
    return try_file("model.obj");
}

TEST(an_obj_however_it_is_written_reads_like_a_clean_one) {
    static const char *const cases[][2] = {
        {"  mtllib b.mtl\n" CORNERS "\tusemtl wall\n   " FACE, " newmtl wall\n  norm blue.png"},
        {"mtllib b.mtl # maps\n" CORNERS "usemtl wall # west\nf 1/1/1 2/2/1 3/3/1 # a face", WALL},
        {"mtllib b.mtl\n" CORNERS "usemtl Wall\n" FACE, WALL},
        {"mtllib first.mtl b.mtl\n" CORNERS "usemtl wall\n" FACE, WALL},
        {"mtllib b.mtl first.mtl\n" CORNERS "usemtl wall\n" FACE, WALL},
        {"mtllib b c.mtl\n" CORNERS "usemtl wall\n" FACE, WALL},
        {"mtllib \"b c.mtl\" first.mtl\n" CORNERS "usemtl wall\n" FACE, WALL},
        {CORNERS "usemtl wall\ng west\no house\n" FACE "mtllib b.mtl\n", WALL},
        {"mtllib b.mtl\n" CORNERS FACE, WALL},
        {"mtllib b.mtl\n" CORNERS "usemtl wall\nf -3/-3/-1 \\\r\n -2/-2/-1 -1/-1/-1\r", WALL},
        {"mtllib b.mtl\n" CORNERS "usemtl wall\nf 1/1/ 2/2/ 3/3/\n", WALL},
        {"mtllib b.mtl\nv 0,0 0 0\nv 1,0 0 0\nv 1 0,1e1 0 # top\n" CORNERS "usemtl wall\n" FACE,
         WALL},
        {"mtllib b.mtl\n" CORNERS "usemtl Material #25\n" FACE,
         "newmtl Material #2\nnewmtl Material #25\rmap_Kn -s 1 1 blue.png\r"},
        {"mtllib b.mtl\n" CORNERS "usemtl wall\n" FACE, "map_Kd gone.png\n" WALL}};
    for (int i = 0; i < COUNT(cases); i++) {
        require(try_obj(cases[i][0], cases[i][1]), "case %d: %s", i, error.text);
        require(asset.part_count == 1 && asset.materials[0].maps.normals.rgba, "case %d: %s", i,
                report_text(&report));
        const Mesh *mesh = &asset.parts[0].mesh;
        assert_int_equal(mesh->index_count, 3);
        const Vertex *top = &mesh->vertices[mesh->indices[2]];
        expect_vector("position", top->position, V3(1, 1, 0), 0);
        expect_vector("normal", top->normal, V3(0, 0, 1), 1e-6f);
        expect_vector("uv", V3(top->uv.x, top->uv.y, 0), V3(1, 1, 0), 0);
        assert_null(report_find(&report, FOUND_MISSING_FILE));
    }
}

TEST(what_an_obj_gets_wrong_is_named) {
    const char *clean = "mtllib b.mtl\n" CORNERS "usemtl wall\n" FACE;
    assert_false(try_obj(clean, "\xFF\xFEn"));
    expect_text(error.text, "b.mtl: the text is UTF-16");
    assert_true(try_obj(clean, "norm blue.png\n"));
    expect_text(report_text(&report), "blue.png comes before any newmtl");
    assert_true(try_obj(clean, ""));
    assert_non_null(report_find(&report, FOUND_MATERIAL_MIX_UP));
    assert_true(try_obj(clean, "newmtl floor\n"));
    expect_text(report_text(&report), "usemtl wall names a material that no newmtl defines");
    assert_true(try_obj("vn -1.#IND00 -1.#IND00 -1.#IND00\n" CORNERS FACE, ""));
    expect_text(report_text(&report), "NaN or not a number, first on line 1");
    expect_vector("the face's", asset.parts[0].mesh.vertices[0].normal, V3(0, 0, 1), 1e-6f);
    assert_false(try_obj("\nv 1.#QNAN 0 0\n" CORNERS FACE, ""));
    expect_text(error.text, "line 2: a position or UV is NaN");
    assert_false(try_obj(CORNERS "f 1 2 3 9\n", ""));
    expect_text(error.text, "a vertex that is not there");
}

// A star with corners at radii 1 and `inner` in turn, in a tilted plane. With 4 it is a dart.
TEST(a_concave_face_of_any_size_keeps_its_area) {
    static const int counts[] = {4, 10, 300};
    for (int i = 0; i < COUNT(counts); i++) {
        int count = counts[i];
        vec2s points[300] = {{{0, 9}}, {{-1, 0}}, {{0, 1}}, {{1, 0}}};
        double area = 0, covered = 0;
        for (int k = 0; count > 4 && k < count; k++) {
            float radius = k % 2 ? 0.3f : 1, angle = 2 * GLM_PIf * (float)k / (float)count;
            points[k] = (vec2s){{radius * cosf(angle), radius * sinf(angle)}};
        }
        static char text[16384];
        text[0] = '\0';
        for (int k = 0; k < count; k++) {
            text_append(text, sizeof text, "v %f %f %f\n", points[k].x, points[k].y, points[k].x);
            area += glms_vec2_cross(points[k], points[(k + 1) % count]) / sqrt(2);
        }
        for (int k = 0; k <= count; k++)
            text_append(text, sizeof text, k ? " %d" : "f", k);
        require(try_obj(text, ""), "%s", error.text);
        const Mesh *mesh = &asset.parts[0].mesh;
        for (const uint32_t *c = mesh->indices; c < mesh->indices + mesh->index_count; c += 3) {
            vec3s first = mesh->vertices[c[0]].position;
            covered += glms_vec3_norm(
                           glms_vec3_cross(glms_vec3_sub(mesh->vertices[c[1]].position, first),
                                           glms_vec3_sub(mesh->vertices[c[2]].position, first))) /
                       2;
        }
        expect_near("area", covered, area, 1e-3 * area);
    }
}

TEST(every_file_that_is_named_is_listed) {
    static const char *const names[] = {"shine.png", "sky.png", "old.png", "unused.png"};
    for (int i = 0; i < COUNT(names); i++)
        write_text(names[i], "not even an image");
    assert_true(try_obj("mtllib first.mtl b.mtl\n" CORNERS "usemtl wall\n" FACE,
                        "newmtl wall\nmap_Ks -s 2 2 shine.png\nrefl -type sphere SKY.png\n"
                        "norm old.png\nnorm blue.png\nnewmtl other\nmap_Kd art\\unused.png\n"));
    assert_int_equal(asset.file_count, COUNT(names) + 4); // and blue.png, the OBJ and two MTLs
    for (int i = 0; i < COUNT(names); i++) {
        bool is_listed = false;
        for (int k = 0; k < asset.file_count; k++)
            is_listed |= path_same_file(asset.files[k].text, names[i]);
        require(is_listed, "%s is not listed", names[i]);
    }
}

int main(void) {
    atexit(forget);
    RUN_TESTS(
        CASE(a_bump_multiplier_counts_on_either_side_of_the_name),
        CASE(other_options_are_applied_or_named), CASE(an_fbx_stands_on_the_axis_that_it_calls_up),
        CASE(an_embedded_map_from_windows_is_found_and_goes_by_its_own_name),
        CASE(a_huge_file_is_refused_by_its_size),
        CASE(an_obj_however_it_is_written_reads_like_a_clean_one),
        CASE(what_an_obj_gets_wrong_is_named), CASE(a_concave_face_of_any_size_keeps_its_area),
        CASE(every_file_that_is_named_is_listed));
}
