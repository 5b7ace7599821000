// Shader text, experiments.txt and challenge.txt.
#include "base/file.h"
#include "base/text.h"
#include "support/files.h"
#include "support/fuzz_parsers.h"
#include "teach/grader/task.h"

#include <string.h>

static ShaderText stages[2];
static Experiments experiments;
static Error error;

static bool expand(const char *text) {
    write_text("main.frag", text);
    for (int i = 0; i < 2; i++) {
        free(stages[i].text);
        stages[i] = (ShaderText){0};
        assert_true(shader_text_begin(&stages[i], GLSL_330, &error));
    }
    return shader_text_add_file(&stages[1], "main.frag", &error);
}

TEST(includes_are_expanded_once_and_never_from_comments) {
    write_text("a.glsl", "\xEF\xBB\xBFint a; // größe\r\nint b;");
    assert_true(expand(
        "#version 120\n#include \"a.glsl\"\n # include \"./a.glsl\"\n/*\n#include \"no\" */"));
    assert_int_equal(shader_text_count(&stages[1], "int a;\nint b;\n"), 1);
    assert_int_equal(shader_text_count(&stages[1], "#version"), 1);
}

TEST(each_drivers_log_is_traced_to_file_and_line) {
    write_text("a.glsl", "one\ntwo\n");
    assert_true(expand("first\n#include \"a.glsl\"\nlast\n"));
    int two = text_line_number(stages[1].text, strstr(stages[1].text, "two"));
    int last = text_line_number(stages[1].text, strstr(stages[1].text, "last"));
    char log[128];
    snprintf(log, sizeof log, "0:%d(5): mesa\n0(%d) : nvidia\nERROR: 0:%d: amd", two, last, two);
    shader_text_explain(&stages[1], log, &error);
    expect_text(error.text, "a.glsl:2: mesa");
    expect_text(error.text, "main.frag:3: nvidia");
    expect_text(error.text, "a.glsl:2: amd");
}

TEST(bad_shader_text_gives_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"\n#include \"loop.glsl\"", "loop.glsl:1: include cycle"},
        {"\n\n#include \"gone.glsl\"", "main.frag:3: cannot find the include \"gone.glsl\""},
        {"#include <a.glsl>", "main.frag:1: expected #include"},
        {"\n/* open", "main.frag:2: this comment is never closed"}};
    write_text("loop.glsl", "#include \"main.frag\"");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(expand(cases[i][0]));
        expect_text(error.text, cases[i][1]);
    }
    static char huge[TEXT_LIMIT + 2];
    assert_false(expand(memset(huge, 'x', TEXT_LIMIT + 1)));
    expect_text(error.text, "main.frag:1: larger than the limit of 1 MB");
}

static bool load(const char *text) {
    write_text("experiments.txt", text);
    return experiments_load("experiments.txt", &experiments, NULL, &error);
}

TEST(experiments_edit_the_text) {
    assert_true(
        load("\xEF\xBB\xBF# é\r\nview\tn: normal\r\n= n * 0.5\r\n\r\nmistake \t m: bad\r\n- a "
             "+ b\r\n+ a - b"));
    assert_true(expand("x = a + b; // a + b\nvoid main() {frag_color=lit; frag_color.r *= 0.5;}"));
    assert_true(edits_apply(&experiments.mistakes.items[1].edits, stages, 2, NULL));
    assert_true(experiment_show_view(&experiments.views.items[1], false, &stages[1]));
    expect_text(
        stages[1].text,
        "x = a - b;\nvoid main() {frag_color=lit; frag_color.r *= 0.5;SHOW_VALUE((n * 0.5));}");
    assert_false(edits_apply(&experiments.mistakes.items[1].edits, stages, 2, NULL));
    assert_true(expand("x = a + b; y = a + b;"));
    assert_false(edits_apply(&experiments.mistakes.items[1].edits, stages, 2, NULL));
}

TEST(bad_experiments_give_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"\nhello", "experiments.txt:2: expected `view"},
        {"view a: b\n\nview c: d\n= e", "experiments.txt:1: a needs a line"},
        {"mistake a: b\n+ c", "experiments.txt:2: expected `- old text`"},
        {"mistake a: b\n- c", "experiments.txt:1: a needs a `-` line and a `+` line"},
        {"view\xC2\xA0n: b", "this line has a no-break space"},
        {"view lit: again", "experiments.txt:1: this name is already taken"},
        {"view a: b\n= c\nheat -1", "experiments.txt:3: heat needs"},
        {"include gone.txt", "experiments.txt:1: cannot find the include"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(load(cases[i][0]));
        expect_text(error.text, cases[i][1]);
    }
}

TEST(a_bad_edit_is_refused_in_the_same_words_in_both_files) {
    static const char *const cases[][2] = {
        {"+ b", ":2: expected `- old text`"},
        {"- a\n- b\n+ c", ":3: expected `+ new text`"},
        {"-\n+ b", ":2: the text to replace is empty"},
        {"-a\n+\n-a\n+\n-a\n+\n-a\n+\n-a", ":10: more than 4 edits"}};
    static Task task;
    for (int i = 0; i < COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "mistake a: b\n%s", cases[i][0]);
        assert_false(load(text));
        expect_text(error.text, cases[i][1]);
        snprintf(text, sizeof text, "\n%s\ncall f\n= f()\nexpect 1", cases[i][0]);
        write_text("challenge.txt", text);
        memset(&task, 0, sizeof task);
        assert_false(task_load("challenge.txt", &task, &error));
        expect_text(error.text, cases[i][1]);
    }
    write_text("challenge.txt", "call f\n= f()\nexpect 1\n- a");
    memset(&task, 0, sizeof task);
    assert_false(task_load("challenge.txt", &task, &error));
    expect_text(error.text, "expected `+ new text`");
}

TEST(random_text_never_breaks_a_parser) {
    static const char *const words[] = {"\n",
                                        "\n",
                                        "\r",
                                        " ",
                                        "view a:",
                                        "view b: c\n= d\n",
                                        "mistake m:\n- x\n+ yy\n",
                                        "mistake ",
                                        "=",
                                        "-",
                                        "+",
                                        "x",
                                        "heat 3",
                                        "call f\n= f()\nexpect 1\n",
                                        "slip s: t\n",
                                        "gives above ",
                                        "map m 4x",
                                        "for t from 0 to ",
                                        "for (;;)",
                                        "while (",
                                        "camera\n",
                                        "within ",
                                        "in main.c",
                                        "include ",
                                        "#include ",
                                        "\"input.txt\"",
                                        "\"",
                                        "/*",
                                        "*/",
                                        "//",
                                        "frag_color =",
                                        ";",
                                        "a=",
                                        "b=",
                                        "c=",
                                        "1e99",
                                        "0.5",
                                        "0:2(1): ",
                                        "\xEF\xBB\xBF"};
#ifdef _WIN32
    enum { TRIALS = 100 }; // each writes a file, which is slow there
#else
    enum { TRIALS = 3000 };
#endif
    for (int trial = 0; trial < TRIALS; trial++) {
        char text[1024] = "";
        for (int count = random_below(12); count > 0; count--)
            text_append(text, sizeof text, "%s", words[random_below(COUNT(words))]);
        assert_int_equal(LLVMFuzzerTestOneInput((const uint8_t *)text, strlen(text)), 0);
    }
}

int main(void) {
    RUN_TESTS(CASE(includes_are_expanded_once_and_never_from_comments),
              CASE(each_drivers_log_is_traced_to_file_and_line),
              CASE(bad_shader_text_gives_file_line_and_cause), CASE(experiments_edit_the_text),
              CASE(bad_experiments_give_file_line_and_cause),
              CASE(a_bad_edit_is_refused_in_the_same_words_in_both_files),
              CASE(random_text_never_breaks_a_parser));
}
