#include "check/learner.h"

#include "support/testing.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <string.h>

#define VERTEX_START                                                                               \
    "#version 330 core\n"                                                                          \
    "layout(location = 0) in vec3 aPos; layout(location = 1) in vec3 aNormal;\n"                   \
    "layout(location = 2) in vec2 aUv; layout(location = 3) in vec4 aTangent;\n"                   \
    "layout(location = 4) in vec3 aBitangent;\n"                                                   \
    "uniform mat4 model, view, projection; uniform vec3 lamp, eye;\n"

#define FRAGMENT_START                                                                             \
    "#version 330 core\n"                                                                          \
    "uniform sampler2D first, second, third; uniform vec3 lamp, eye; uniform mat4 view;\n"         \
    "uniform float scale = 0.08; out vec4 result;\n"                                               \
    "vec3 shade(vec3 albedo, vec3 n, vec3 l, vec3 v) {\n"                                          \
    "    float gloss = pow(max(dot(n, normalize(l + v)), 0.0), 32.0);\n"                           \
    "    return albedo * (0.1 + max(dot(n, l), 0.0)) + 0.3 * gloss;\n}\n"

static const char *const shaders[][2] = {
    [TANGENT_SPACE] =
        {VERTEX_START "out vec2 uv; out vec3 lampT, eyeT, hereT;\n"
                      "void main() {\n"
                      "    mat3 m = mat3(model), normals = transpose(inverse(m));\n"
                      "    vec3 T = normalize(m * aTangent.xyz), B = normalize(m * aBitangent);\n"
                      "    mat3 into = transpose(mat3(T, B, normalize(normals * aNormal)));\n"
                      "    vec3 here = vec3(model * vec4(aPos, 1));\n"
                      "    uv = aUv; lampT = into * lamp; eyeT = into * eye; hereT = into * here;\n"
                      "    gl_Position = projection * view * vec4(here, 1);\n}\n",
         FRAGMENT_START "in vec2 uv; in vec3 lampT, eyeT, hereT;\n"
                        "float depth(vec2 at) { return texture(third, at).r; }\n"
                        "void main() {\n"
                        "    vec3 v = normalize(eyeT - hereT);\n"
                        "    float layer = 1.0 / mix(32.0, 8.0, abs(v.z)), sunk = 0.0;\n"
                        "    vec2 hit = uv, stride = v.xy / v.z * scale * layer;\n"
                        "    float ground = depth(hit);\n"
                        "    while (sunk < ground) {\n"
                        "        hit -= stride; sunk += layer; ground = depth(hit);\n"
                        "    }\n"
                        "    float after = ground - sunk;\n"
                        "    float before = depth(hit + stride) - sunk + layer;\n"
                        "    hit += stride * after / (after - before);\n"
                        "    if (hit != clamp(hit, 0.0, 1.0)) discard;\n"
                        "    vec3 n = normalize(texture(second, hit).rgb * 2.0 - 1.0);\n"
                        "    vec3 l = normalize(lampT - hereT);\n"
                        "    result = vec4(shade(texture(first, hit).rgb, n, l, v), 1);\n}\n"},
    [WORLD_SPACE] = {VERTEX_START "out vec2 uv; out vec3 here, normal; out vec4 tangent;\n"
                                  "void main() {\n"
                                  "    normal = transpose(inverse(mat3(model))) * aNormal;\n"
                                  "    float w = aTangent.w * sign(determinant(model));\n"
                                  "    tangent = vec4(mat3(model) * aTangent.xyz, w);\n"
                                  "    uv = aUv; here = vec3(model * vec4(aPos, 1));\n"
                                  "    gl_Position = projection * view * vec4(here, 1);\n}\n",
                     FRAGMENT_START
                     "in vec2 uv; in vec3 here, normal; in vec4 tangent;\n"
                     "float depth(vec2 at) { return 1.0 - textureLod(third, at, 0.0).r; }\n"
                     "void main() {\n"
                     "    vec3 N = normalize(normal), v = normalize(eye - here);\n"
                     "    vec3 T = normalize(tangent.xyz - N * dot(N, tangent.xyz));\n"
                     "    mat3 tbn = mat3(T, cross(N, T) * tangent.w, N);\n"
                     "    vec3 vT = transpose(tbn) * v;\n"
                     "    vec2 ray = -vT.xy / max(vT.z, 0.01) * scale;\n"
                     "    float sunk = 0.0, before = 1.0, after = depth(uv);\n"
                     "    for (int i = 1; i <= 24 && after > 0.0; i++) {\n"
                     "        sunk = float(i) / 24.0; before = after;\n"
                     "        after = depth(uv + ray * sunk) - sunk;\n"
                     "    }\n"
                     "    vec2 hit = uv + ray * (sunk - after / (after - before) / 24.0);\n"
                     "    vec3 texel = texture(second, hit).rgb * 2.0 - 1.0;\n"
                     "    vec3 n = normalize(tbn * texel), l = lamp - here;\n"
                     "    vec3 c = shade(texture(first, hit).rgb, n, normalize(l), v);\n"
                     "    c *= 30.0 / dot(l, l);\n"
                     "    result = vec4(pow(c / (1.0 + c.g), vec3(0.45)), 1);\n}\n"},
    [VIEW_SPACE] = {
        VERTEX_START "out vec2 uv; out vec3 here; out mat3 tbn;\n"
                     "void main() {\n"
                     "    mat3 m = mat3(view * model);\n"
                     "    vec3 N = normalize(transpose(inverse(m)) * aNormal);\n"
                     "    vec3 T = normalize(m * aTangent.xyz);\n"
                     "    tbn = mat3(T, cross(N, T) * aTangent.w, N);\n"
                     "    uv = aUv * vec2(4, 2); here = vec3(view * model * vec4(aPos, 1));\n"
                     "    gl_Position = projection * vec4(here, 1);\n}\n",
        FRAGMENT_START "in vec2 uv; in vec3 here; in mat3 tbn;\n"
                       "void main() {\n"
                       "    vec3 v = normalize(-here);\n"
                       "    vec2 hit = uv - (v * tbn).xy * (1.0 - texture(third, uv).r) * scale;\n"
                       "    vec3 n = normalize(tbn * (texture(second, hit).rgb * 2.0 - 1.0));\n"
                       "    vec3 l = normalize(vec3(view * vec4(lamp, 1)) - here);\n"
                       "    result = vec4(shade(texture(first, hit).rgb, n, l, v), 1);\n}\n"}};

enum { SOURCE_SIZE = 4096, SIDE = 64, SEGMENTS = 16, RINGS = LEARNER_VERTICES / SEGMENTS / 6 };

static bool replace(char *source, const char *from, const char *to) {
    char *at = strstr(source, from), rest[SOURCE_SIZE];
    if (at) {
        snprintf(rest, sizeof rest, "%s", at + strlen(from));
        snprintf(at, SOURCE_SIZE - (at - source), "%s%s", to, rest);
    }
    return at != NULL;
}

static GLuint make_program(Learner learner) {
    char sources[2][SOURCE_SIZE];
    for (int i = 0; i < 2; i++)
        snprintf(sources[i], SOURCE_SIZE, "%s", shaders[learner.manner][i]);
    for (int i = 0; i < COUNT(learner.edits) && learner.edits[i]; i += 2) {
        const char *from = learner.edits[i], *to = learner.edits[i + 1];
        require(replace(sources[0], from, to) || replace(sources[1], from, to), "no '%s'", from);
    }
    GLuint program = glCreateProgram(), stages[2];
    for (int i = 0; i < 2; i++) {
        stages[i] = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(stages[i], 1, &(const char *){sources[i]}, NULL);
        glCompileShader(stages[i]);
        glAttachShader(program, stages[i]);
        glDeleteShader(stages[i]);
    }
    glLinkProgram(program);
    for (int i = 0; i < 2 && learner.manner == TANGENT_SPACE; i++)
        glDetachShader(program, stages[i]);
    glUseProgram(program);
    require(glGetError() == GL_NO_ERROR, "this does not link:\n%s%s", sources[0], sources[1]);
    return program;
}

static void set_uniforms(GLuint program, Learner learner) {
    vec3s eye = V3(2, 1.5, 3), size = learner.is_stretched ? V3(2, 0.7, 1) : V3(1.5, 1.5, 1.5);
    size.x *= learner.is_mirrored ? -1 : 1;
    mat4s model = glms_rotate(glms_translate_make(V3(0.5, 0, -1)), 0.9f, V3(1, 2, 0.5));
    const mat4s matrices[] = {glms_scale(model, size), glms_lookat(eye, V3(0, 0, -1), V3(0, 1, 0)),
                              glms_perspective(0.8f, 1.5f, 0.1f, 50)};
    const char *const names[] = {"model", "view", "projection"};
    for (int i = 0; i < 3; i++)
        glUniformMatrix4fv(glGetUniformLocation(program, names[i]), 1, GL_FALSE,
                           matrices[i].raw[0]);
    glUniform3fv(glGetUniformLocation(program, "eye"), 1, eye.raw);
    glUniform3f(glGetUniformLocation(program, "lamp"), 0, 4, 3);
}

static double ground(double u, double v) {
    return 0.5 + 0.3 * sin(2 * GLM_PI * u) * sin(4 * GLM_PI * v) + 0.15 * cos(2 * GLM_PI * u);
}

static void make_textures(GLuint program, Learner learner) {
    static uint8_t maps[3][SIDE][SIDE][3];
    double green = learner.green_is_down != learner.v_runs_down ? -1 : 1;
    bool white_is_deep = (learner.manner == TANGENT_SPACE) != learner.heights_are_inverted;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        double u = (double)x / SIDE, v = (double)y / SIDE, height = ground(u, v);
        vec3s normal = glms_vec3_normalize(
            V3(height - ground(u + 1e-3, v), green * (height - ground(u, v + 1e-3)), 5e-3));
        for (int c = 0; c < 3; c++) {
            maps[0][y][x][c] = (uint8_t)((100 + 100 * ((x / 8 + y / 8) % 2)) / (1 + c));
            maps[1][y][x][c] = (uint8_t)lround(127.5 + 127.5 * normal.raw[c]);
            maps[2][y][x][c] = (uint8_t)lround(255 * (white_is_deep ? 1 - height : height));
        }
    }
    static GLuint textures[3];
    glDeleteTextures(3, textures);
    glGenTextures(3, textures);
    const char *const names[] = {"first", "second", "third"};
    for (int i = 0; i < 3; i++) {
        glActiveTexture(GL_TEXTURE0 + i);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, SIDE, SIDE, 0, GL_RGB, GL_UNSIGNED_BYTE, maps[i]);
        glGenerateMipmap(GL_TEXTURE_2D);
        glUniform1i(glGetUniformLocation(program, names[i]), i);
    }
}

static void make_sphere(bool v_runs_down) {
    static vec4s vertices[LEARNER_VERTICES][5];
    for (int i = 0; i < COUNT(vertices); i++) {
        const int corner = (int[]){0, 1, 3, 0, 3, 2}[i % 6];
        int column = i / 6 % SEGMENTS + corner % 2, row = i / 6 / SEGMENTS + corner / 2;
        float u = (float)column / SEGMENTS, v = (float)row / RINGS;
        float around = 2 * GLM_PIf * u, up = 2.6f * (v - 0.5f);
        vec3s normal = V3(sinf(around) * cosf(up), sinf(up), cosf(around) * cosf(up));
        vec3s tangent = V3(cosf(around), 0, -sinf(around));
        const vec3s values[] = {normal, normal, V3(u, v_runs_down ? 1 - v : v, 0), tangent,
                                glms_vec3_cross(normal, tangent)};
        for (int j = 0; j < 5; j++)
            vertices[i][j] = glms_vec4(values[j], 1);
    }
    static GLuint vertex_array, buffer;
    glDeleteVertexArrays(1, &vertex_array);
    glDeleteBuffers(1, &buffer);
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    for (int i = 0; i < 5; i++) {
        glVertexAttribPointer(i, (int[]){3, 3, 2, 4, 3}[i], GL_FLOAT, GL_FALSE, sizeof *vertices,
                              (void *)(i * sizeof(vec4s)));
        glEnableVertexAttribArray(i);
    }
}

void learner_use(GLuint program, Learner learner) {
    glUseProgram(program);
    set_uniforms(program, learner);
    make_textures(program, learner);
    make_sphere(learner.v_runs_down);
}

GLuint learner_set_up(Learner learner) {
    GLuint program = make_program(learner);
    learner_use(program, learner);
    return program;
}
