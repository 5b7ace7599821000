// The test card, from its C header, in the shaders of lesson 07's standalone program. With
// --figures, it also saves a picture of the card as it should be, and one of each fault.
#include "app/window/headless.h"
#include "base/image_save.h"
#include "card.h"
#include "gfx/shader.h"
#include "gfx/target.h"
#include "gfx/texture.h"
#include "support/files.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <string.h>

#define SHADERS "chapters/07_parallax_occlusion/standalone/"

static const char *const words[] = {"DECODE",    "UPSIDE DOWN", "TRANSPOSED",    "MIRROR",
                                    "GREEN",     "RED",         "NORMAL MATRIX", "TURN TANGENT",
                                    "NEG SCALE", "DEPTH",       "RAY X",         "RAY Y"};

typedef struct {
    vec2s eye, light; // yaw and pitch
    int technique;
    float height_scale;
} View;

static const vec2s corner_lights[] = {{{55, 25}}, {{-30, 45}}, {{30, -45}}, {{-35, -55}}};
static const View front = {.light = {{50, 38}}, .technique = 4, .height_scale = 0.08f};

static GLuint vertex_arrays[CARD_PARTS];
static Target target;
static bool saves_figures;
static mat4s view_projection;

// As many tutorials do: from each triangle's UVs, with no regard to its normals.
static void make_own_tangents(const CardPart *part, CardVertex *vertices) {
    for (int first = 0; first < part->index_count; first += 3) {
        CardVertex *corners[3];
        vec3s edges[3];
        vec2s steps[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = &vertices[part->indices[first + i]];
            glm_vec3_sub(corners[i]->position, corners[0]->position, edges[i].raw);
            glm_vec2_sub(corners[i]->uv, corners[0]->uv, steps[i].raw);
        }
        float area = steps[1].x * steps[2].y - steps[2].x * steps[1].y;
        for (int i = 0; i < 9; i++) {
            float one = edges[1].raw[i % 3], two = edges[2].raw[i % 3];
            corners[i / 3]->tangent[i % 3] = (one * steps[2].y - two * steps[1].y) / area;
            corners[i / 3]->bitangent[i % 3] = (two * steps[1].x - one * steps[2].x) / area;
        }
    }
}

static void upload_part(const CardPart *part, bool has_own_tangents, GLuint *vertex_array) {
    size_t size = part->vertex_count * sizeof(CardVertex);
    CardVertex *vertices = malloc(size);
    require(vertices, "out of memory");
    memcpy(vertices, part->vertices, size);
    if (has_own_tangents)
        make_own_tangents(part, vertices);
    glGenVertexArrays(1, vertex_array);
    glBindVertexArray(*vertex_array);
    GLuint buffers[2];
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, vertices, GL_STATIC_DRAW);
    free(vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, part->index_count * (GLsizeiptr)sizeof(unsigned),
                 part->indices, GL_STATIC_DRAW);
    const int sizes[] = {3, 3, 2, 4, 3};
    size_t offset = 0;
    for (int i = 0; i < COUNT(sizes); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, sizes[i], GL_FLOAT, GL_FALSE, sizeof(CardVertex), (void *)offset);
        offset += sizes[i] * sizeof(float);
    }
}

static void load_card(void) {
    const char *const maps[] = {"albedo.png", "normal.png", "height.png", "depth.png"};
    for (int unit = 0; unit < COUNT(maps); unit++) {
        Image image = load_image(path_join(CHECK_FOLDER, maps[unit]).text);
        glActiveTexture(GL_TEXTURE0 + unit);
        texture_from_image(&image, unit == 0 ? TEXTURE_SRGB : TEXTURE_LINEAR);
        free(image.rgba);
    }
    for (int i = 0; i < CARD_PARTS; i++)
        upload_part(&card_parts[i], false, &vertex_arrays[i]);
    GLuint camera;
    glGenBuffers(1, &camera);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, camera);
}

// With `right` changed to `wrong`, in whichever shader has it.
static GLuint use_shaders(const char *right, const char *wrong) {
    const char *const names[] = {"parallax.vert", "parallax.frag"};
    bool edited = false;
    for (int i = 0; i < 2; i++) {
        Path original = source_path(path_join(SHADERS, names[i]).text);
        if (copy_edited(original.text, names[i], right, wrong))
            edited = true;
        else
            copy_edited(original.text, names[i], "main", "main");
    }
    require(edited, "neither shader has %s", right);
    Error error;
    GLuint program = shader_load(names[0], names[1], &error);
    require(program, "%s", error.text);
    glUseProgram(program);
    uniform_int(program, "normal_map", 1);
    uniform_int(program, "height_map", 2);
    return program;
}

static vec3s on_sphere(vec2s degrees, float radius) {
    float yaw = glm_rad(degrees.x), pitch = glm_rad(degrees.y);
    return glms_vec3_scale(V3(cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw)),
                           radius);
}

static Image draw(GLuint program, View view) {
    vec3s eye = on_sphere(view.eye, view.eye.x == 0 ? 5.2f : 6.5f);
    view_projection = glms_mat4_mul(glms_perspective(glm_rad(30), 16.0f / 9, 1, 20),
                                    glms_lookat(eye, V3(0, 0, 0), V3(0, 1, 0)));
    glBufferData(GL_UNIFORM_BUFFER, sizeof(mat4s), &view_projection, GL_STREAM_DRAW);
    uniform_vec3(program, "eye_ws", eye);
    uniform_vec3(program, "light_ws", on_sphere(view.light, 30));
    uniform_vec3(program, "light_strength", V3(3300, 3000, 2600));
    uniform_int(program, "technique", view.technique);
    uniform_float(program, "height_scale", view.height_scale);

    target_bind(&target);
    glClearColor(0.075f, 0.085f, 0.11f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    for (int i = 0; i < CARD_PARTS; i++) {
        mat4s model;
        memcpy(&model, card_parts[i].model, sizeof model);
        uniform_model_matrices(program, model);
        front_face_for(model);
        glBindVertexArray(vertex_arrays[i]);
        glDrawElements(GL_TRIANGLES, card_parts[i].index_count, GL_UNSIGNED_INT, NULL);
    }
    Image picture;
    must(target_read_image, &target, &picture);
    return picture;
}

typedef struct {
    int levels;   // of 255
    double ratio; // of luminances, as WCAG defines it
} Contrast;

static double luminance(const uint8_t *pixel) {
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0.05;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * pow(pixel[i] / 255.0, 2.2);
    return sum;
}

// The largest step from one pixel to the next, round a place on the card.
static Contrast contrast_round(Image picture, int centre_x, int centre_y) {
    Contrast largest = {0, 1};
    for (int y = centre_y - 7; y <= centre_y + 7; y++) {
        for (int half_x = 2 * centre_x - 80; half_x <= 2 * centre_x + 80; half_x++) {
            vec4s place = {{((float)half_x / 2 - 152) / 64, ((float)y - 85.5f) / 64, 0, 1}};
            vec4s clip = glms_mat4_mulv(view_projection, place);
            int column = (int)((0.5f + 0.5f * clip.x / clip.w) * (float)picture.width);
            int row = (int)((0.5f + 0.5f * clip.y / clip.w) * (float)picture.height);
            const uint8_t *pixel = &picture.rgba[4 * (row * picture.width + column)];
            double ratio = luminance(pixel) / luminance(pixel + 4);
            largest.levels = (int)fmax(largest.levels, abs(pixel[1] - pixel[4 + 1]));
            largest.ratio = fmax(largest.ratio, fmax(ratio, 1 / ratio));
        }
    }
    return largest;
}

static Contrast contrast_of(Image picture, int word) {
    return contrast_round(picture, 53 + 99 * (word % 3), 105 - 29 * (word / 3));
}

// The words that stand out by more than `levels` of 255, as faults.txt lists them.
static const char *read_card(Image picture, int levels) {
    static char reading[256];
    bool has_title = contrast_round(picture, 152, 143).levels > levels;
    int length = 0;
    reading[0] = '\0';
    for (int i = 0; i < COUNT(words); i++) {
        if (contrast_of(picture, i).levels > levels) {
            length += snprintf(reading + length, sizeof reading - length, "%s%s",
                               length ? ", " : "", words[i]);
        }
    }
    // A map that is decoded wrongly can wash the title out.
    return has_title || strstr(reading, "DECODE") ? reading : "NO MAP";
}

static void save_figure(GLuint program, const char *name) {
    if (!saves_figures)
        return;
    Target small = target;
    must(target_create, &target, 1280, 720, TARGET_BYTES);
    Image picture = draw(program, front);
    must(image_save_png, name, &picture);
    free(picture.rgba);
    target_delete(&target);
    target = small;
}

static void expect_no_word(GLuint program, View view) {
    Image picture = draw(program, view);
    const char *reading = read_card(picture, 2);
    require(!reading[0], "from (%g, %g), lit from (%g, %g), technique %d at %g shows %s",
            view.eye.x, view.eye.y, view.light.x, view.light.y, view.technique, view.height_scale,
            reading);
    free(picture.rgba);
}

TEST(a_right_shader_shows_only_map_on) {
    GLuint program = use_shaders("main", "main");
    save_figure(program, "right.png");
    const vec2s lights[] = {{{0, 0}}, {{70, 40}}, {{-70, 10}}, {{0, 75}}, {{20, -60}}, {{-40, 30}}};
    const vec2s eyes[] = {{{0, 0}}, {{32, 22}}, {{-28, 10}}, {{15, 40}}, {{35, -30}}};
    for (int i = 0; i < COUNT(lights); i++) {
        for (int j = 0; j < COUNT(eyes); j++) {
            float height_scale = 0.02f + 0.02f * (float)i;
            expect_no_word(program, (View){eyes[j], lights[i], 3 + j % 2, height_scale});
        }
        // No parallax at all is no fault. Lesson 05's guess needs to be seen from the front.
        expect_no_word(program, (View){eyes[i % COUNT(eyes)], lights[i], 1, 0.08f});
        expect_no_word(program, (View){eyes[i % 2], lights[i], 2, 0.08f});
    }
}

// Some engines put the polygon in the middle of the relief, or at its bottom.
TEST(a_raised_relief_is_no_fault) {
    View guess = front;
    guess.technique = 2;
    expect_no_word(use_shaders("return 1.0 - textureLod", "return 0.5 - textureLod"), guess);
    expect_no_word(use_shaders("return 1.0 - textureLod", "return 0.0 - textureLod"), guess);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Other words may follow those that are listed, and none may come before.
static void expect_words(GLuint program, const char *fault, const char *listed, int number) {
    // With no TBN a texel's lean is lost, and not doubled.
    double least_ratio = strstr(fault, "never goes through") ? 1.25 : 1.35;
    char name[32];
    snprintf(name, sizeof name, "fault_%02d.png", number);
    save_figure(program, name);
    for (int i = 0; i < 2 * COUNT(corner_lights); i++) {
        View view = {V2(12 * (i % 3 - 1), 10), corner_lights[i / 2], i % 2 ? 2 : 4, 0.06f};
        Image picture = draw(program, view);
        const char *reading = read_card(picture, 3);
        // Swapping T and B tips GREEN and RED along diagonals, where a corner's light may hide one.
        bool is_swap = strcmp(listed, "MIRROR, GREEN, RED") == 0;
        require(starts_with(reading, listed) ||
                    (is_swap && starts_with(reading, "MIRROR, GREEN")) ||
                    (is_swap && starts_with(reading, "MIRROR, RED")),
                "%s: in view %d the card reads '%s'", fault, i, reading);
        // The page asks for light from above.
        for (int word = 0; word < COUNT(words) && view.light.y > 0; word++) {
            double ratio = contrast_of(picture, word).ratio;
            require(!starts_with(listed, words[word]) || ratio >= least_ratio,
                    "%s: in view %d the first word's contrast is only %.2f", fault, i, ratio);
        }
        free(picture.rgba);
    }
}

TEST(each_fault_shows_its_word_first) {
    char *text = read_text(source_path("common/tools/check/card/faults.txt").text);
    int count = 0;
    for (const char *at = text; (at = strstr(at + 1, "\nfault ")) != NULL; count++) {
        char listed[64], fault[128], right[256], wrong[256];
        assert_int_equal(sscanf(at, " fault %63[^:]: %127[^\n] - %255[^\n] + %255[^\n]", listed,
                                fault, right, wrong),
                         4);
        expect_words(use_shaders(right, wrong), fault, listed, count);
    }
    assert_true(count >= 16);
    free(text);
}

// Light in tangent space, with a bitangent attribute, depths, and no Gram-Schmidt.
static GLuint use_tangent_space_shaders(const char *bitangent) {
    char vertex[1024];
    snprintf(
        vertex, sizeof vertex,
        "#version 330 core\n"
        "layout(location = 0) in vec3 p; layout(location = 1) in vec3 n;\n"
        "layout(location = 2) in vec2 st; layout(location = 3) in vec3 t;\n"
        "layout(location = 4) in vec3 b; layout(std140) uniform Camera { mat4 to_clip; };\n"
        "uniform mat4 model; uniform mat3 normal_matrix; uniform vec3 eye_ws, light_ws;\n"
        "out vec2 uv; out vec3 to_eye, to_light;\n"
        "void main() {\n"
        "    mat3 m = mat3(model);\n"
        "    mat3 tbn = mat3(normalize(m * t), normalize(m * %s), normalize(normal_matrix * n));\n"
        "    uv = st; to_eye = (eye_ws - m * p) * tbn; to_light = (light_ws - m * p) * tbn;\n"
        "    gl_Position = to_clip * vec4(m * p, 1);\n}\n",
        bitangent);
    write_text("own.vert", vertex);
    write_text("own.frag",
               "#version 330 core\n"
               "uniform sampler2D colours, normals, depths; uniform float height_scale;\n"
               "in vec2 uv; in vec3 to_eye, to_light; out vec4 result;\n"
               "void main() {\n"
               "    vec2 hit = uv;\n"
               "    for (float sunk = 0.0; sunk < textureLod(depths, hit, 0.0).r; sunk += 0.05)\n"
               "        hit -= 0.05 * height_scale * to_eye.xy / to_eye.z;\n"
               "    vec3 n = normalize(textureLod(normals, hit, 0.0).rgb * 2.0 - 1.0);\n"
               "    float light = 0.3 + max(dot(n, normalize(to_light)), 0.0);\n"
               "    result = vec4(sqrt(textureLod(colours, hit, 0.0).rgb * light), 1);\n}\n");
    Error error;
    GLuint program = shader_load("own.vert", "own.frag", &error);
    require(program, "%s", error.text);
    glUseProgram(program);
    uniform_int(program, "normals", 1);
    uniform_int(program, "depths", 3);
    return program;
}

TEST(a_frame_that_is_never_orthogonalised_is_no_fault) {
    for (int has_own_tangents = 1; has_own_tangents >= 0; has_own_tangents--) {
        for (int i = 0; i < CARD_PARTS; i++)
            upload_part(&card_parts[i], has_own_tangents, &vertex_arrays[i]);
        GLuint program = use_tangent_space_shaders("b");
        for (int i = 0; i < COUNT(corner_lights); i++)
            expect_no_word(program,
                           (View){V2(15 * (i - 1), 20 - 10 * i), corner_lights[i], 4, 0.08f});
        Image picture = draw(use_tangent_space_shaders("-b"), front);
        assert_string_equal(read_card(picture, 3), "GREEN, RAY Y");
        free(picture.rgba);
    }
}

TEST(the_card_is_light) {
    int triangles = 0;
    for (int i = 0; i < CARD_PARTS; i++)
        triangles += card_parts[i].index_count / 3;
    assert_in_range(triangles, 1, 8000);
}

static int open_context(void **state) {
    (void)state;
    Error error;
    require(headless_open(&error), "%s", error.text);
    must(target_create, &target, 320, 180, TARGET_BYTES);
    load_card();
    return 0;
}

int main(int argc, char **argv) {
    saves_figures = argc > 1 && strcmp(argv[1], "--figures") == 0;
    const struct CMUnitTest tests[] = {
        CASE(a_right_shader_shows_only_map_on), CASE(a_raised_relief_is_no_fault),
        CASE(each_fault_shows_its_word_first), CASE(the_card_is_light),
        CASE(a_frame_that_is_never_orthogonalised_is_no_fault)};
    int failures = cmocka_run_group_tests(tests, open_context, NULL);
    headless_close();
    return failures;
}
