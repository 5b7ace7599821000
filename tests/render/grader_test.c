// Answers that a grader gets wrong easily: right ones that look odd, and wrong ones that look
// right.
#include "support/programs.h"

#include <string.h>

typedef struct {
    const char *chapter, *before, *after;
    const char *says; // part of the verdict
} Variant;

static const char *check(int status, Variant variant) {
    require(copy_edited(chapter_technique(variant.chapter).text, "answer.glsl", variant.before,
                        variant.after),
            "%s has no %s", variant.chapter, variant.before);
    const char *verdict = run(status, "%s --check answer.glsl", variant.chapter);
    expect_text(verdict, variant.says);
    return verdict;
}

TEST(right_answers_in_other_forms_pass) {
    static const Variant variants[] = {
        {"05_parallax", "return depth_at(height_map, uv);",
         "return 1.0 - texture(height_map, uv).r;", "Remark: texture()"},
        {"04_bump_mapping", "texture(height_map, uv)", "textureLod(height_map, uv, 0.0)",
         "Remark: you read mip level 0"},
        {"04_bump_mapping", "height_at(height_map, uv + du)",
         "textureOffset(height_map, uv, ivec2(1, 0)).r", "PASS"},
        {"02_normal_mapping", "texel.xyz * 2.0 - 1.0", "(texel * 255.0 - 128.0) / 127.0",
         "Remark: your decoding"},
        {"01_lit_cubes", "float lambert(",
         "vec3 sky(samplerCube map, vec3 way) { return textureLod(map, way, 2.0).rgb; }\nconst "
         "float ROOT = sqrt(2.0);\nfloat lambert(",
         "PASS"},
        {"01_lit_cubes", "return ambient +",
         "int n = 0; while (bool go = n < 3) n++;\n#if 0\nkept for reference, for (a "
         "while)\n#endif\nreturn ambient +",
         "PASS"},
        {"01_lit_cubes", "return ambient +",
         "int i = 0; do i++; while (i < 3); for (;;) { if (++i > 9) break; }\nreturn ambient +",
         "PASS"},
    };
    for (int i = 0; i < COUNT(variants); i++)
        check(0, variants[i]);
}

TEST(answers_that_only_work_in_this_scene_fail) {
    static const Variant variants[] = {
        {"02_normal_mapping", "cross(normal, tangent)", "vec3(0.0, 1.0, 0.0)", "leans back"},
        {"04_bump_mapping", "(2.0 * texel)", "(2.0 * texel.x)", "Only its y is wrong"},
        {"05_parallax", "vec2(1.0, tile_aspect)", "vec2(tile_aspect, 1.0)", "twice as wide"},
        {"06_steep_parallax", "layer <= layers && ", "", "needs a cap"},
        {"09_cone_stepping", "discriminant < 0.0", "false", "expected more than 1"},
        {"09_cone_stepping", "a = 2.0 * (first", "a = (first",
         "first_root(first 0.03, middle -0.01, last 0.03): got"},
    };
    for (int i = 0; i < COUNT(variants); i++)
        expect_text(check(1, variants[i]), "this scene looks right, but");
}

TEST(a_mistake_that_nobody_listed_gets_numbers_and_a_pattern) {
    static const Variant variants[] = {
        {"07_parallax_occlusion", "thickness * back", "thickness * back * back",
         "interpolate(depth 0.5, before 0.03, after -0.01, thickness 0.125): got 0.492, expected "
         "0.469."},
        {"05_parallax", "-view_ts.xy", "-view_ts.yx", "limited_ray("},
        {"04_bump_mapping", "rise / (2.0 * texel)", "rise / (3.0 * texel)",
         "constant factor of 0.66"},
        {"01_lit_cubes", "return ambient +", "return 0.25 + ambient +",
         "too large by a constant 0.25"},
    };
    for (int i = 0; i < COUNT(variants); i++)
        assert_null(strstr(check(1, variants[i]), "this looks like"));
}

TEST(a_helper_that_cannot_be_called_fails_and_a_missing_one_is_skipped) {
    Path without = source_path("tests/answers/steep_parallax.glsl");
    expect_text(run(0, "06_steep_parallax %s --check '%s'", small_maps(), without.text),
                "Skipped: the calls that need march");
    copy_edited(
        without.text, "answer.glsl", "int layer_count",
        "struct Crossing { float x; };\nfloat march(float x) { return x; }\nint layer_count");
    expect_text(run(1, "06_steep_parallax %s --check answer.glsl", small_maps()),
                "got a compile error");
}

TEST(a_wrong_picture_fails_though_every_call_is_right) {
    Variant variant = {"01_lit_cubes", "return ambient +",
                       "return (gl_FragCoord.y > 100.0 ? 0.1 : 0.0) + ambient +", "at pixel"};
    expect_text(check(1, variant), "of pixels");
}

static const char *check_challenge(int status, const char *chapter, const char *before,
                                   const char *after) {
    require(copy_edited(challenge_answer(chapter, ".glsl").text, "answer.glsl", before, after),
            "the answer to %s has no %s", chapter, before);
    return run(status, "%s --check-challenge answer.glsl", quick_version(chapter));
}

TEST(an_answer_cannot_touch_the_expected_value) {
    // Each would bring the expected values down to the answer's own, if they shared its program.
    static const char *const tricks[] = {
        "float ring_light(vec3 n, float e) { return 0.0; }\n#define call_value(x) vec4(0.0)",
        "float ring_light(vec3 n, float e) { if (gl_FragCoord.y < 2.0) discard; return 0.0; }"};
    for (int i = 0; i < COUNT(tricks); i++) {
        write_text("trick.glsl", tricks[i]);
        assert_null(strstr(run(1, "01_lit_cubes --check-challenge trick.glsl"), "PASS"));
    }
    write_text("trick.glsl",
               "float ring_light(vec3 n, float e) { return 0.0; }\n#define sin(x) 0.0");
    expect_text(run(1, "01_lit_cubes --check-challenge trick.glsl"), "got 0, expected 0.479");
    expect_text(check_challenge(1, "12_silhouettes", "return 0.0;", "discard;"), "got no result");
}

TEST(a_valid_method_passes_however_finely_it_samples) {
    static const int counts[][2] = {{8, 8}, {16, 24}, {16, 32}, {7, 128}, {64, 256}};
    for (int i = 0; i < COUNT(counts); i++) {
        run(0,
            "sed 's/way < 8/way < %d/; s/8\\.0/%d.0/; s|0.7853982|6.2831853 / %d.0|g; "
            "s/12/%d/g' '%s' > fine.glsl",
            counts[i][0], counts[i][0], counts[i][0], counts[i][1],
            challenge_answer("08_self_shadowing", ".glsl").text);
        run(0, "%s --check-challenge fine.glsl", quick_version("08_self_shadowing"));
    }
    run(0, "sed 's/32/4096/g' '%s' > fine.glsl", challenge_answer("01_lit_cubes", ".glsl").text);
    run(0, "01_lit_cubes --check-challenge fine.glsl");
    check_challenge(0, "05_parallax", "0.03 * ray) - here) / 0.03", "0.002 * ray) - here) / 0.002");
    check_challenge(0, "06_steep_parallax", "float buried = 0.0;",
                    "float buried = 0.0; layers *= 16;");
    check_challenge(0, "12_silhouettes", "float way_out", "steps *= 32; float way_out");
}

TEST(a_search_must_keep_its_bracket_and_every_kind_of_read_counts) {
    const char *chapter = "07_parallax_occlusion";
    check_challenge(1, chapter, "gap > 0.0", "gap < 0.0");
    // This one goes on, wherever its two samples are, and does well on smooth ground.
    write_text(
        "reversed.glsl",
        "#include \"chapters/07_parallax_occlusion/parallax_occlusion.glsl\"\n"
        "float secant_search(sampler2D map, vec2 uv, vec2 ray, int layers, int steps) {\n"
        "Crossing c = march(map, uv, ray, layers);\n"
        "if (c.depth == 0.0) return 0.0;\n"
        "vec2 a = vec2(c.depth - 1.0 / float(layers), c.before), b = vec2(c.depth, c.after);\n"
        "for (int i = 0; i < steps; i++) {\n"
        "float t = mix(a.x, b.x, a.y / (a.y - b.y)), gap = depth_at(map, uv + ray * t) - t;\n"
        "if (gap < 0.0) a = vec2(t, gap); else b = vec2(t, gap); }\n"
        "return mix(a.x, b.x, a.y / (a.y - b.y)); }");
    expect_text(run(1, "%s --check-challenge reversed.glsl", quick_version(chapter)),
                "bracket_lost");
    static const char *const reads[] = {"texture(map, uv, 0.0)", "texelFetch(map, ivec2(0), 0)",
                                        "textureGrad(map, uv, uv, texture(map, uv).rg)"};
    for (int i = 0; i < COUNT(reads); i++) {
        char line[128];
        snprintf(line, sizeof line, "uv += 0.0 * %s.r; float thickness", reads[i]);
        expect_text(check_challenge(1, chapter, "float thickness", line), "too_many_reads");
    }
}

TEST(an_endless_loop_is_stopped_and_its_line_named) {
    static const char *const loops[] = {
        "while (a < 9.0) { n.x += 1.0; }", "for (int i = 0; i < 9; ) n.x += 1.0;",
        "do { n.x += 1.0; } while (true);", "for (;;) for (;;) n.x += 1.0;",
        "while (gl_FragCoord.x == 200.5 && gl_FragCoord.y < 101.0) n.x += 1.0;"};
    for (int i = 0; i < COUNT(loops); i++) {
        char text[256];
        snprintf(text, sizeof text, "float lambert(vec3 n, vec3 l, float a) {\n%s\nreturn n.x;\n}",
                 loops[i]);
        write_text("loop.glsl", text);
        expect_text(run(1, "01_lit_cubes --check loop.glsl"),
                    "FAIL: loop.glsl:2: this loop was stopped");
    }
    write_text("helper.glsl", "\n\nfloat spin(float x) { while (x < 9.0) x *= 0.5; return x; }");
    write_text(
        "loop.glsl",
        "#include \"helper.glsl\"\nfloat lambert(vec3 n, vec3 l, float a) { return spin(a); }");
    expect_text(run(1, "01_lit_cubes --check loop.glsl"), "helper.glsl:3: this loop was stopped");
    // The course's march() is running when the limit is reached, and is not to blame.
    expect_text(
        check_challenge(1, "07_parallax_occlusion", "float thickness",
                        "while (steps > 0) uv.x += march(map, uv, ray, 99).depth; float thickness"),
        "answer.glsl:5: this loop was stopped");
    write_text("loop.glsl",
               "float ring_light(vec3 n, float e) { while (e < 9.0) n.x += e; return n.x; }");
    expect_text(run(1, "01_lit_cubes --check-challenge loop.glsl"), "was stopped");
    expect_text(run(1, "01_lit_cubes --challenge loop.glsl --screenshot a.png"), "was stopped");
}

TEST(text_that_cannot_compile_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"\n    return oops;\n}\n", "bad.glsl:3: "},
        {"    return a;\n", "bad.glsl:2: "},
        {"return\xC2\xA0 a; }", "bad.glsl:2: column 7 has a no-break space"},
        {"\nreturn 1.0 \xE2\x88\x92 a; }", "bad.glsl:3: column 12 has a Unicode minus"},
        {"return sqrt(-1.0 - a); }", "NaN"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "float lambert(vec3 n, vec3 l, float a) {\n%s", cases[i][0]);
        write_text("bad.glsl", text);
        expect_text(run(1, "01_lit_cubes --check bad.glsl"), cases[i][1]);
    }
    write_bytes("wide.c", "\xFF\xFEi\0n\0t\0", 8);
    expect_text(run(1, "check_text wide.c"), "wide.c:1: not UTF-8 text (UTF-16");
    write_text("pasted.c", "// caf\xC3\xA9\nchar *s = \"\xC3\xA9\";\nint x = \xE2\x80\x93 1;");
    expect_text(run(1, "check_text pasted.c"), "pasted.c:3: column 9 has an en dash");
}

TEST(an_answer_saved_on_windows_passes) {
    write_text("my answer.GLSL",
               "\xEF\xBB\xBF// Licht\xC3\xA4 \\\r\nfloat lambert(vec3 n, vec3 l, float a) {\r\n"
               "return mix(max(-dot(normalize(n), l), 0.0), 1.0, a);\r\n}");
    expect_text(run(0, "01_lit_cubes --check 'my answer.GLSL'"), "PASS");
}

int main(void) {
    RUN_TESTS(CASE(right_answers_in_other_forms_pass),
              CASE(answers_that_only_work_in_this_scene_fail),
              CASE(a_mistake_that_nobody_listed_gets_numbers_and_a_pattern),
              CASE(a_helper_that_cannot_be_called_fails_and_a_missing_one_is_skipped),
              CASE(a_wrong_picture_fails_though_every_call_is_right),
              CASE(an_answer_cannot_touch_the_expected_value),
              CASE(a_valid_method_passes_however_finely_it_samples),
              CASE(a_search_must_keep_its_bracket_and_every_kind_of_read_counts),
              CASE(an_endless_loop_is_stopped_and_its_line_named),
              CASE(text_that_cannot_compile_names_its_line_and_cause),
              CASE(an_answer_saved_on_windows_passes));
}
