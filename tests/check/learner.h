// Whole renderers in three manners, whose shaders a test edits to put a fault in.
#pragma once

#include "gfx/gl.h"

#include <stdbool.h>

typedef enum {
    TANGENT_SPACE, // light in tangent space, a bitangent attribute, depths, detached shaders
    WORLD_SPACE,   // light in world space, a tangent with a w, heights, tone mapping
    VIEW_SPACE,    // light in view space, tiled UVs, one sample of parallax
} Manner;

// Its fields after the first are all zero in a right program.
typedef struct {
    Manner manner;
    const char *edits[6]; // pairs of a text, which must be in one of the shaders, and its new text
    bool is_stretched, is_mirrored, green_is_down, v_runs_down, heights_are_inverted;
} Learner;

// Each is five vec4s: position, normal, UV, tangent and bitangent. They run from pole to pole.
enum { LEARNER_VERTICES = 8 * 16 * 6 };

// Leaves everything bound for a draw of a sphere. The program is never deleted, since a message
// that names it is printed only once.
GLuint learner_set_up(Learner learner);

// The same for a program that has been linked already.
void learner_use(GLuint program, Learner learner);
