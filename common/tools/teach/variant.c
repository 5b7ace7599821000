#include "teach/variant.h"

#include "base/path.h"
#include "base/text.h"
#include "teach/answer.h"

#include <stdlib.h>
#include <string.h>

enum { VERTEX, FRAGMENT, STAGES };

typedef bool ShowView(const Experiment *view, bool raw, ShaderText *fragment);

static bool has_view(Variant variant) {
    return variant.view && variant.view->expression[0];
}

static bool has_mistake(Variant variant) {
    return variant.mistake && variant.mistake->edits.count > 0;
}

static bool has_challenge(Variant variant) {
    return variant.answer && !variant.replaces;
}

static bool add_tool(ShaderText *text, const char *name, Error *error) {
    return shader_text_add_file(text, data_path(name).text, error);
}

static bool expand_stage(int stage, const char *path, Variant variant, ShaderText *text,
                         Error *error) {
    if (!shader_text_begin(text, GLSL_VERSION, error))
        return false;
    if (stage == FRAGMENT && has_view(variant) &&
        !add_tool(text, "common/shaders/views.glsl", error))
        return false;
    bool needs_checks = has_view(variant) || variant.answer;
    if (needs_checks && !add_tool(text, "common/shaders/tools/checks.glsl", error))
        return false;
    if (stage == FRAGMENT && has_challenge(variant) &&
        !shader_text_add_file(text, variant.answer, error))
        return false;
    return shader_text_add_file(text, path, error);
}

static bool read_pair(const ShaderFiles *files, ShaderPair pair, Variant variant,
                      ShaderText stages[2], Error *error) {
    bool replaces = variant.answer && variant.replaces;
    Path technique = replaces ? shader_files_find(files, variant.replaces) : (Path){0};
    const char *names[STAGES] = {pair.vertex, pair.fragment};
    bool ok = true;
    for (int stage = 0; ok && stage < STAGES; stage++) {
        ShaderText *text = &stages[stage];
        text->replaced = technique.text;
        text->replacement = replaces ? variant.answer : NULL;
        text->watch = files->watch;
        text->read = variant.snapshot ? snapshot_read : NULL;
        text->context = variant.snapshot;
        ok = expand_stage(stage, shader_files_find(files, names[stage]).text, variant, text, error);
        text->replaced = text->replacement = NULL; // `technique` ends with this function
    }
    return ok;
}

bool variant_expand(const ShaderFiles *files, ShaderPair pair, Variant variant,
                    ShaderText stages[2], EditsMade *made, Error *error) {
    if (!read_pair(files, pair, variant, stages, error))
        return false;
    const Experiment *mistake = variant.mistake;
    if (mistake && has_mistake(variant)) // clang-tidy cannot see that the second implies the first
        made->mistake |= mistake->in_c || edits_apply(&mistake->edits, stages, STAGES, NULL);
    if (has_challenge(variant))
        made->challenge |= edits_apply(variant.edits, &stages[FRAGMENT], 1, variant.answer);
    return !variant.answer ||
           (loop_guard_add(&stages[VERTEX], variant.answer, variant.loops, error) &&
            loop_guard_add(&stages[FRAGMENT], variant.answer, variant.loops, error));
}

static GLuint build_pair(const ShaderFiles *files, ShaderPair pair, Variant variant,
                         ShowView *show_view, EditsMade *made, Error *error) {
    ShaderText stages[STAGES] = {0};
    bool ok = variant_expand(files, pair, variant, stages, made, error);
    if (ok && has_view(variant) && !show_view(variant.view, variant.raw, &stages[FRAGMENT]))
        ok = error_set(error, "%s: a view needs a main() that writes frag_color",
                       stages[FRAGMENT].main_file.text);
    GLuint program = ok ? shader_link(stages, error) : 0;
    if (ok && !program && variant.answer)
        answer_take_blame(variant.answer, &stages[FRAGMENT], error);
    free(stages[VERTEX].text);
    free(stages[FRAGMENT].text);
    return program;
}

static GLuint build_either_way(const ShaderFiles *files, ShaderPair pair, Variant variant,
                               EditsMade *made, Error *error) {
    Error first_try = {0};
    GLuint program = build_pair(files, pair, variant, experiment_show_view, made, &first_try);
    if (!program && has_view(variant)) // it may name a variable of an inner block
        program = build_pair(files, pair, variant, experiment_show_inner_view, made, &(Error){0});
    if (!program)
        *error = first_try;
    return program;
}

static bool builds(const ShaderFiles *files, ShaderPair pair, Variant variant) {
    GLuint program = build_either_way(files, pair, variant, &(EditsMade){0}, &(Error){0});
    glDeleteProgram(program);
    return program != 0;
}

// The compiler names the line that an experiment was put into. If the shader compiles without the
// experiment, the fault is in experiments.txt.
static void blame_experiment(const ShaderFiles *files, ShaderPair pair, Variant variant,
                             Error *error) {
    const Experiment *view = variant.view, *mistake = variant.mistake;
    const Experiment *culprit = NULL;
    variant.view = NULL;
    if (view && view->origin[0] && builds(files, pair, variant))
        culprit = view;
    variant.mistake = NULL;
    if (!culprit && mistake && mistake->origin[0] && builds(files, pair, variant))
        culprit = mistake;
    if (culprit)
        error_set(error, "%s: %s does not compile: %s", culprit->origin, culprit->name,
                  shader_first_complaint(error));
}

bool variant_build(const ShaderFiles *files, Variant variant, Programs *programs, EditsMade *made,
                   Error *error) {
    *made = (EditsMade){0};
    if (!has_view(variant) && !has_mistake(variant) && !variant.answer)
        return programs_load(files, programs, error);
    *programs = (Programs){0};
    for (int i = 0; i < MAX_PROGRAMS && files->pairs[i].vertex; i++) {
        ShaderPair pair = files->pairs[files->pairs[i].lit_only && has_view(variant) ? 0 : i];
        Variant wanted = variant;
        wanted.view = pair.depth_only ? NULL : variant.view;
        programs->ids[i] = build_either_way(files, pair, wanted, made, error);
        if (!programs->ids[i]) {
            blame_experiment(files, pair, wanted, error);
            programs_delete(programs);
            return false;
        }
    }
    if (!has_challenge(variant) || made->challenge || made->mistake) // a mistake may take its text
        return true;
    programs_delete(programs);
    return error_set(error, "%s: no fragment shader of the chapter has each `-` text exactly once",
                     path_join(files->folder.text, "challenge.txt").text);
}

const char *shader_first_complaint(Error *error) {
    char *last = error->text;
    for (char *rest = error->text, *line; (line = text_next_line(&rest));) {
        last = line;
        if (!strstr(line, "warning") && !strstr(line, "the shader fails after"))
            break;
    }
    const char *after_place = strstr(last, ": ");
    return after_place ? after_place + 2 : last;
}

Experiment view_of(const char *expression) {
    Experiment view = {0};
    text_append(view.expression, sizeof view.expression, "%s", expression);
    return view;
}
