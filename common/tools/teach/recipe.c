#include "teach/recipe.h"

#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { VERTEX, FRAGMENT, STAGES };

typedef bool ShowView(const Experiment *view, bool raw, ShaderText *fragment);

Path shader_sources_find(const ShaderSources *sources, const char *name) {
    Path found = data_find(sources->folder.text, name);
    return found.text[0] ? found : path_join(sources->folder.text, name);
}

static bool has_view(Recipe recipe) {
    return recipe.view && recipe.view->expression[0];
}

static const char *learners_file(Recipe recipe) {
    return recipe.challenge ? recipe.challenge : recipe.answer;
}

static bool add_tool(ShaderText *text, const char *name, Error *error) {
    return shader_text_add_file(text, data_path(name).text, error);
}

static bool expand_stage(int stage, const char *path, Recipe recipe, ShaderText *text,
                         Error *error) {
    if (!shader_text_begin(text, GLSL_VERSION, error))
        return false;
    if (stage == FRAGMENT && has_view(recipe) &&
        !add_tool(text, "common/shaders/views.glsl", error))
        return false;
    bool needs_checks = has_view(recipe) || learners_file(recipe);
    if (needs_checks && !add_tool(text, "common/shaders/tools/checks.glsl", error))
        return false;
    if (stage == FRAGMENT && recipe.challenge &&
        !shader_text_add_file(text, recipe.challenge, error))
        return false;
    return shader_text_add_file(text, path, error);
}

// Each edit goes to its last match, which is in the chapter's shader and not in the learner's file.
static void use_challenge(const Experiment *edits, ShaderText *fragment) {
    for (int i = 0; i < edits->edit_count; i++) {
        const Edit *edit = &edits->edits[i];
        const char *last = NULL;
        for (const char *at = fragment->text; (at = strstr(at, edit->before)); at++)
            last = at;
        if (last)
            shader_text_replace(fragment, last, strlen(edit->before), edit->after);
    }
}

bool recipe_expand(const ShaderSources *sources, ShaderPair pair, Recipe recipe,
                   ShaderText stages[2], bool *mistake_applies, Error *error) {
    Path technique = recipe.answer ? shader_sources_find(sources, sources->technique) : (Path){0};
    const char *names[STAGES] = {pair.vertex, pair.fragment};
    for (int stage = 0; stage < STAGES; stage++) {
        ShaderText *text = &stages[stage];
        text->replaced = technique.text;
        text->replacement = recipe.answer;
        text->guarded = learners_file(recipe);
        text->watch = sources->watch;
        Path path = shader_sources_find(sources, names[stage]);
        bool ok = expand_stage(stage, path.text, recipe, text, error);
        text->replaced = text->replacement = NULL; // `technique` ends with this function
        if (!ok)
            return false;
    }
    if (recipe.mistake)
        *mistake_applies |= experiment_make_mistake(recipe.mistake, stages);
    if (recipe.challenge && recipe.challenge_edits)
        use_challenge(recipe.challenge_edits, &stages[FRAGMENT]);
    return true;
}

// A brace left open or a function renamed is reported in some later file. Point at the answer.
static void blame_answer(const ShaderText *fragment, const char *answer, Error *error) {
    if (text_starts_with(error->text, answer))
        return;
    int last_line = 1;
    for (int i = 0; i + 1 < fragment->run_count; i++) {
        const LineRun *run = &fragment->runs[i];
        if (strcmp(fragment->files[run->file].text, answer) == 0)
            last_line = run->file_line + run[1].first_line - run->first_line - 1;
    }
    error_set(error,
              "%s:%d: the shader fails after this file. Is a brace or semicolon missing, or a "
              "function renamed?\n%s",
              answer, last_line > 0 ? last_line : 1, error->text);
}

static GLuint build_pair(const ShaderSources *sources, ShaderPair pair, Recipe recipe,
                         ShowView *show_view, bool *mistake_applies, Error *error) {
    ShaderText stages[STAGES] = {0};
    bool ok = recipe_expand(sources, pair, recipe, stages, mistake_applies, error);
    if (ok && has_view(recipe) && !show_view(recipe.view, recipe.raw, &stages[FRAGMENT]))
        ok = error_set(error, "%s: a view needs a main() that writes frag_color",
                       stages[FRAGMENT].main_file.text);
    GLuint program = ok ? shader_link(stages, error) : 0;
    if (ok && !program && learners_file(recipe))
        blame_answer(&stages[FRAGMENT], learners_file(recipe), error);
    free(stages[VERTEX].text);
    free(stages[FRAGMENT].text);
    return program;
}

bool recipe_build(const ShaderSources *sources, Recipe recipe, Programs *programs, Error *error) {
    *programs = (Programs){0};
    bool *applies = &programs->mistake_applies;
    for (int i = 0; i < MAX_PROGRAMS && sources->pairs[i].vertex; i++) {
        bool gives_way = recipe.first_pair_only || (sources->pairs[i].lit_only && has_view(recipe));
        ShaderPair pair = sources->pairs[gives_way ? 0 : i];
        GLuint program = build_pair(sources, pair, recipe, experiment_show_view, applies, error);
        if (!program && has_view(recipe)) // it may name a variable of an inner block
            program =
                build_pair(sources, pair, recipe, experiment_show_inner_view, applies, &(Error){0});
        if (!program) {
            programs_delete(programs);
            return false;
        }
        programs->ids[i] = program;
        *error = (Error){0};
    }
    return true;
}

void programs_delete(Programs *programs) {
    for (int i = 0; i < MAX_PROGRAMS; i++)
        glDeleteProgram(programs->ids[i]);
    *programs = (Programs){0};
}

Experiment view_of(const char *expression) {
    Experiment view = {0};
    text_append(view.expression, sizeof view.expression, "%s", expression);
    return view;
}
