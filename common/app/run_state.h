// Internal. The data behind queries.h. The course's tools fill it in. Left as it starts, it says
// that the user has chosen nothing.
#pragma once

#include "app/chapter.h"
#include "app/hud/progress.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

enum { MAX_CHOICE_NAMES = 32 };

typedef struct {
    const char *names[MAX_CHOICE_NAMES + 1]; // ends with NULL
    int chosen;
} NamedChoice;

typedef struct {
    const char *name, *glsl;
} NamedExpression;

// It owns none of its strings.
typedef struct {
    NamedChoice view, mistake;
    NamedExpression expressions[2 * MAX_CHOICE_NAMES]; // of the views, and then of the probes
    int expression_count;
    bool in_challenge;

    const char *set_controls[MAX_CONTROLS]; // the names of those that --set has changed
    int set_count;
    const char *albedo, *normal, *height_map; // the user's files, or NULL
    const char *screenshot;                   // the file that will be written, or NULL

    ProgressReport progress;

    // Gives the chapter's programs with an expression as their colour. NULL if they do not compile.
    const GLuint *(*programs_for)(const char *expression);
    void (*draw)(const Frame *frame); // the chapter's
} RunState;

// A chapter's callbacks take no context, so there is one for the whole program.
extern RunState app_run_state;

END_C_DECLARATIONS
