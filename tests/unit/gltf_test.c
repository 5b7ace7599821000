// Expected values are worked out from the glTF specification. Our v is 1 minus glTF's.
#include "asset/subject.h"
#include "base/file.h"
#include "base/image_save.h"
#include "support/files.h"
#include "support/gltf_files.h"

#define NORMALS(more) "'normalTexture':{'index':1" more "}"
#define COLORS(more) "'pbrMetallicRoughness':{'baseColorTexture':{'index':0" more "}}"
#define TRANSFORM(members) ",'extensions':{'KHR_texture_transform':{" members "}}"

static LoadedAsset asset;
static Report report;
static Error error;

static void forget(void) {
    asset_free(&asset);
    report_free(&report);
}

static bool try_file(const char *path) {
#ifndef HAVE_TINYGLTF
    skip();
#endif
    forget();
    must(image_save_png, "color.png", &(Image){1, 1, (uint8_t[]){200, 100, 50, 255}});
    must(image_save_png, "normal.png", &(Image){1, 1, (uint8_t[]){128, 128, 255, 255}});
    return asset_load(&(AssetPaths){.model = path_from(path)}, &asset, &report, NULL, &error);
}

static const Part *load(SquareModel model) {
    write_square_model("a.gltf", model);
    require(try_file("a.gltf"), "%s", error.text);
    return &asset.parts[0];
}

// Corners 0 to 2 of the first face are the bottom left, the bottom right and the top right.
static const Vertex *corner(const Part *part, int index) {
    return &part->mesh.vertices[part->mesh.indices[index]];
}

static void expect_uv(const Part *part, int index, double u, double v) {
    vec2s uv = corner(part, index)->uv;
    expect_vector("uv", V3(uv.x, uv.y, 0), V3(u, v, 0), 1e-4f);
}

TEST(uvs_come_from_the_set_that_the_map_names_in_any_type) {
    expect_uv(load((SquareModel){0}), 2, 1, 1);
    expect_uv(load((SquareModel){.attributes = "'TEXCOORD_0':3"}), 1, 0.5, 0.5);
    const char *both = "'TEXCOORD_0':2,'TEXCOORD_1':3";
    expect_uv(load((SquareModel){both, .material = NORMALS(",'texCoord':1")}), 1, 0.5, 0.5);
    expect_uv(load((SquareModel){both, .material = NORMALS(TRANSFORM("'texCoord':1"))}), 1, 0.5,
              0.5);
    expect_uv(load((SquareModel){.material = NORMALS(",'texCoord':1")}), 1, 1, 0);
    expect_text(report_text(&report), "UV set 1, which is missing");
}

TEST(a_transform_scales_then_turns_then_moves) {
    const Part *part = load((SquareModel){
        .material = NORMALS(TRANSFORM("'offset':[0.25,0.5],'scale':[2,3],'rotation':1.5707963"))});
    expect_uv(part, 0, 3.25, 0.5); // glTF's (0, 1) -> (0, 3) -> (3, 0) -> (3.25, 0.5)
    expect_uv(part, 2, 0.25, 2.5); // (1, 0) -> (2, 0) -> (0, -2) -> (0.25, -1.5)
}

TEST(a_transform_turns_and_mirrors_the_files_tangents) {
    const char *attributes = "'TEXCOORD_0':2,'TANGENT':4";
    // The new u is glTF's old v, which runs against the bitangent (-0.8, 0.6, 0).
    vec4s tangent =
        corner(
            load((SquareModel){attributes, .material = NORMALS(TRANSFORM("'rotation':1.5707963"))}),
            0)
            ->tangent;
    expect_vector("turned", glms_vec3(tangent), V3(0.8, -0.6, 0), 1e-4f);
    expect_near("w", tangent.w, 1, 0);
    tangent =
        corner(load((SquareModel){attributes, .material = NORMALS(TRANSFORM("'scale':[-2,1]"))}), 0)
            ->tangent;
    expect_vector("mirrored", glms_vec3(tangent), V3(-0.6, -0.8, 0), 1e-4f);
    expect_near("w", tangent.w, -1, 0);
}

TEST(one_zero_tangent_is_repaired_and_the_rest_are_kept) {
    const Part *part = load((SquareModel){.attributes = "'TEXCOORD_0':2,'TANGENT':5"});
    expect_vector("kept", glms_vec3(corner(part, 0)->tangent), V3(0.6, 0.8, 0), 1e-5f);
    expect_vector("repaired", glms_vec3(corner(part, 5)->tangent), V3(1, 0, 0), 1e-5f);
    expect_text(report_text(&report), "zero-length tangents on 1 vertices");
}

TEST(tangents_are_ignored_without_normals) {
    assert_true(load((SquareModel){.attributes = "'TEXCOORD_0':2,'TANGENT':4"})->has_tangents);
    assert_true(copy_edited("a.gltf", "flat.gltf", "NORMAL", "_UNUSED"));
    assert_true(try_file("flat.gltf"));
    assert_false(asset.parts[0].has_tangents);
    expect_text(report_text(&report), "ignored: the tangents");
}

TEST(a_buffers_file_may_be_longer_than_it_and_have_a_plus_in_its_name) {
    write_square_model("a.gltf", (SquareModel){0});
    assert_true(copy_edited("a.gltf", "plus.gltf", "square.bin", "c++.bin"));
    rename("square.bin", "c++.bin");
    FILE *file = fopen("c++.bin", "ab");
    require(file, "cannot open c++.bin");
    fputs("padding", file);
    fclose(file);
    require(try_file("plus.gltf"), "%s", error.text);
    expect_vector("position", corner(&asset.parts[0], 2)->position, V3(1, 1, 0), 0);
    assert_int_equal(asset.file_count, 4); // with both images, though no material has them
}

TEST(a_colour_map_may_lie_otherwise_than_the_relief) {
    const Part *part =
        load((SquareModel){.attributes = "'TEXCOORD_0':2,'COLOR_0':6",
                           .material = COLORS("") "," NORMALS(TRANSFORM("'scale':[4,4]"))});
    assert_true(part->look.has_albedo_uvs);
    Part ours;
    must(part_with_our_tangents, part, &ours);
    expect_uv(&ours, 1, 4, -3);
    Paint paint = ours.paint[ours.mesh.indices[1]];
    expect_vector("colour's uv", V3(paint.albedo_uv[0], paint.albedo_uv[1], 0), V3(1, 0, 0), 1e-6f);
    expect_vector("colour", V3(paint.color[0], paint.color[1], paint.color[3]), V3(1, 0, 1), 0);
    part_free(&ours);
}

TEST(strips_fans_sparse_accessors_and_glb_are_read) {
    static const char *const primitives[] = {"'indices':8,'mode':5", "'mode':6"};
    for (int i = 0; i < COUNT(primitives); i++) {
        assert_int_equal(load((SquareModel){.primitive = primitives[i]})->mesh.index_count, 6);
        expect_text(report_text(&report), "0 degenerate, 0 with no UV area, 0 mirrored");
    }
    const Part *part = load((SquareModel){.positions = 9});
    expect_vector("kept", corner(part, 1)->position, V3(1, -1, 0), 0);
    expect_vector("replaced", corner(part, 2)->position, V3(3, 1, 0), 0);
    write_square_model("a.glb", (SquareModel){0});
    assert_true(try_file("a.glb"));
    expect_vector("from a GLB", corner(&asset.parts[0], 2)->position, V3(1, 1, 0), 0);
}

TEST(a_data_uri_is_decoded) {
    // The floats 0 0 0, 1 0 0, 0 1 0, as Python's base64 writes them.
    write_text("a.gltf",
               "\xEF\xBB\xBF{\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}"
               "}]}],\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,"
               "\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
               "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64,"
               "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
    require(try_file("a.gltf"), "%s", error.text);
    expect_vector("x", corner(&asset.parts[0], 1)->position, V3(1, 0, 0), 0);
    expect_vector("y", corner(&asset.parts[0], 2)->position, V3(0, 1, 0), 0);
}

// Each is one triangle. Draco's own encoder packed the second.
TEST(version_1_and_draco_go_to_assimp) {
#ifndef HAVE_ASSIMP
    skip();
#endif
    write_text(
        "old.gltf",
        "{\"asset\":{\"version\":\"1.0\"},\"scene\":\"s\",\"scenes\":{\"s\":{\"nodes\":[\"n\"]}},"
        "\"nodes\":{\"n\":{\"meshes\":[\"m\"]}},\"meshes\":{\"m\":{\"primitives\":[{\"attribut"
        "es\":{\"POSITION\":\"p\"},\"mode\":4}]}},\"accessors\":{\"p\":{\"bufferView\":\"v\",\""
        "byteOffset\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}},\"bufferVi"
        "ews\":{\"v\":{\"buffer\":\"b\",\"byteOffset\":0,\"byteLength\":36}},\"buffers\":{\"b"
        "\":{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64,AAAAAAA"
        "AAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}}}");
    write_text("draco.gltf",
               "{\"asset\":{\"version\":\"2.0\"},\"extensionsUsed\":[\"KHR_draco_mesh_compressi"
               "on\"],\"extensionsRequired\":[\"KHR_draco_mesh_compression\"],\"scene\":0,\"sc"
               "enes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\""
               "attributes\":{\"POSITION\":0},\"indices\":1,\"extensions\":{\"KHR_draco_mesh_c"
               "ompression\":{\"bufferView\":0,\"attributes\":{\"POSITION\":0}}},\"material\":0}]}]"
               ",\"accessors\":[{\"componentType\":5126,\"count\":3,\"type\":\"VEC3\",\"min\":[0,0"
               ",0],\"max\":[1,1,0]},{\"componentType\":5123,\"count\":3,\"type\":\"SCALAR\"}],\""
               "bufferViews\":[{\"buffer\":0,\"byteLength\":70}],\"buffers\":[{\"byteLength\":7"
               "0,\"uri\":\"data:application/octet-stream;base64,RFJBQ08CAgEBAAAAAwEAAQAA"
               "AQf/AREB/wAAAQAJAwAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAAAAAA"
               "==\"}],\"materials\":[{\"alphaMode\":\"BLEND\",\"pbrMetallicRoughness\":{\"ba"
               "seColorFactor\":[1,1,1,0.25]}}]}");
    require(try_file("old.gltf"), "%s", error.text);
    assert_int_equal(asset.parts[0].mesh.index_count, 3);
    expect_text(report_text(&report), "ignored: any texture transforms");
    if (!try_file("draco.gltf") && strstr(error.text, "not supported"))
        skip(); // this Assimp was built without Draco
    require(asset.parts && asset.parts[0].mesh.index_count == 3, "%s", error.text);
    expect_near("cutoff", asset.parts[0].look.alpha_cutoff, 0.1, 1e-6);
    expect_near("opacity", asset.parts[0].look.opacity, 0.25, 0);
}

TEST(nodes_nest_and_share_a_mesh) {
    load((SquareModel){.nodes = "{'children':[1,2],'rotation':[0,0,0.70710678,0.70710678]},"
                                "{'mesh':0,'translation':[4,0,0]},{'mesh':0}"});
    assert_int_equal(asset.part_count, 1);
    assert_int_equal(asset.placement_count, 2);
    // Turned a quarter, the box runs from (-1, -1) to (1, 5), and its half diagonal is sqrt(10).
    vec3s centre = glms_mat4_mulv3(placement_transform(&asset.placements[0]), V3(0, 0, 0), 1);
    expect_vector("centre", centre, V3(0, 2 / sqrt(10), 0), 1e-5f);
    assert_true(_Alignof(Placement) <= _Alignof(float)); // so that malloc's memory suits it
}

TEST(what_is_not_drawn_is_named) {
    load((SquareModel){.material = "'alphaMode':'BLEND','emissiveTexture':{'index':0}",
                       .extra = "'extensionsUsed':['KHR_materials_sheen'],'animations':[{}],"});
    static const char *const lines[] = {"ignored: alpha blending", "ignored: maps of emission",
                                        "ignored: the extension KHR_materials_sheen",
                                        "ignored: animation"};
    for (int i = 0; i < COUNT(lines); i++)
        expect_text(report_text(&report), lines[i]);
}

static void expect_refusal(const char *path, const char *cause) {
    assert_false(try_file(path));
    expect_text(error.text, path);
    expect_text(error.text, cause);
}

TEST(the_limit_is_checked_before_any_mesh_is_made) {
    write_square_model("a.gltf", (SquareModel){0});
    assert_true(copy_edited("a.gltf", "huge.gltf", "\"count\":6", "\"count\":30000003"));
    expect_refusal("huge.gltf", "limit of 10000000 triangles");
    remove("square.bin");
    expect_refusal("a.gltf", "not found : square.bin");
}

TEST(broken_files_are_refused_with_the_cause) {
    write_square_model("a.gltf", (SquareModel){.nodes = "{'mesh':0,'children':[0]}"});
    expect_refusal("a.gltf", "loop");
    write_square_model("a.gltf", (SquareModel){.primitive = "'indices':6"});
    expect_refusal("a.gltf", "a vertex that is not there");
    write_square_model("a.gltf",
                       (SquareModel){.extra = "'extensionsRequired':['EXT_meshopt_compression'],"});
    expect_refusal("a.gltf", "meshopt");
    write_square_model("a.gltf", (SquareModel){0});
    assert_true(copy_edited("a.gltf", "long.gltf", "\"count\":4", "\"count\":400"));
    expect_refusal("long.gltf", "runs past");
    write_text("square.bin", "too short");
    expect_refusal("a.gltf", "size mismatch");
}

TEST(a_file_with_any_digit_changed_loads_or_is_refused_by_name) {
    write_square_model("a.glb",
                       (SquareModel){"'TEXCOORD_0':3,'TANGENT':5,'COLOR_0':6",
                                     .material = COLORS("") "," NORMALS(""), .positions = 9});
    size_t size;
    char *bytes = file_read("a.glb", MEGABYTE, &size, &error);
    require(bytes, "%s", error.text);
    int refused = 0;
    for (size_t i = 0; i < size; i++) {
        char was = bytes[i];
        if (was < '0' || was > '9')
            continue;
        bytes[i] = (char)('0' + random_below(10));
        write_bytes("changed.glb", bytes, size);
        bytes[i] = was;
        if (!try_file("changed.glb")) {
            expect_text(error.text, "changed.glb: ");
            refused++;
        }
    }
    free(bytes);
    assert_true(refused > 20);
}

int main(void) {
    atexit(forget);
    RUN_TESTS(CASE(uvs_come_from_the_set_that_the_map_names_in_any_type),
              CASE(a_transform_scales_then_turns_then_moves),
              CASE(a_transform_turns_and_mirrors_the_files_tangents),
              CASE(one_zero_tangent_is_repaired_and_the_rest_are_kept),
              CASE(a_colour_map_may_lie_otherwise_than_the_relief),
              CASE(strips_fans_sparse_accessors_and_glb_are_read),
              CASE(tangents_are_ignored_without_normals),
              CASE(a_buffers_file_may_be_longer_than_it_and_have_a_plus_in_its_name),
              CASE(a_data_uri_is_decoded), CASE(version_1_and_draco_go_to_assimp),
              CASE(nodes_nest_and_share_a_mesh), CASE(what_is_not_drawn_is_named),
              CASE(the_limit_is_checked_before_any_mesh_is_made),
              CASE(broken_files_are_refused_with_the_cause),
              CASE(a_file_with_any_digit_changed_loads_or_is_refused_by_name));
}
