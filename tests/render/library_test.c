// The parts of gfx/ and app/ that no chapter's picture tests.
#include "app/hud/overlay.h"
#include "app/hud/progress.h"
#include "app/window/headless.h"
#include "gfx/shader.h"
#include "gfx/target.h"
#include "support/programs.h"

#include <string.h>
#include <unistd.h>

static GLuint load_fragment(const char *text) {
    write_text("test.frag", text);
    Error error;
    GLuint program = shader_load(source_path("tests/support/suite.vert").text, "test.frag", &error);
    require(program, "%s", error.text);
    return program;
}

TEST(a_later_draw_reads_a_targets_colour_and_depth) {
    Target first, second;
    must(target_create_textured, &first, 4, 4, TARGET_FLOATS);
    glClearColor(2.5f, 0, 0, 1);
    glClearDepth(0.25);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    must(target_create, &second, 1, 1, TARGET_FLOATS);
    GLuint program = load_fragment("uniform sampler2D color, depth; out vec4 result;\n"
                                   "void main() { result = vec4(texture(color, vec2(0.5)).r, "
                                   "texture(depth, vec2(0.5)).r, 0, 1); }");
    GLuint vertex_array;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glUseProgram(program);
    uniform_texture(program, "color", 0, first.color_texture);
    uniform_texture(program, "depth", 1, first.depth_texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    float pixel[4];
    target_read_floats(&second, pixel);
    expect_vector("colour and depth", V3(pixel[0], pixel[1], 0), V3(2.5, 0.25, 0), 1e-5f);
    target_delete(&first);
    target_delete(&second);
}

// Each file is expanded on its own, as a plain #include would do it, so only its guard is at work.
static void include_together_and_twice(bool with_the_material) {
    write_text("together.glsl", "");
    for (int turn = 0; turn < 2; turn++)
        for (const char *const *chapter = all_chapters(); *chapter; chapter++) {
            Path technique = chapter_technique(*chapter);
            bool is_material = strstr(technique.text, "/shaders/relief/");
            bool is_repeated_there = strcmp(*chapter, "12") > 0 && strcmp(*chapter, "15") < 0;
            if (technique.text[0] && !(with_the_material ? is_repeated_there : is_material))
                run(0, "expand_shader 330 '%s' | grep -v '^#version' >> together.glsl",
                    technique.text);
        }
    load_fragment(
        "#include \"together.glsl\"\nout vec4 result; void main() { result = vec4(1.0); }");
}

// The material repeats lessons 12 to 14 under the same names, so it stands in for those.
TEST(all_technique_files_can_be_included_together_and_twice) {
    include_together_and_twice(false);
    include_together_and_twice(true);
}

TEST(the_hud_draws_letters_outside_ascii) {
    Target target;
    must(target_create, &target, 64, 64, TARGET_BYTES);
    overlay_begin(&target, 1);
    // An accent adds no width, and a letter of two bytes is one letter.
    float plain = overlay_text(0, 0, 500, 0, "pave").x;
    expect_near("width", overlay_text(0, 0, 500, 0, "pav\xC3\xA9").x, plain, 1e-3);
    require(plain > 0 && overlay_text(0, 0, 500, 0, "pav?").x != plain, "no font");
    overlay_cleanup();
    target_delete(&target);
}

// The report is told that work began a minute ago, so nothing here waits on a clock.
TEST(a_pipe_hears_of_each_job_once) {
    int terminal = dup(STDERR_FILENO);
    assert_non_null(freopen("progress.txt", "w", stderr));
    ProgressReport report = {.busy_since = platform_seconds() - 60};
    for (int i = 0; i < 200; i++)
        progress_show(&report, i % 100 < 50 ? "Reading" : "Baking", (float)(i % 50) / 50);
    report.spares_pipes = true;
    progress_show(&report, "Grading", 0);
    fflush(stderr);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    char *text = read_text("progress.txt");
    assert_string_equal(text, "Reading: 0%\nBaking: 0%\n");
    free(text);
}

int main(void) {
    Error error;
    require(headless_open(&error), "%s", error.text);
    RUN_TESTS(CASE(a_later_draw_reads_a_targets_colour_and_depth),
              CASE(all_technique_files_can_be_included_together_and_twice),
              CASE(the_hud_draws_letters_outside_ascii), CASE(a_pipe_hears_of_each_job_once));
}
