// surface_detail_check.h's experiments, on right shaders and on ones with a fault put in.
#include "check/learner.h"
#include "check/listen.h"
#include "support/files.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *words; // that the message must hold
    Learner learner;
} Case;

#define DEPTHS "parallax occlusion, scale 0.080, white is deep, green up"
#define HEIGHTS "parallax occlusion, scale 0.080, white is high, green up"
#define ONE_SAMPLE "parallax with one sample, scale 0.075, white is high, green up" // 0.08 cos 20
#define FLIP_GREEN "* 2.0 - 1.0", "* vec3(2, -2, 2) - vec3(1, -1, 1)"
#define INTERPOLATION " - after / (after - before) / 24.0"
#define NO_PARALLAX "scale = 0.08", "scale = 0.0"
#define TOON "max(dot(n, l), 0.0)) + 0.3 * gloss", "floor(max(dot(n, l), 0.0) * 4.0) / 4.0)"
#define COTANGENT_FRAME                                                                            \
    "mat3(T, cross(N, T) * tangent.w, N)",                                                         \
        "mat3(normalize(dFdx(here) * dFdy(uv).y - dFdy(here) * dFdx(uv).y), "                      \
        "normalize(dFdy(here) * dFdx(uv).x - dFdx(here) * dFdy(uv).x), N); "                       \
        "float area = sign(determinant(mat2(dFdx(uv), dFdy(uv)))); tbn[0] *= area; tbn[1] *= area"

// A GPU's filter has weights of 8 bits, and llvmpipe's are floats.
#define COARSE_FILTER "out vec4 result;", coarse_filter
static const char coarse_filter[] =
    "out vec4 result;\n"
    "#define STEPS(map) (textureSize(map, 0) * 256.0)\n"
    "#define SNAP(map, at) (round((at) * STEPS(map)) / STEPS(map))\n"
    "#define textureLod(map, at, level) textureLod(map, SNAP(map, at), level)\n"
    "#define texture(map, at) texture(map, SNAP(map, at))\n";

static const Case right_programs[] = {
    {"parallax occlusion", {WORLD_SPACE, {COARSE_FILTER, "scale = 0.08", "scale = 0.011"}}},
    {DEPTHS, {TANGENT_SPACE, {COARSE_FILTER}}},
    {"steep parallax",
     {WORLD_SPACE, {COARSE_FILTER, INTERPOLATION, "", "scale = 0.08", "scale = 0.011"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"c *= 30.0", "c *= 0.1 + smoothstep(0.0, 0.25, dot(N, normalize(l))); c *= 30.0"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"c *= 30.0", "c *= smoothstep(0.7, 0.8, normalize(l).y); c += 0.01 * texture(first, "
                    "hit).rgb; c *= 30.0"}}},
    {"green up", {WORLD_SPACE, {"max(dot(n, l), 0.0)", "abs(dot(n, l))"}}},
    {"green up", {WORLD_SPACE, {"max(dot(n, l), 0.0)", "pow(dot(n, l) * 0.5 + 0.5, 2.0)"}}},
    {"parallax occlusion",
     {WORLD_SPACE, {"max(dot(n, l), 0.0)", "floor(max(dot(n, l), 0.0) * 4.0) / 4.0"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"vec3 n = normalize", "texel.z = sqrt(1.0 - dot(texel.xy, texel.xy)); vec3 n = normalize"}}},
    {"green up", {WORLD_SPACE, {"max(vT.z, 0.01) * scale", "(vT.z + 0.42) * scale"}}},
    {"green up",
     {WORLD_SPACE,
      {"1.0 - textureLod(third, at, 0.0).r", "1.0 - pow(textureLod(third, at, 0.0).r, 2.0)"}}},
    {"green up",
     {WORLD_SPACE,
      {"vec3 texel =",
       "hit = uv; for (int i = 0; i < 4; i++) hit = uv + ray * depth(hit); vec3 texel ="}}},
    {"green up",
     {WORLD_SPACE,
      {"c *= 30.0",
       "c += 0.2 * fract(sin(dot(gl_FragCoord.xy, vec2(13, 78))) * 437.0); c *= 30.0"}}},
    {"green up",
     {WORLD_SPACE,
      {"c *= 30.0", "c *= 0.7 + 0.3 * sin(9.0 * uv.x) * sin(7.0 * here.y); c *= 30.0"}}},
    {"green up", {WORLD_SPACE, {"c *= 30.0", "c *= 1.0 - 0.8 * sunk; c *= 30.0"}}},
    {"parallax",
     {TANGENT_SPACE,
      {"result = vec4(shade", "result = min(vec4(1), 6.0 * vec4(shade", "v), 1);", "v), 1));"}}},
    {DEPTHS,
     {TANGENT_SPACE,
      {"eyeT = into * eye; hereT = into * here;",
       "eyeT = into * (eye - here); lampT -= into * here; hereT = vec3(0);"}}},
    {DEPTHS, {TANGENT_SPACE}},
    {HEIGHTS, {WORLD_SPACE}},
    {ONE_SAMPLE, {VIEW_SPACE}},
    {DEPTHS, {TANGENT_SPACE, .is_stretched = true}},
    {HEIGHTS, {WORLD_SPACE, .is_stretched = true}},
    {ONE_SAMPLE, {VIEW_SPACE, .is_stretched = true}},
    {DEPTHS, {TANGENT_SPACE, .is_mirrored = true}},
    {HEIGHTS, {WORLD_SPACE, .is_mirrored = true, .is_stretched = true}},
    {DEPTHS,
     {TANGENT_SPACE,
      {"m * aTangent.xyz), B = normalize(m", "normals * aTangent.xyz), B = normalize(normals"},
      .is_stretched = true}},
    {"green down", {WORLD_SPACE, {FLIP_GREEN}, .green_is_down = true}},
    {"green down", {WORLD_SPACE, {"-vT.xy", "vec2(-vT.x, vT.y)"}, .v_runs_down = true}},
    {HEIGHTS,
     {WORLD_SPACE, {"uv = aUv", "uv = vec2(aUv.x, 1.0 - aUv.y)", "* tangent.w", "* -tangent.w"}}},
    {DEPTHS, {WORLD_SPACE, {"1.0 - textureLod", "textureLod"}, .heights_are_inverted = true}},
    {HEIGHTS, {WORLD_SPACE, {COTANGENT_FRAME}}},
    {HEIGHTS, {WORLD_SPACE, {"tbn * texel", "tbn * (texel * vec3(2, 2, 1))"}}},
    {HEIGHTS, {WORLD_SPACE, {"l = lamp - here", "l = lamp"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"c *= 30.0 / dot(l, l)", "c = c * 30.0 / dot(l, l) + pow(1.0 - max(dot(n, v), 0.0), 3.0)"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"c *= 30.0", "c += shade(c, n, normalize(vec3(5, -1, 2) - here), v); c *= 30.0"}}},
    {HEIGHTS,
     {WORLD_SPACE, {"N = normalize(normal)", "N = normalize(gl_FrontFacing ? normal : -normal)"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"c *= 30.0 / dot(l, l)", "c = c * 30.0 / dot(l, l) + 0.04 * pow(1.0 - dot(n, v), 5.0)"}}},
    {HEIGHTS, {WORLD_SPACE, {"dot(n, normalize(l + v))", "dot(v, reflect(-l, n))"}}},
    {HEIGHTS,
     {WORLD_SPACE,
      {"albedo * (0.1 + max(dot(n, l), 0.0)) + 0.3 *", "albedo * (0.1 +", " gloss;", " gloss);"}}},
    {HEIGHTS, {WORLD_SPACE, {"32.0", "4.0", "0.3 * gloss", "gloss"}}},
    {HEIGHTS, {WORLD_SPACE, {"32.0", "256.0", "0.3 * gloss", "9.0 * gloss"}}},
    {HEIGHTS, {WORLD_SPACE, {"* 2.0 - 1.0", "* 255.0 / 127.0 - 128.0 / 127.0"}}},
    {"scale 0.020", {WORLD_SPACE, {"scale = 0.08", "scale = 0.02"}}},
    {"scale 0.300", {WORLD_SPACE, {"scale = 0.08", "scale = 0.3"}}},
    {"steep parallax, scale 0.080", {WORLD_SPACE, {INTERPOLATION, ""}}},
    {"steep parallax", {TANGENT_SPACE, {"hit += stride * after / (after - before);", ""}}},
    {"white is high",
     {WORLD_SPACE,
      {"uv + ray * sunk", "uv + ray * (sunk - 1.0)", "(sunk - after", "(sunk - 1.0 - after"}}},
    {"white is high", {VIEW_SPACE, {"(1.0 - texture", "(-texture"}}},
    {"white is high", {VIEW_SPACE, {"(1.0 - texture", "(0.5 - texture"}}},
    {"no parallax, green up", {WORLD_SPACE, {NO_PARALLAX, " * tangent.w", ""}}},
    {"no parallax, green up", {WORLD_SPACE, {NO_PARALLAX}}},
    {"no parallax, no normal map", {WORLD_SPACE, {NO_PARALLAX, "tbn * texel", "N"}}},
};

static const Case wrong_programs[] = {
    {"weight is swapped",
     {WORLD_SPACE,
      {COARSE_FILTER, "after / (after - before)", "before / (before - after)", "scale = 0.08",
       "scale = 0.02"}}},
    {"not decoded", {TANGENT_SPACE, {" * 2.0 - 1.0", ""}}},
    {"not decoded", {WORLD_SPACE, {" * 2.0 - 1.0", ""}}},
    {"decoded wrongly", {VIEW_SPACE, {"2.0 - 1.0", "2.0 - 0.5"}}},
    {"gamma",
     {WORLD_SPACE, {"texture(second, hit).rgb", "pow(texture(second, hit).rgb, vec3(2.2))"}}},
    {"its red along N", {VIEW_SPACE, {"second, hit).rgb", "second, hit).bgr"}}},
    {"never goes through TBN", {WORLD_SPACE, {"tbn * texel", "texel"}}},
    {"never goes through TBN",
     {WORLD_SPACE, {"tbn * texel", "texel", "transpose(tbn) * v", "vec3(0, 0, 1)"}}},
    {"applied backwards", {WORLD_SPACE, {"tbn * texel", "texel * tbn"}}},
    {"applied backwards", {TANGENT_SPACE, {"into = transpose", "into = "}}},
    {"applied backwards", {VIEW_SPACE, {"normalize(tbn *", "normalize(transpose(tbn) *"}}},
    {"red of 'second' is reversed",
     {WORLD_SPACE, {"tbn * texel", "tbn * (texel * vec3(-1, 1, 1))"}}},
    {"B are swapped", {TANGENT_SPACE, {"mat3(T, B,", "mat3(B, T,"}}},
    {"handedness", {WORLD_SPACE, {" * tangent.w", ""}}},
    {"handedness", {VIEW_SPACE, {" * aTangent.w", ""}}},
    {"bitangent is reversed", {WORLD_SPACE, {"cross(N, T)", "cross(T, N)"}}},
    {"bitangent is reversed", {TANGENT_SPACE, {"m * aBitangent", "m * -aBitangent"}}},
    {"bitangents point against v", {TANGENT_SPACE, .v_runs_down = true, .green_is_down = true}},
    {"matrix that mirrors", {VIEW_SPACE, .is_mirrored = true}},
    {"spaces are mixed", {TANGENT_SPACE, {"lampT = into * lamp", "lampT = lamp"}}},
    {"spaces are mixed", {TANGENT_SPACE, {"eyeT = into * eye", "eyeT = eye", NO_PARALLAX}}},
    {"different spaces", {VIEW_SPACE, {"mat3(view * model)", "mat3(model)", NO_PARALLAX}}},
    {"different spaces", {TANGENT_SPACE, {"m = mat3(model)", "m = mat3(1)", NO_PARALLAX}}},
    {"light - position", {TANGENT_SPACE, {"lampT - hereT", "hereT - lampT"}}},
    {"do not turn with the tangent", {WORLD_SPACE, {"mat3(model) * aTangent.xyz", "aTangent.xyz"}}},
    {"scaled unevenly",
     {WORLD_SPACE, {"transpose(inverse(mat3(model)))", "mat3(model)"}, .is_stretched = true}},
    {"scaled unevenly",
     {TANGENT_SPACE, {"normals * aNormal", "m * aNormal"}, .is_stretched = true}},
    {"a vector is reversed", {TANGENT_SPACE, {"eyeT - hereT", "hereT - eyeT"}}},
    {"a vector is reversed", {WORLD_SPACE, {"dot(n, normalize(l + v))", "dot(v, reflect(l, n))"}}},
    {"spaces are mixed",
     {VIEW_SPACE, {"normalize(-here)", "normalize(vec3(-9, 0, 0) - here)", NO_PARALLAX}}},
    {"spaces are mixed",
     {WORLD_SPACE,
      {"n = normalize(tbn * texel), l = lamp - here",
       "n = normalize(mat3(view * view) * tbn * texel), l = lamp", NO_PARALLAX}}},
    {"T is not in the space of N",
     {WORLD_SPACE,
      {"mat3(model) * aTangent.xyz", "mat3(view * model) * aTangent.xyz", NO_PARALLAX}}},
    {"model's translation",
     {WORLD_SPACE,
      {"transpose(inverse(mat3(model))) * aNormal", "vec3(model * vec4(aNormal, 1))"}}},
    {"Call normalize", {WORLD_SPACE, {"normalize(tbn * texel)", "tbn * texel"}}},
    {"normalised in the vertex shader",
     {TANGENT_SPACE, {"into * lamp;", "into * normalize(lamp - here);", "lampT - hereT", "lampT"}}},
    {"normalised in the vertex shader",
     {TANGENT_SPACE, {"into * eye;", "into * normalize(eye - here);", "eyeT - hereT", "eyeT"}}},
    {"wrong sign along u and v", {WORLD_SPACE, {"-vT.xy", "vT.xy"}}},
    {"wrong sign along u and v", {VIEW_SPACE, {"uv - (v", "uv + (v"}}},
    {"wrong sign along v", {TANGENT_SPACE, {"v.xy / v.z", "vec2(v.x, -v.y) / v.z"}}},
    {"not in tangent space", {WORLD_SPACE, {"transpose(tbn) * v", "v"}}},
    {"through TBN backwards", {WORLD_SPACE, {"transpose(tbn) * v", "tbn * v"}}},
    {"some other point", {WORLD_SPACE, {"eye - here", "vec3(0, 0, 4) - here"}}},
    {"some other point", {VIEW_SPACE, {"normalize(-here)", "normalize(eye - here)"}}},
    {"Divide by z", {WORLD_SPACE, {" / max(vT.z, 0.01)", ""}}},
    {"Divide by z", {TANGENT_SPACE, {" / v.z", ""}}},
    {"weight is swapped", {WORLD_SPACE, {"after / (after - before)", "before / (before - after)"}}},
    {"weight is swapped",
     {TANGENT_SPACE, {"after / (after - before)", "before / (before - after)"}}},
    {"a sign in it is wrong", {TANGENT_SPACE, {"- sunk + layer", "- sunk - layer"}}},
    {"a sign in it is wrong", {WORLD_SPACE, {"(sunk - after", "(sunk + after"}}},
    {"Check the interpolation", {WORLD_SPACE, {"(sunk - after", "(sunk - 2.0 * after"}}},
    {"Read the height again",
     {TANGENT_SPACE,
      {" ground = depth(hit);\n    }", "}", "hit += stride * after / (after - before);", ""}}},
    {"times as deep", {WORLD_SPACE, {" * scale", ""}}},
    {"'second' is read at the unshifted UV", {WORLD_SPACE, {"second, hit", "second, uv"}}},
    {"'first' is read at the unshifted UV", {TANGENT_SPACE, {"first, hit", "first, uv"}}},
    {"takes green as down", {WORLD_SPACE, {FLIP_GREEN}}},
    {"takes green as up", {TANGENT_SPACE, .green_is_down = true}},
    {"takes green as up", {VIEW_SPACE, {NO_PARALLAX}, .green_is_down = true, .is_stretched = true}},
    {"takes white as deep", {TANGENT_SPACE, .heights_are_inverted = true}},
    {"takes white as deep",
     {WORLD_SPACE, {"1.0 - textureLod", "textureLod"}, .is_stretched = true}},
    {"takes white as high", {VIEW_SPACE, .heights_are_inverted = true}},
};

// Goes on after a failure, so that one run shows all of them.
static int expect_words(const Case *test, int index, bool is_right) {
    is_right &= strstr(said, test->words) != NULL;
    if (!is_right || getenv("SHOW_MESSAGES"))
        printf("%s %d: expected '%s' in:\n%s", is_right ? "ok" : "FAILED", index, test->words,
               said);
    return !is_right;
}

TEST(right_shaders_are_described_and_not_accused) {
    int failures = 0;
    for (int i = 0; i < COUNT(right_programs); i++) {
        learner_set_up(right_programs[i].learner);
        bool is_silent = check() == 0 && !said[0];
        if (is_silent)
            describe();
        failures += expect_words(&right_programs[i], i, is_silent);
    }
    assert_int_equal(failures, 0);
}

TEST(wrong_shaders_are_named_once) {
    int failures = 0;
    for (int i = 0; i < COUNT(wrong_programs); i++) {
        learner_set_up(wrong_programs[i].learner);
        int faults = check();
        failures += expect_words(&wrong_programs[i], i, faults > 0 && strstr(said, "(lesson 0"));
        assert_int_equal(check(), faults);
        assert_string_equal(said, "");
    }
    assert_int_equal(failures, 0);
}

TEST(a_second_lamp_is_no_fault_wherever_it_stands) {
    for (int i = 0; i < 8; i++) {
        char second[128];
        snprintf(second, sizeof second,
                 "c += shade(vec3(0.4), n, normalize(l + vec3(%d, %d, 0)), v); c *= 30.0",
                 2 * i - 7, i % 3 * 3 - 5);
        learner_set_up((Learner){WORLD_SPACE, {"c *= 30.0", second, "32.0", "96.0", NO_PARALLAX}});
        expect_silence();
    }
}

TEST(tiling_and_toon_shading_are_no_fault) {
    const Learner learners[] = {
        {WORLD_SPACE, {"texture(second, hit)", "texture(second, hit * 2.0)"}},
        {WORLD_SPACE, {"texture(first, hit)", "texture(first, hit * 8.0)"}},
        {WORLD_SPACE, {"uv = aUv;", "uv = aUv * 150.0;"}},
        {WORLD_SPACE, {"uv = aUv;", "uv = aUv * vec2(200, 20);", NO_PARALLAX}},
        {TANGENT_SPACE, {TOON}},
        {WORLD_SPACE, {TOON}},
        {VIEW_SPACE, {TOON}},
    };
    int failures = 0;
    for (int i = 0; i < COUNT(learners); i++) {
        learner_set_up(learners[i]);
        failures += expect_words(&(Case){"", learners[i]}, i, check() == 0);
    }
    assert_int_equal(failures, 0);
}

// At an even rate, the middle of the main maps is on the detail map's seam.
TEST(a_detail_map_is_no_fault_at_any_rate) {
    for (int repeats = 3; repeats <= 4; repeats++) {
        char detail[128];
        snprintf(detail, sizeof detail,
                 "texel.xy += texture(detail, hit * %d.0).xy - 0.5; vec3 n = normalize", repeats);
        GLuint program = learner_set_up(
            (Learner){WORLD_SPACE,
                      {"out vec4 result;", "uniform sampler2D detail; out vec4 result;",
                       "vec3 n = normalize", detail}});
        GLint normals;
        glActiveTexture(GL_TEXTURE1);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &normals);
        glActiveTexture(GL_TEXTURE3);
        glBindTexture(GL_TEXTURE_2D, normals);
        glUniform1i(glGetUniformLocation(program, "detail"), 3);
        expect_silence();
    }
}

TEST(a_program_is_measured_again_when_a_value_is_no_longer_zero) {
    GLuint program = learner_set_up((Learner){WORLD_SPACE, {"-vT.xy", "vT.xy * 1.0"}});
    glUniform1f(glGetUniformLocation(program, "scale"), 0);
    expect_silence();
    glUniform1f(glGetUniformLocation(program, "scale"), 0.08f);
    assert_int_equal(check(), 1);

    program = learner_set_up((Learner){WORLD_SPACE, {"c *= 30.0", "c *= 29.0"}});
    glUniform3f(glGetUniformLocation(program, "eye"), 0, 0, 0);
    assert_int_equal(check(), 1);
    glUniform3f(glGetUniformLocation(program, "eye"), 2, 1.5f, 3);
    expect_silence();
}

TEST(an_eye_that_missed_its_padding_is_shown) {
    learner_set_up((Learner){WORLD_SPACE,
                             {"out vec4 result;",
                              "layout(std140) uniform B { vec3 glow, camera; }; out vec4 result;",
                              "eye - here", "camera - here"}});
    const GLfloat unpadded[8] = {0, 0, 0, 2, 1.5f, 3};
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof unpadded, unpadded, GL_STATIC_DRAW);
    require(check() == 1, "it said: %s", said);
    expect_text(said, "'camera' is at byte 16 of its block, and reads (1.5, 3, 0)");
}

TEST(signed_normals_need_a_signed_target) {
    Learner deferred = {WORLD_SPACE, {"pow(c / (1.0 + c.g), vec3(0.45))", "n"}};
    bind_target(GL_RGBA16F);
    learner_set_up(deferred);
    expect_silence();
    bind_target(GL_RGBA8);
    learner_set_up(deferred);
    assert_int_equal(check(), 1);
    expect_text(said, "signed normals");
    deferred.edits[1] = "n * 0.5 + 0.5";
    learner_set_up(deferred);
    expect_silence();
}

TEST(a_program_that_is_linked_again_is_measured_again) {
    GLuint program = learner_set_up((Learner){WORLD_SPACE}), shaders[2];
    expect_silence();
    GLuint wrong = learner_set_up((Learner){WORLD_SPACE, {"-vT.xy", "+vT.xy"}});
    glGetAttachedShaders(program, 2, NULL, shaders);
    for (int i = 0; i < 2; i++)
        glDetachShader(program, shaders[i]);
    glGetAttachedShaders(wrong, 2, NULL, shaders);
    for (int i = 0; i < 2; i++)
        glAttachShader(program, shaders[i]);
    glLinkProgram(program);
    learner_use(program, (Learner){WORLD_SPACE});
    assert_int_equal(check(), 1);
}

TEST(a_geometry_shader_that_refuses_our_points_leaves_no_error) {
    GLuint program = learner_set_up((Learner){WORLD_SPACE}), shaders[2];
    glGetAttachedShaders(program, 2, NULL, shaders);
    const char *sources[] = {
        "#version 330 core\nlayout(triangles) in; layout(points, max_vertices = 1) out;\n"
        "void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }",
        "#version 330 core\nout vec4 result; void main() { result = vec4(1); }"};
    for (int i = 0; i < 2; i++) {
        GLint stage;
        glGetShaderiv(shaders[i], GL_SHADER_TYPE, &stage);
        if (stage == GL_FRAGMENT_SHADER)
            glDetachShader(program, shaders[i]);
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_GEOMETRY_SHADER);
        glShaderSource(shader, 1, &sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    learner_use(program, (Learner){WORLD_SPACE});
    expect_silence();
}

TEST(nothing_is_drawn_while_a_query_runs) {
    learner_set_up((Learner){WORLD_SPACE, {" * 2.0 - 1.0", ""}});
    GLuint query, primitives = 1;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    expect_silence();
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &primitives);
    assert_int_equal(primitives, 0);
    assert_int_equal(check(), 1);

    glBeginQuery(GL_PRIMITIVES_GENERATED, query); // it is remembered, and not measured again
    assert_int_equal(check(), 1);
    glEndQuery(GL_PRIMITIVES_GENERATED);
}

static int run_cases(void) {
    RUN_TESTS(CASE(right_shaders_are_described_and_not_accused), CASE(wrong_shaders_are_named_once),
              CASE(a_second_lamp_is_no_fault_wherever_it_stands),
              CASE(tiling_and_toon_shading_are_no_fault),
              CASE(a_detail_map_is_no_fault_at_any_rate),
              CASE(a_program_is_measured_again_when_a_value_is_no_longer_zero),
              CASE(an_eye_that_missed_its_padding_is_shown),
              CASE(a_program_that_is_linked_again_is_measured_again),
              CASE(a_geometry_shader_that_refuses_our_points_leaves_no_error),
              CASE(signed_normals_need_a_signed_target), CASE(nothing_is_drawn_while_a_query_runs));
}

int main(void) {
    return run_in_context(run_cases);
}
