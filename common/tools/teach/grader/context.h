// Internal. What each part of the grader works with.
#pragma once

#include "app/frame/scene.h"
#include "teach/grader/task.h"

typedef struct Shots Shots;

// It owns none of these.
typedef struct {
    const Task *task;
    Scene *scene;             // its camera is moved while grading, and put back
    const Controls *controls; // so are these
    const ShaderFiles *files;
    const Experiments *experiments;
    Shots *expected; // NULL, or room to keep the chapter's own pictures for the next answer
} Grader;

// True if two numbers are within `tolerance`, or if neither is finite.
static inline bool numbers_agree(float a, float b, float tolerance) {
    return fabsf(a - b) <= tolerance || (!isfinite(a) && !isfinite(b));
}
