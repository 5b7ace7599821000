#include "asset/import/material.h"
#include "support/files.h"

#ifdef HAVE_OPENEXR
#include <ImfCRgbaFile.h>

enum { SIDE = 32, TOP_ROW = SIDE * (SIDE - 1) };

// The top half is one colour, and the bottom half another.
static void write_exr(int compression, int channels, vec3s top, vec3s bottom) {
    static ImfRgba pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        vec3s color = i < SIDE * SIDE / 2 ? top : bottom;
        ImfFloatToHalf(color.r, &pixels[i].r);
        ImfFloatToHalf(color.g, &pixels[i].g);
        ImfFloatToHalf(color.b, &pixels[i].b);
    }
    ImfHeader *header = ImfNewHeader();
    ImfHeaderSetDataWindow(header, 0, 0, SIDE - 1, SIDE - 1);
    ImfHeaderSetCompression(header, compression);
    ImfOutputFile *file = ImfOpenOutputFile("a.exr", header, channels);
    require(file, "%s", ImfErrorMessage());
    ImfOutputSetFrameBuffer(file, pixels, 1, SIDE);
    ImfOutputWritePixels(file, SIDE);
    ImfCloseOutputFile(file);
    ImfDeleteHeader(header);
}

static void expect_texel(Role role, int texel, vec3s expected) {
    Material material = {0};
    must(material_read, &material, role, "a.exr", NULL, 0);
    const Image *image = role == ROLE_ALBEDO ? &material.maps.albedo : &material.maps.normals;
    const uint8_t *rgb = image->rgba + 4 * texel;
    expect_vector(role_names[role], V3(rgb[0], rgb[1], rgb[2]), expected, 2);
    material_free(&material);
}

static void expect_heights(double top, double bottom) {
    Material material = {0};
    must(material_read, &material, ROLE_HEIGHT, "a.exr", NULL, 0);
    expect_near("top", material.maps.heights.texels[TOP_ROW] / 65535.0, top, 3e-4);
    expect_near("bottom", material.maps.heights.texels[0] / 65535.0, bottom, 3e-4);
    material_free(&material);
}

TEST(an_exr_is_read_as_what_it_is_given_for) {
    write_exr(IMF_DWAA_COMPRESSION, IMF_WRITE_RGB, V3(0.8, 0.5, 0.9), V3(0.5, 0.5, 1));
    expect_texel(ROLE_NORMAL, TOP_ROW, V3(204, 128, 230));
    expect_texel(ROLE_ALBEDO, 0, V3(188, 188, 255)); // linear light takes the sRGB curve
    write_exr(IMF_ZIP_COMPRESSION, IMF_WRITE_RGB, V3(-0.6, 0, 0.8), V3(0, 0.6, 0.8));
    expect_texel(ROLE_NORMAL, TOP_ROW, V3(51, 128, 230));

    write_exr(IMF_ZIP_COMPRESSION, IMF_WRITE_Y, V3(0.502, 0.502, 0.502), V3(0.5, 0.5, 0.5));
    expect_heights(0.502, 0.5);
    write_exr(IMF_PIZ_COMPRESSION, IMF_WRITE_R, V3(3, 0, 0), V3(-1, 0, 0));
    expect_heights(1, 0);

    write_text("cut.exr", "v/1\x01\x02");
    Error error;
    assert_false(material_read(&(Material){0}, ROLE_NORMAL, "cut.exr", NULL, 0, &error));
    expect_text(error.text, "cut.exr: damaged EXR");
}

// An uncompressed EXR of one row and one channel of 32-bit floats, from the format's description.
static void write_floats(char channel, const float values[4]) {
    FILE *file = fopen("a.exr", "wb");
    require(file, "cannot write a.exr");
#define PUT(text) fwrite(text, 1, sizeof(text) - 1, file)
#define WINDOW                                                                                     \
    "box2i\0\20\0\0\0"                                                                             \
    "\0\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0"
    PUT("v/1\1\2\0\0\0channels\0chlist\0\23\0\0\0");
    fputc(channel, file);
    PUT("\0\2\0\0\0\0\0\0\0\1\0\0\0\1\0\0\0\0compression\0compression\0\1\0\0\0\0");
    PUT("dataWindow\0" WINDOW "displayWindow\0" WINDOW "\0");
    fwrite(&(int64_t){ftell(file) + 8}, 8, 1, file);
    PUT("\0\0\0\0\20\0\0\0");
    fwrite(values, sizeof *values, 4, file);
    fclose(file);
}

TEST(float_heights_keep_their_precision_at_any_altitude) {
    static const float bases[] = {2000, 70000, -500};
    static const float steps[] = {0, 0.25f, 1.5f, 4};
    for (int i = 0; i < COUNT(bases); i++) {
        float values[4];
        for (int x = 0; x < 4; x++)
            values[x] = bases[i] + steps[x];
        write_floats("RYZ"[i], values);
        Material material = {0};
        must(material_read, &material, ROLE_HEIGHT, "a.exr", NULL, 0);
        for (int x = 0; x < 4; x++)
            expect_near("height", material.maps.heights.texels[x], 65535 * steps[x] / 4, 0.51);
        material_free(&material);
    }
}
#else
TEST(float_heights_keep_their_precision_at_any_altitude) {
    skip();
}

TEST(an_exr_is_read_as_what_it_is_given_for) {
    write_text("a.exr", "v/1\x01\x02");
    Error error;
    assert_false(material_read(&(Material){0}, ROLE_NORMAL, "a.exr", NULL, 0, &error));
    expect_text(error.text, "needs OpenEXR");
    skip();
}
#endif

int main(void) {
    RUN_TESTS(CASE(an_exr_is_read_as_what_it_is_given_for),
              CASE(float_heights_keep_their_precision_at_any_altitude));
}
