// Internal. Loads a chapter's shaders. Views, mistakes and answers are all one mechanism: change
// the text, and compile it again. With an empty recipe this is gfx/shader.h's shader_load for each
// pair.
#pragma once

#include "app/chapter.h"
#include "base/linkage.h"
#include "teach/experiments.h"

BEGIN_C_DECLARATIONS

// Where a chapter's shaders come from.
typedef struct {
    Path folder;
    const ShaderPair *pairs;
    const char *technique; // the file that an answer stands in for, or NULL
    Watch *watch;          // is told of each file that is read
} ShaderSources;

// Every part is optional.
typedef struct {
    const Experiment *view, *mistake;
    const char *answer;                // a file to use in place of the technique file
    bool raw;                          // a heat-map view gives its number instead of a colour
    bool first_pair_only;              // it stands in for the others
    const char *challenge;             // a file to put in front of the fragment shader
    const Experiment *challenge_edits; // which put its functions to work
} Recipe;

// Owns its programs: release them with programs_delete.
typedef struct {
    GLuint ids[MAX_PROGRAMS];
    bool mistake_applies; // false if the text that it edits is gone
} Programs;

// Builds all of the chapter's shader pairs, or none.
bool recipe_build(const ShaderSources *sources, Recipe recipe, Programs *programs, Error *error);
void programs_delete(Programs *programs);

// The text of one pair, with all of the recipe but its view. `stages` starts zeroed, and the
// caller frees both texts whatever happens.
bool recipe_expand(const ShaderSources *sources, ShaderPair pair, Recipe recipe,
                   ShaderText stages[2], bool *mistake_applies, Error *error);

// A shader file in the chapter's folder, or else in the course's.
Path shader_sources_find(const ShaderSources *sources, const char *name);

// A view of any GLSL expression.
Experiment view_of(const char *expression);

END_C_DECLARATIONS
