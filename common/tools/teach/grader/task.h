// Internal. What an answer is graded on: a chapter's exercise.txt or challenge.txt. docs/grading.md
// has the format.
#pragma once

#include "teach/variant.h"

enum { CAMERAS = 4, MAX_CALLS = 48, MAX_SLIPS = 48, MAX_TASK_MAPS = 8, TASK_TEXT_SIZE = 32768 };

// A texture for calls to read, whose texels are a GLSL expression of `uv`.
typedef struct {
    const char *name, *texel;
    int width, height;
} TaskMap;

// One use of a learner's function. `made` and `expected` are GLSL expressions.
typedef struct {
    const char *label; // starts with the function's name
    const char *made, *expected;
    bool is_lower_bound; // anything above `expected` is right
    bool is_preference;  // a miss gets a remark, and still passes
    float tolerance;
    const char *why;               // NULL, or a sentence to add to a miss
    const char *sweep, *from, *to; // NULL, or a variable and the range that it runs over
} Call;

// A known way for one call to go wrong.
typedef struct {
    const char *name, *summary;
    int call;
    const char *gives;   // NULL, or the wrong result as a GLSL expression
    bool is_lower_bound; // anything above `gives` fits
} Slip;

// Starts zeroed. Its strings point into `text`, so it must not move.
typedef struct {
    bool exists;
    const char *replaces; // the technique file; NULL for a challenge
    Path starter;
    Edits edits; // put a challenge's answer to work in the chapter's shader

    // The picture that is compared with the chapter's own, if `graded` is not NULL.
    const char *quantity, *graded; // in words, and as an expression at the end of main()
    float tolerance;
    const char *settings[CAMERAS]; // NULL or "name=value" for each camera
    bool flat_heights;             // the height map is read without its mipmaps

    TaskMap maps[MAX_TASK_MAPS];
    Call calls[MAX_CALLS];
    Slip slips[MAX_SLIPS];
    int map_count, call_count, slip_count;
    char text[TASK_TEXT_SIZE];
} Task;

// If there is no such file, the task does not exist, and that is no failure. Errors read
// `file:line: cause`.
bool task_load(const char *path, Task *task, Error *error);

// The chapter's shaders with that file as the answer to the task. With NULL, as they are.
Variant task_variant(const Task *task, const char *answer);

// True if both calls are to one function.
bool calls_share_function(const Call *first, const Call *second);
