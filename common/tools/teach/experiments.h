// Internal. Views and mistakes: small edits that are made to a shader's text before it is compiled.
// docs/experiments.md describes the file that lists them.
#pragma once

#include "app/run_state.h"
#include "teach/edits.h"

enum { MAX_EXPERIMENTS = MAX_CHOICE_NAMES, NAME_SIZE = 48 };

typedef struct {
    char name[NAME_SIZE];
    char summary[LINE_SIZE];
    char origin[PATH_SIZE];     // "file:line" of its heading
    char expression[LINE_SIZE]; // a view: what replaces the final colour
    float heat_max;             // a view of one number: the top of its heat map, else 0
    Edits edits;                // a mistake
    bool in_c;                  // the edits are only for show: main.c makes this mistake
    char except[LINE_SIZE];     // "control=value": a mode in which the mistake has no effect
} Experiment;

// Item 0 changes nothing: it is the view `lit`, or the mistake `none`.
typedef struct {
    Experiment items[MAX_EXPERIMENTS];
    int count;
} ExperimentList;

// Owns no memory.
typedef struct {
    ExperimentList views, mistakes;
    ExperimentList slips;  // mistakes that only the grader knows
    ExperimentList probes; // views that only the HUD reads
} Experiments;

// With a NULL path there is only `lit` and `none`. Errors read `file:line: cause`.
bool experiments_load(const char *path, Experiments *experiments, Watch *watch, Error *error);

// The index of a name, or -1.
int experiment_find(const ExperimentList *list, const char *name);

// Ends main() with a statement that shows a view's expression: as its raw value, or for the eye.
// The shader must start with common/shaders/views.glsl. False if there is no place for it.
bool experiment_show_view(const Experiment *view, bool raw, ShaderText *fragment);

// The same for a variable that is gone by the end of main(): the statement follows the shader's
// last use of frag_color.
bool experiment_show_inner_view(const Experiment *view, bool raw, ShaderText *fragment);

// Has each textureLod after views.glsl add to debug_fetches. Both of the above do this.
bool experiment_count_fetches(ShaderText *fragment);
