#include "check/sample.h"

#include "support/testing.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <string.h>

enum { ATTRIBUTES = BITANGENT + 1, QUADS = 8, CORNERS = 4 * QUADS, SIDE = 64 };

static struct {
    const Style *style;
    Fault fault;
    char names[VARIABLES][64];
    GLuint program, vertex_array, buffers[ATTRIBUTES + 2], textures[3];
} sample;

// ---- Shaders ----

// Writes `text`, with each of $a to $m replaced by the name of that Variable.
static void append(char *source, const char *text) {
    source += strlen(source);
    for (; *text; text++) {
        if (*text == '$')
            source += sprintf(source, "%s", sample.names[*++text - 'a']);
        else
            *source++ = *text;
    }
    *source = '\0';
}

static void attach(GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(sample.program, shader);
    glDeleteShader(shader);
}

static void make_program(void) {
    static const char *const cameras[] = {
        [THREE_MATRICES] = "uniform mat4 $i, $j, $k;\n#define CLIP $k * $j * $i\n",
        [VIEW_PROJECTION] = "uniform mat4 $i, $j;\n#define CLIP $j * $i\n",
        [CAMERA_BLOCK] = ("layout(std140) uniform Shared { mat4 $j, $k, spare; };\n"
                          "uniform mat4 $i;\n#define CLIP $k * $j * $i\n")};
    char vertex[2048] = "#version 330 core\n", fragment[2048] = "#version 330 core\n";
    append(vertex, cameras[sample.style->camera]);
    append(vertex, sample.style->has_bitangent
                       ? "in vec3 $d, $e;\n#define B $e\n"
                       : "in vec4 $d;\n#define B cross($b, $d.xyz) * $d.w\n");
    append(vertex, "in vec3 $a, $b; in vec2 $c; out vec3 here; out vec2 st; out mat3 axes;\n"
                   "void main() {\n"
                   "    here = vec3($i * vec4($a, 1)); st = $c;\n"
                   "    axes = mat3($i) * mat3($d.xyz, B, $b);\n"
                   "    gl_Position = CLIP * vec4($a, 1);\n}\n");
    append(fragment, sample.style->v_runs_down ? "#define V -1\n" : "#define V 1\n");
    append(fragment, "uniform sampler2D $f, $g, $h; uniform vec3 $l, $m;\n"
                     "in vec3 here; in vec2 st; in mat3 axes; out vec4 result;\n"
                     "void main() {\n"
                     "    vec3 way = normalize($l - here) * axes;\n"
                     "    vec2 hit = st + vec2(0.05, 0.05 * V) * way.xy * texture($h, st).r;\n"
                     "    vec3 n = normalize(axes * (texture($g, hit).rgb * 2.0 - 1.0));\n"
                     "    result = texture($f, hit) * (1.5 + dot(n, normalize($m - here)));\n}\n");
    sample.program = glCreateProgram();
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    for (int i = 0; i < ATTRIBUTES; i++)
        glBindAttribLocation(sample.program, i, sample.names[sample.style->order[i]]);
    glLinkProgram(sample.program);
    glUseProgram(sample.program);
    require(glGetError() == GL_NO_ERROR, "this does not link:\n%s%s", vertex, fragment);
}

static GLint location_of(Variable variable) {
    return glGetUniformLocation(sample.program, sample.names[variable]);
}

static void set_uniforms(void) {
    vec3s eye = sample.style->eye_is_at_origin ? V3(0, 0, 0) : V3(1, 2, 3);
    mat4s model = glms_translate_make(V3(0, 0.5, -4));
    mat4s camera[3] = {glms_lookat(eye, V3(0, 0, -4), V3(0, 1, 0)),
                       glms_perspective(1, 1.5f, 0.1f, 50), glms_mat4_zero()};
    if (sample.style->camera == VIEW_PROJECTION)
        camera[0] = glms_mat4_mul(camera[1], camera[0]);
    if (sample.fault == VIEW_UNSET)
        camera[0] = glms_mat4_zero();
    glUniformMatrix4fv(location_of(VIEW), 1, GL_FALSE, camera[0].raw[0]);
    glUniformMatrix4fv(location_of(PROJECTION), 1, GL_FALSE, camera[1].raw[0]);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, sample.buffers[ATTRIBUTES + 1]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof camera, camera, GL_STATIC_DRAW);
    if (sample.fault != MODEL_UNSET)
        glUniformMatrix4fv(location_of(MODEL), 1, GL_FALSE, model.raw[0]);
    if (sample.fault != EYE_UNSET)
        glUniform3fv(location_of(EYE), 1, eye.raw);
    // A lamp at the origin is no fault.
    glUniform3f(location_of(LIGHT), 0, sample.fault == NO_FAULT ? 0 : 5, 0);
}

// ---- Textures ----

static double ground(double u, double v) {
    return 0.5 + 0.3 * sin(2 * GLM_PI * u) * sin(4 * GLM_PI * v) + 0.15 * cos(2 * GLM_PI * u);
}

static void upload_map(Variable map) {
    static uint8_t bytes[SIDE * SIDE][4];
    static uint16_t words[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        double u = (double)(i % SIDE) / SIDE, v = (double)row / SIDE, height = ground(u, v);
        double green_way = sample.style->v_runs_down ? -1 : 1;
        vec3s normal = glms_vec3_normalize(
            V3(height - ground(u + 1e-3, v), green_way * (height - ground(u, v + 1e-3)), 5e-3));
        for (int c = 0; c < 3; c++) {
            double value = map == NORMAL_MAP ? 0.5 + 0.5 * normal.raw[c] : height;
            bytes[i][c] = (uint8_t)lround(255 * (map == ALBEDO_MAP ? value / (1 + c) : value));
        }
        bytes[i][3] = 255;
        words[i] = (uint16_t)(sample.fault == WIDENED_WORDS_AS_BYTES ? 257 * lround(255 * height)
                                                                     : lround(65535 * height));
    }
    bool is_srgb = map == ALBEDO_MAP || (map == NORMAL_MAP && sample.fault == SRGB_NORMALS) ||
                   (map == HEIGHT_MAP && sample.fault == SRGB_HEIGHTS);
    bool as_bytes = sample.fault == WORDS_AS_BYTES || sample.fault == WIDENED_WORDS_AS_BYTES;
    if (map == HEIGHT_MAP && !is_srgb) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R16, SIDE, SIDE, 0, GL_RED,
                     as_bytes ? GL_UNSIGNED_BYTE : GL_UNSIGNED_SHORT, words);
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, is_srgb ? GL_SRGB8 : GL_RGB8, SIDE, SIDE, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, bytes);
    }
}

static void make_textures(void) {
    glGenTextures(3, sample.textures);
    for (int unit = 0; unit < 3; unit++) {
        Variable map = ALBEDO_MAP + unit;
        glActiveTexture(GL_TEXTURE0 + (sample.fault == NO_ACTIVE_TEXTURE ? 0 : unit));
        glBindTexture(GL_TEXTURE_2D, sample.textures[unit]);
        upload_map(map);
        if (map == HEIGHT_MAP)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        else if (map != NORMAL_MAP || sample.fault != NO_MIPMAPS)
            glGenerateMipmap(GL_TEXTURE_2D);
        if (map != NORMAL_MAP || sample.fault != NO_SAMPLER_UNIT)
            glUniform1i(location_of(map), sample.fault == SWAPPED_UNITS && unit ? 3 - unit : unit);
    }
}

// ---- Vertices ----

// A ring of flat panels. On half of them u runs backward.
static vec4s attribute_value(Variable attribute, int vertex) {
    int quad = vertex / 4, right = vertex % 2, up = vertex / 2 % 2;
    float angle = 2 * GLM_PIf * (float)quad / QUADS, mirror = quad < QUADS / 2 ? 1 : -1;
    vec3s out = V3(sinf(angle), 0, cosf(angle)), across = V3(cosf(angle), 0, -sinf(angle));
    float w = sample.fault == W_IGNORES_MIRROR ? 1 : mirror;
    if (attribute == POSITION) {
        vec3s foot =
            glms_vec3_add(glms_vec3_scale(out, 1.3f), glms_vec3_scale(across, (float)right - 0.5f));
        return glms_vec4(V3(foot.x, 2 * up, foot.z), 1);
    }
    if (attribute == NORMAL)
        return glms_vec4(out, 0);
    if (attribute == UV)
        return glms_vec4(V3(mirror * right, sample.style->v_runs_down ? 1 - up : up, 0), 0);
    if (attribute == BITANGENT || sample.fault == TANGENT_ALONG_V)
        return glms_vec4(V3(0, w * mirror, 0), w);
    return glms_vec4(glms_vec3_scale(across, sample.fault == TANGENT_IGNORES_SIGN ? 1 : mirror), w);
}

static bool is_bytes(Variable attribute) {
    return sample.style->has_byte_normals && attribute != POSITION && attribute != UV;
}

static int count_of(Variable attribute) {
    if (attribute == TANGENT || attribute == BITANGENT)
        return sample.style->has_bitangent ? 3 : attribute == TANGENT ? 4 : 0;
    return attribute == UV ? 2 : 3;
}

static size_t size_of(Variable attribute) {
    return is_bytes(attribute) && count_of(attribute) ? 4 : count_of(attribute) * sizeof(float);
}

static void store(uint8_t *place, Variable attribute, int vertex) {
    vec4s value = attribute_value(attribute, vertex);
    for (int i = 0; i < count_of(attribute); i++) {
        if (is_bytes(attribute))
            place[i] = (uint8_t)(int8_t)lroundf(127 * value.raw[i]);
        else
            memcpy(place + i * sizeof(float), &value.raw[i], sizeof(float));
    }
}

static void describe(int location, Variable attribute, size_t stride, size_t offset) {
    if (sample.fault == STRIDE_IN_FLOATS)
        stride /= sizeof(float);
    if (sample.fault == SHORT_STRIDE || sample.fault == LONG_STRIDE)
        stride += sample.fault == SHORT_STRIDE ? -8 : 8;
    if (sample.fault == OFFSET_IN_FLOATS)
        offset /= sizeof(float);
    if (sample.fault == OFFSET_OF_ANOTHER && location == 1)
        offset = 0;
    glVertexAttribPointer(location, count_of(attribute), is_bytes(attribute) ? GL_BYTE : GL_FLOAT,
                          is_bytes(attribute), (GLsizei)stride, (void *)offset);
    if (sample.fault != NOT_ENABLED || attribute != TANGENT)
        glEnableVertexAttribArray(location);
}

static int corner_vertex(int corner) {
    static const int two_triangles[] = {0, 1, 3, 0, 3, 2};
    return corner / 6 * 4 + two_triangles[corner % 6];
}

static void make_vertices(void) {
    const Style *style = sample.style;
    int count = style->index_size ? CORNERS : 6 * QUADS;
    size_t whole = 0, start = 0;
    for (Variable attribute = 0; attribute <= BITANGENT; attribute++)
        whole += size_of(attribute);

    static uint8_t bytes[6 * QUADS * 64];
    for (int location = 0; location < ATTRIBUTES; location++) {
        Variable attribute = style->order[location];
        size_t size = size_of(attribute), stride = style->layout == INTERLEAVED ? whole : size;
        if (size == 0)
            continue;
        for (int i = 0; i < count; i++)
            store(&bytes[start + i * stride], attribute, style->index_size ? i : corner_vertex(i));
        bool is_separate = style->layout == SEPARATE_BUFFERS;
        glBindBuffer(GL_ARRAY_BUFFER, sample.buffers[is_separate ? location : 0]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * (is_separate ? size : whole)), bytes,
                     GL_STATIC_DRAW);
        describe(location, attribute,
                 style->layout == INTERLEAVED || is_bytes(attribute) ? stride : 0, start);
        if (!is_separate)
            start += style->layout == INTERLEAVED ? size : count * size;
    }
}

static void make_indices(int size) {
    uint8_t bytes[6 * QUADS * 4] = {0};
    for (int corner = 0; corner < 6 * QUADS; corner++)
        bytes[corner * size] = (uint8_t)corner_vertex(corner); // little-endian
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, sample.buffers[ATTRIBUTES]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 6 * QUADS * size, bytes, GL_STATIC_DRAW);
}

void sample_set_up(const Style *style, Fault fault, int serial) {
    sample.style = style;
    sample.fault = fault;
    for (int i = 0; i < VARIABLES; i++)
        snprintf(sample.names[i], sizeof sample.names[i], "%s%d", style->names[i], serial);
    glGenBuffers(COUNT(sample.buffers), sample.buffers);
    glGenVertexArrays(1, &sample.vertex_array);
    glBindVertexArray(sample.vertex_array);
    make_program();
    set_uniforms();
    make_textures();
    make_vertices();
    if (style->index_size)
        make_indices(style->index_size);
}

void sample_delete(void) {
    glUseProgram(0);
    glDeleteProgram(sample.program);
    glDeleteVertexArrays(1, &sample.vertex_array);
    glDeleteBuffers(COUNT(sample.buffers), sample.buffers);
    glDeleteTextures(COUNT(sample.textures), sample.textures);
}
