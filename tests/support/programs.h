// Runs the chapters as a learner would, through the shell. build/bin is on the PATH.
#pragma once

#include "support/files.h"
#include "teach/experiments.h"

// The names of the chapters' folders, in order. The list ends with NULL.
const char *const *all_chapters(void);

// The same, or only those that the variable COURSE_CHAPTERS names, as in "7 12". The test fails if
// it names anything else.
const char *const *chosen_chapters(void);

// True if a word of `list` is the chapter's number or name.
bool names_chapter(const char *list, const char *chapter);

// The first word of `list` that is no chapter's number or name, or NULL.
const char *unknown_chapter(const char *list);

Path chapter_file(const char *chapter, const char *name);

// The file that the chapter's exercise stands in for. Empty if it has no exercise.
Path chapter_technique(const char *chapter);

// A right answer to the chapter's challenge (".glsl"), or edits that make it wrong (".txt").
Path challenge_answer(const char *chapter, const char *ending);

// Lasts until the next call.
const Experiments *chapter_experiments(const char *chapter);

// Fails the test unless the command exits with `status`. Returns all that it printed, which lasts
// until the next call.
PRINTF_LIKE(2) const char *run(int status, const char *format, ...);

// Runs a chapter with --screenshot. The caller frees the pixels.
PRINTF_LIKE(1) Image shoot(const char *format, ...);

// The same as raw floats, always at this size. Rows run from the bottom up.
enum { SHOT_WIDTH = 240, SHOT_HEIGHT = 150, SHOT_PIXELS = SHOT_WIDTH * SHOT_HEIGHT };
typedef vec3s Shot[SHOT_PIXELS];
PRINTF_LIKE(2) void shoot_floats(Shot shot, const char *format, ...);

// The share of pixels in which some channel differs by more than `levels` of 255.
double changed_share(Image first, Image second, int levels);

// The same for two commands.
double commands_differ(const char *first, const char *second, int levels);

// Makes a mistake's edits in a copy of a file. False unless the file holds the text of all of them.
bool copy_with_mistake(const char *from, const char *to, const Experiment *mistake);

// Writes a small height map that chapters load quickly, and returns the flag that gives it.
const char *small_maps(void);

// The chapter's name with that flag, and any other that spares it work. It lasts until the next
// call.
const char *quick_version(const char *chapter);
