// Internal. What each part of the grader works with.
#pragma once

#include "app/run/scene.h"
#include "base/linkage.h"
#include "teach/grader/task.h"

BEGIN_C_DECLARATIONS

// It owns none of these.
typedef struct {
    const Task *task;
    Scene *scene;             // its camera is moved while grading, and put back
    const Controls *controls; // so are these
    const ShaderSources *sources;
    const Experiments *experiments;
} Grader;

// The same number as in common/shaders/tools/checks.glsl.
enum { LOOP_LIMIT = 10000 };

// If a pixel says that a loop had to be stopped, the loop's line. Otherwise 0.
static inline int endless_loop_line(const float pixel[4]) {
    return pixel[3] == -(float)LOOP_LIMIT ? (int)pixel[0] : 0;
}

// True if two numbers are within `tolerance`, or if neither is finite.
static inline bool numbers_agree(float a, float b, float tolerance) {
    return fabsf(a - b) <= tolerance || (!isfinite(a) && !isfinite(b));
}

END_C_DECLARATIONS
