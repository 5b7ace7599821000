// Internal. A chapter's shaders with something changed. Views, mistakes and answers are all one
// mechanism: change the text, and compile it again.
#pragma once

#include "app/shaders/programs.h"
#include "teach/experiments.h"
#include "teach/loop_guard.h"
#include "teach/snapshot.h"

// Every part is optional.
typedef struct {
    const Experiment *view, *mistake;
    bool raw; // a heat-map view gives its number instead of a colour

    // A learner's file. It stands in for the technique file that it `replaces`. If that is NULL
    // it answers a challenge: it goes in front of the fragment shader, where `edits` call it.
    const char *answer, *replaces;
    const Edits *edits;
    LoopList *loops;    // is told where the loops are
    Snapshot *snapshot; // files are read through it
} Variant;

// Which of a variant's edits have found their text, in any of the pairs.
typedef struct {
    bool mistake, challenge;
} EditsMade;

// Builds all of the chapter's shader pairs, or none. It is no failure if the mistake's text is
// gone.
bool variant_build(const ShaderFiles *files, Variant variant, Programs *programs, EditsMade *made,
                   Error *error);

// The text of one pair, with all of the variant but its view. `stages` starts zeroed, and the
// caller frees both texts whatever happens.
bool variant_expand(const ShaderFiles *files, ShaderPair pair, Variant variant,
                    ShaderText stages[2], EditsMade *made, Error *error);

// Cuts a compile error down to what its first complaint says, without the place.
const char *shader_first_complaint(Error *error);

// A view of any GLSL expression.
Experiment view_of(const char *expression);
