// Internal. Makes every loop end in a shader that holds a learner's file, since one that does not
// would hang the driver. common/shaders/tools/checks.glsl is the other half.
#pragma once

#include "base/shader_text.h"

// The limit is on all turns of all loops for one pixel, and checks.glsl has the same number. It
// stays under 65,535, where Mesa's software renderer leaves a loop without a word.
enum { LOOP_LIMIT = 50000, MAX_LOOPS = 256 };

// Where the guarded loops are, each as "file:line". Starts zeroed.
typedef struct {
    Path places[MAX_LOOPS];
    int count;
} LoopList;

// Has each loop ask loop_must_stop first. Lines keep their numbers. `loops` may be NULL.
bool loop_guard_add(ShaderText *shader, const char *answer, LoopList *loops, Error *error);

// If a pixel says that a loop had to be stopped, that loop's place. Otherwise NULL.
const char *loop_guard_stopped(const LoopList *loops, const float pixel[4]);
