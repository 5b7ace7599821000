// surface_detail_check.h, on programs that differ in their names, vertices and matrices.
#include "check/learner.h"
#include "check/listen.h"
#include "check/sample.h"
#include "support/files.h"
#include "surface_detail_check.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <string.h>

#if __has_include(<EGL/egl.h>)
#include <EGL/egl.h>
#endif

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
    for (int i = 0; i < 2 * COUNT(styles); i++) {
        Style style = styles[i / 2];
        style.eye_is_at_origin = i % 2;
        style.v_runs_down = i % 3 == 1;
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

enum { STATE_SIZE = 1024 };

static void read_state(GLint state[STATE_SIZE]) {
    static const GLenum settings[] = {GL_ACTIVE_TEXTURE,
                                      GL_PACK_ALIGNMENT,
                                      GL_PACK_ROW_LENGTH,
                                      GL_PACK_SKIP_ROWS,
                                      GL_UNPACK_ALIGNMENT,
                                      GL_UNPACK_ROW_LENGTH,
                                      GL_PIXEL_PACK_BUFFER_BINDING,
                                      GL_PIXEL_UNPACK_BUFFER_BINDING,
                                      GL_COPY_READ_BUFFER,
                                      GL_ARRAY_BUFFER_BINDING,
                                      GL_VERTEX_ARRAY_BINDING,
                                      GL_CURRENT_PROGRAM,
                                      GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                      GL_UNIFORM_BUFFER_BINDING,
                                      GL_DRAW_FRAMEBUFFER_BINDING,
                                      GL_READ_FRAMEBUFFER_BINDING,
                                      GL_RENDERBUFFER_BINDING,
                                      GL_READ_BUFFER,
                                      GL_DRAW_BUFFER0,
                                      GL_VIEWPORT,
                                      GL_SCISSOR_BOX,
                                      GL_SCISSOR_TEST,
                                      GL_DEPTH_TEST,
                                      GL_DEPTH_CLAMP,
                                      GL_DEPTH_FUNC,
                                      GL_DEPTH_WRITEMASK,
                                      GL_CULL_FACE,
                                      GL_FRONT_FACE,
                                      GL_BLEND,
                                      GL_COLOR_WRITEMASK,
                                      GL_POLYGON_MODE,
                                      GL_RASTERIZER_DISCARD};
    memset(state, 0, STATE_SIZE * sizeof *state);
    for (int i = 0; i < COUNT(settings); i++, state += 4)
        glGetIntegerv(settings[i], state);
    GLint program, count, active;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    glGetActiveUniformBlockiv(program, 0, GL_UNIFORM_BLOCK_BINDING, state++);
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (int i = 0; i < count; i++, state += 16) {
        char name[64];
        glGetActiveUniformName(program, i, sizeof name, NULL, name);
        if (glGetUniformLocation(program, name) >= 0)
            glGetUniformfv(program, glGetUniformLocation(program, name), (GLfloat *)state);
    }
    glGetIntegerv(GL_MAX_UNIFORM_BUFFER_BINDINGS, &count);
    for (int i = 0; i < count; i++)
        glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, state++);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    glGetIntegerv(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, &count);
    for (int i = 0; i < count; i++) {
        glActiveTexture(GL_TEXTURE0 + i);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, state++);
    }
    glActiveTexture(active);
}

TEST(the_state_is_left_as_it_was) {
    const Fault faults[] = {SRGB_NORMALS, MODEL_UNSET, EYE_UNSET, NO_SAMPLER_UNIT};
    const GLenum switches[] = {GL_SCISSOR_TEST, GL_CULL_FACE, GL_BLEND, GL_RASTERIZER_DISCARD};
    for (int i = 0; i < COUNT(faults); i++) {
        sample_set_up(&styles[0], faults[i], serial++);
        GLuint buffer;
        glGenBuffers(1, &buffer);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        glPixelStorei(GL_PACK_ALIGNMENT, 8);
        glPixelStorei(GL_PACK_ROW_LENGTH, 999);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 999);
        glActiveTexture(GL_TEXTURE5);
        for (int j = 0; j < COUNT(switches); j++)
            glEnable(switches[j]);
        glScissor(5, 6, 7, 8);
        glFrontFace(i % 2 ? GL_CW : GL_CCW);
        glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
        glDepthMask(GL_FALSE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        GLint before[STATE_SIZE], after[STATE_SIZE];
        read_state(before);

        glEnable(0); // an error, which must still be waiting afterwards
        assert_int_equal(sd_check_draw(), 1);
        assert_int_equal(glGetError(), GL_INVALID_ENUM);
        read_state(after);
        assert_memory_equal(before, after, sizeof before);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
        glDeleteBuffers(1, &buffer);
        sample_delete();
    }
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

static void expect_fault(const char *words) {
    assert_true(check() > 0);
    expect_text(said, words);
}

// A right program with more declarations, and one more statement before it lights its pixel.
static GLuint set_up_with(const char *declarations, const char *statement) {
    char first[256], second[256];
    snprintf(first, sizeof first, "%s out vec4 result;", declarations);
    snprintf(second, sizeof second, "%s c *= 30.0", statement);
    return learner_set_up((Learner){WORLD_SPACE, {"out vec4 result;", first, "c *= 30.0", second}});
}

static void bind_zeros(GLuint binding) {
    static const GLfloat zeros[64];
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof zeros, zeros, GL_STATIC_DRAW);
}

TEST(what_is_never_read_is_no_fault) {
    bind_zeros(0);
    const char *block = "layout(std140) uniform B { mat4 spare; vec4 lift; }; out vec2 uv;";
    learner_set_up(
        (Learner){WORLD_SPACE,
                  {"out vec2 uv;", block, "out vec4 result;",
                   "layout(std140) uniform B { mat4 spare; vec4 lift; }; out vec4 result;"}});
    expect_silence();
    set_up_with("layout(std140) uniform A { vec3 glow; }; layout(std140) uniform B { vec3 b; };",
                "c += glow;");
    expect_silence();
    set_up_with("layout(std140) uniform A { vec3 glow; }; layout(std140) uniform B { vec3 b; };",
                "c += glow + b;");
    expect_fault("both read binding point 0");
    set_up_with("layout(std140) uniform A { bool a; }; uniform sampler2D extra;",
                "if (a) c *= texture(extra, hit).r;");
    expect_silence();

    GLuint program = set_up_with("uniform uint a; uniform sampler2D extra;",
                                 "if (a > 0u) c *= texture(extra, hit).r;");
    glUniform1i(glGetUniformLocation(program, "extra"), 7);
    expect_silence();
    glUniform1ui(glGetUniformLocation(program, "a"), 1);
    expect_fault("'extra' reads texture unit 7");
}

TEST(samplers_may_share_a_unit_if_they_share_no_channel_and_have_one_type) {
    GLuint program = set_up_with("uniform sampler2D rough, metal;",
                                 "c *= texture(rough, hit).g + texture(metal, hit).b;");
    glUniform1i(glGetUniformLocation(program, "rough"), 3);
    glUniform1i(glGetUniformLocation(program, "metal"), 3);
    GLint texture;
    glActiveTexture(GL_TEXTURE0);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &texture);
    glActiveTexture(GL_TEXTURE3);
    glBindTexture(GL_TEXTURE_2D, texture);
    expect_silence();
    set_up_with("uniform bool a; uniform samplerCube sky;", "if (a) c += texture(sky, n).rgb;");
    expect_fault("different types");
    set_up_with("uniform samplerCubeShadow shadows;", "c *= texture(shadows, vec4(l, 0.5));");
    expect_fault("different types");
}

TEST(faults_of_an_upload_are_named) {
    GLuint program = set_up_with("uniform usampler2D ids;", "c *= float(texture(ids, hit).r);"),
           ids;
    glUniform1i(glGetUniformLocation(program, "ids"), 3);
    glActiveTexture(GL_TEXTURE3);
    glGenTextures(1, &ids);
    glBindTexture(GL_TEXTURE_2D, ids);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, 1, 1, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE, "\1");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    expect_fault("to GL_NEAREST");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    expect_silence();

    static uint8_t bytes[64 * 64 * 3];
    glActiveTexture(GL_TEXTURE0);
    for (int width = 61; width <= 63; width++) {
        for (int i = 0; i < width * 60 * 3; i++)
            bytes[i] =
                (uint8_t)((100 + 90 * ((i / 3 % width / 8 + i / 3 / width / 8) % 2)) / (1 + i % 3));
        for (int alignment = 1; alignment <= 4; alignment += 3) {
            glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, width, 60, 0, GL_RGB, GL_UNSIGNED_BYTE, bytes);
            glGenerateMipmap(GL_TEXTURE_2D);
            assert_int_equal(check(), alignment == 4);
            if (width == 61 && alignment == 4)
                expect_text(said, "GL_UNPACK_ALIGNMENT");
        }
    }
}

TEST(a_grid_and_diagonal_stripes_are_no_fault_of_the_upload) {
    learner_set_up((Learner){WORLD_SPACE});
    static uint8_t bytes[62 * 62 * 3];
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int channels = 1; channels <= 3; channels += 2) {
        for (int i = 0; i < 62 * 62 * channels; i++) {
            int x = i / channels % 62, y = i / channels / 62;
            bool is_on_line = x % 8 == 0 || y % 8 == 0;
            bytes[i] = channels == 1 ? (is_on_line ? 30 : 220) : 128 + 100 * sin((x + y) * 0.3);
        }
        GLenum format = channels == 1 ? GL_RED : GL_RGB;
        glTexImage2D(GL_TEXTURE_2D, 0, format, 62, 62, 0, format, GL_UNSIGNED_BYTE, bytes);
        glGenerateMipmap(GL_TEXTURE_2D);
        expect_silence();
    }
}

// In a table of 8x8 values, every other column may be rough by chance.
TEST(a_tiny_texture_is_too_little_evidence_of_16_bit_data) {
    learner_set_up((Learner){WORLD_SPACE});
    uint8_t bytes[8 * 8];
    for (int i = 0; i < COUNT(bytes); i++)
        bytes[i] = (uint8_t)(i % 2 ? 128 : 37 * i);
    glActiveTexture(GL_TEXTURE0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, 8, 8, 0, GL_RED, GL_UNSIGNED_BYTE, bytes);
    glGenerateMipmap(GL_TEXTURE_2D);
    expect_silence();
}

TEST(a_waiting_framebuffer_error_keeps_its_code) {
    learner_set_up((Learner){WORLD_SPACE});
    GLint target;
    GLuint empty;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &target);
    glGenFramebuffers(1, &empty);
    glBindFramebuffer(GL_FRAMEBUFFER, empty);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    assert_int_equal(sd_check_draw(), 0);
    assert_int_equal(glGetError(), GL_INVALID_FRAMEBUFFER_OPERATION);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

TEST(attributes_of_newer_kinds_are_no_fault) {
#ifndef EGL_VERSION_1_0
    skip(); // our loader has no glBindVertexBuffer
#else
    learner_set_up((Learner){WORLD_SPACE, {"uv = aUv;", "uv = aUv + 0.01 * aBitangent.xy;"}});
    void (*bind_vertex_buffer)(GLuint, GLuint, GLintptr, GLsizei);
    bind_vertex_buffer =
        (void (*)(GLuint, GLuint, GLintptr, GLsizei))eglGetProcAddress("glBindVertexBuffer");
    GLint buffer;
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &buffer);
    bind_vertex_buffer(4, buffer, 0, 0); // every vertex reads the same value
    expect_silence();
    // Four bytes, between the position and the normal.
    glVertexAttribPointer(4, 3, GL_UNSIGNED_INT_10F_11F_11F_REV, GL_FALSE, 80, (void *)12);
    expect_silence();
#endif
}

TEST(zero_normals_and_tangents_shared_over_a_seam_are_named) {
    learner_set_up((Learner){WORLD_SPACE});
    vec4s(*vertices)[5] = glMapBuffer(GL_ARRAY_BUFFER, GL_READ_WRITE);
    // The top half's UVs get a quarter turn, and the equator's tangents the mean of both halves'.
    for (int i = 0; i < LEARNER_VERTICES; i++) {
        vec4s *vertex = vertices[i], mean = glms_vec4_mix(vertex[3], vertex[4], 0.5f);
        if (i >= LEARNER_VERTICES / 2) {
            vertex[2] = (vec4s){{vertex[2].y, -vertex[2].x}};
            vertex[3] = vertex[4];
        }
        if (vertex[0].y == 0)
            vertex[3] = mean;
    }
    glUnmapBuffer(GL_ARRAY_BUFFER);
    expect_fault("shared across a UV seam");

    vertices = glMapBuffer(GL_ARRAY_BUFFER, GL_READ_WRITE);
    for (int i = 0; i < LEARNER_VERTICES; i++)
        vertices[i][1] = glms_vec4_zero();
    glUnmapBuffer(GL_ARRAY_BUFFER);
    expect_fault("'aNormal' is all zeros");
}

static int run_cases(void) {
    RUN_TESTS(CASE(right_programs_are_left_in_peace), CASE(each_fault_is_named_once_with_its_fix),
              CASE(unusual_but_right_state_is_no_fault), CASE(what_is_not_bound_is_named),
              CASE(what_is_never_read_is_no_fault),
              CASE(samplers_may_share_a_unit_if_they_share_no_channel_and_have_one_type),
              CASE(faults_of_an_upload_are_named),
              CASE(a_grid_and_diagonal_stripes_are_no_fault_of_the_upload),
              CASE(a_tiny_texture_is_too_little_evidence_of_16_bit_data),
              CASE(a_waiting_framebuffer_error_keeps_its_code),
              CASE(attributes_of_newer_kinds_are_no_fault),
              CASE(zero_normals_and_tangents_shared_over_a_seam_are_named),
              CASE(the_state_is_left_as_it_was));
}

int main(void) {
    return run_in_context(run_cases);
}
