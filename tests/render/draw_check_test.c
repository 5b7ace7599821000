// surface_detail_check.h, on programs that differ in their names, vertices and matrices.
#include "check/learner.h"
#include "check/listen.h"
#include "check/sample.h"
#include "support/files.h"
#include "surface_detail_check.h"

#include <stdio.h>
#include <string.h>

#define SNAKE_NAMES                                                                                \
    {                                                                                              \
        "in_position", "in_normal", "in_uv", "in_tangent", "in_bitangent", "albedo_map",           \
            "normal_map", "height_map", "model", "view", "projection", "eye_ws", "light_ws"        \
    }
#define CAMEL_NAMES                                                                                \
    {                                                                                              \
        "aPos", "aNormal", "aTexCoords", "aTangent", "aBitangent", "uDiffuse", "uNormalTex",       \
            "uDispMap", "uWorld", "uViewProj", "uProj", "uCameraPos", "uLampPos"                   \
    }
#define FINNISH_NAMES                                                                              \
    {                                                                                              \
        "paikka", "suunta", "kuva", "sivu", "toinen", "pinta", "kuhmut", "korkeus", "malli",       \
            "katse", "linssi", "silma", "valo"                                                     \
    }
#define USUAL_ORDER                                                                                \
    { POSITION, NORMAL, UV, TANGENT, BITANGENT }
#define ODD_ORDER                                                                                  \
    { TANGENT, UV, BITANGENT, POSITION, NORMAL }

static const Style styles[] = {
    {SNAKE_NAMES, USUAL_ORDER, INTERLEAVED, .index_size = 4, .camera = CAMERA_BLOCK},
    {CAMEL_NAMES, USUAL_ORDER, INTERLEAVED, .has_bitangent = true, .camera = VIEW_PROJECTION},
    {FINNISH_NAMES, USUAL_ORDER, INTERLEAVED, .index_size = 2, .camera = THREE_MATRICES},
    {FINNISH_NAMES, ODD_ORDER, BLOCKS, .has_bitangent = true, .camera = VIEW_PROJECTION},
    {CAMEL_NAMES, ODD_ORDER, SEPARATE_BUFFERS, .index_size = 1, .v_runs_down = true},
    {SNAKE_NAMES, ODD_ORDER, SEPARATE_BUFFERS, .index_size = 2, .has_byte_normals = true},
};

// What the message must hold: a variable's name, or VARIABLES for any, and a fix.
static const struct {
    Variable name;
    const char *fix;
} expected[FAULTS] = {
    [NO_ACTIVE_TEXTURE] = {NORMAL_MAP, "glActiveTexture(GL_TEXTURE0 + 1)"},
    [NO_SAMPLER_UNIT] = {NORMAL_MAP, "glUniform1i"},
    [SWAPPED_UNITS] = {NORMAL_MAP, "glUniform1i"},
    [NO_MIPMAPS] = {NORMAL_MAP, "glGenerateMipmap"},
    [SRGB_NORMALS] = {NORMAL_MAP, "GL_RGBA8"},
    [SRGB_HEIGHTS] = {HEIGHT_MAP, "GL_R16"},
    [WORDS_AS_BYTES] = {HEIGHT_MAP, "GL_UNSIGNED_SHORT"},
    [WIDENED_WORDS_AS_BYTES] = {HEIGHT_MAP, "GL_UNSIGNED_SHORT"},
    [NOT_ENABLED] = {TANGENT, "glEnableVertexAttribArray"},
    [STRIDE_IN_FLOATS] = {VARIABLES, "glVertexAttribPointer are in bytes"},
    [SHORT_STRIDE] = {VARIABLES, "glVertexAttribPointer are in bytes"},
    [LONG_STRIDE] = {NORMAL, "unit vectors at one of"},
    [OFFSET_IN_FLOATS] = {VARIABLES, "glVertexAttribPointer are in bytes"},
    [OFFSET_OF_ANOTHER] = {NORMAL, "glVertexAttribPointer are in bytes"},
    [TANGENT_ALONG_V] = {TANGENT, "follows v"},
    [TANGENT_IGNORES_SIGN] = {TANGENT, "does not follow the u"},
    [W_IGNORES_MIRROR] = {VARIABLES, "mirrored"},
    [MODEL_UNSET] = {MODEL, "glUniformMatrix4fv"},
    [VIEW_UNSET] = {VIEW, "all zeros"},
    [EYE_UNSET] = {EYE, "glUniform3fv"},
};

static int serial;

TEST(right_programs_are_left_in_peace) {
    for (int i = 0; i < 4 * COUNT(styles); i++) {
        Style style = styles[i / 4];
        style.eye_is_at_origin = i % 2;
        style.v_runs_down = i / 2 % 2;
        sample_set_up(&style, NO_FAULT, serial++);
        expect_silence();
        sample_delete();
    }
}

static bool applies(const Style *style, Fault fault) {
    return fault < STRIDE_IN_FLOATS || fault > OFFSET_OF_ANOTHER || style->layout == INTERLEAVED;
}

TEST(each_fault_is_named_once_with_its_fix) {
    for (int i = 0; i < COUNT(styles); i++) {
        for (Fault fault = NO_FAULT + 1; fault < FAULTS; fault++) {
            if (!applies(&styles[i], fault))
                continue;
            sample_set_up(&styles[i], fault, serial++);
            int faults = check();
            Variable name = expected[fault].name;
            bool is_named = strstr(said, expected[fault].fix) &&
                            (name == VARIABLES || strstr(said, styles[i].names[name]));
            require(is_named && faults == (fault == NO_ACTIVE_TEXTURE ? 2 : 1),
                    "style %d, fault %d: found %d, and said '%s'", i, fault, faults, said);
            assert_int_equal(check(), faults);
            assert_string_equal(said, "");
            sample_delete();
        }
    }
}

TEST(the_state_is_left_as_it_was) {
    static const GLenum settings[] = {GL_ACTIVE_TEXTURE,
                                      GL_TEXTURE_BINDING_2D,
                                      GL_PACK_ALIGNMENT,
                                      GL_PACK_ROW_LENGTH,
                                      GL_PACK_SKIP_ROWS,
                                      GL_PIXEL_PACK_BUFFER_BINDING,
                                      GL_COPY_READ_BUFFER,
                                      GL_ARRAY_BUFFER_BINDING,
                                      GL_VERTEX_ARRAY_BINDING,
                                      GL_CURRENT_PROGRAM,
                                      GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                      GL_UNIFORM_BUFFER_BINDING};
    sample_set_up(&styles[0], SRGB_NORMALS, serial++);
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    glPixelStorei(GL_PACK_ROW_LENGTH, 999);
    glPixelStorei(GL_PACK_SKIP_ROWS, 999);
    glActiveTexture(GL_TEXTURE5);
    GLint before[COUNT(settings)], after[COUNT(settings)];
    for (int i = 0; i < COUNT(settings); i++)
        glGetIntegerv(settings[i], &before[i]);

    glEnable(0); // an error, which must still be waiting afterwards
    assert_int_equal(sd_check_draw(), 1);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    for (int i = 0; i < COUNT(settings); i++)
        glGetIntegerv(settings[i], &after[i]);
    assert_memory_equal(before, after, sizeof before);
    glDeleteBuffers(1, &buffer);
    sample_delete();
}

TEST(unusual_but_right_state_is_no_fault) {
    sample_set_up(&styles[0], NO_MIPMAPS, serial++);
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindSampler(1, sampler);
    expect_silence();
    glDeleteSamplers(1, &sampler);

    glActiveTexture(GL_TEXTURE1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    expect_silence();

    glDisableVertexAttribArray(NORMAL);
    glVertexAttrib3f(NORMAL, 0, 0, 1);
    expect_silence();
    glVertexAttrib4f(NORMAL, 0, 0, 0, 1);
    glEnableVertexAttribArray(NORMAL);

    assert_non_null(glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY));
    expect_silence();
    sample_delete();
}

TEST(what_is_not_bound_is_named) {
    sample_set_up(&styles[0], NO_FAULT, serial++);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, 0);
    assert_int_equal(check(), 1);
    expect_text(said, "'Shared' reads binding point 0");
    glBindVertexArray(0);
    assert_int_equal(check(), 1);
    expect_text(said, "glBindVertexArray");
    sample_delete();
    assert_int_equal(check(), 1);
    expect_text(said, "glUseProgram");
}

static int run_cases(void) {
    RUN_TESTS(CASE(right_programs_are_left_in_peace), CASE(each_fault_is_named_once_with_its_fix),
              CASE(the_state_is_left_as_it_was), CASE(unusual_but_right_state_is_no_fault),
              CASE(what_is_not_bound_is_named));
}

int main(void) {
    return run_in_context(run_cases);
}
