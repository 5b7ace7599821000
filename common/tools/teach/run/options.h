// Internal. The command line that every chapter shares. docs/command-line.md is its manual.
#pragma once

#include "app/chapter.h"

enum { MAX_JOBS = 4 };

typedef struct {
    int argc;
    char **argv; // they must last as long as the options
    const Chapter *chapter;
    const Controls *controls;
    bool has_exercise, has_challenge;
} CommandLine;

// Starts zeroed, and owns nothing: its strings are the command line's.
typedef struct {
    int argc;      // how far the command line has been read
    bool has_more; // reading stopped at a --then

    // These last, until a later part of the command line changes them.
    int width, height;
    float time;
    const char *exercise, *challenge;

    // These are the work of one part.
    const char *screenshot, *check, *check_challenge;
    Path check_picture; // where --check saves its picture
    int bench_frames;
    bool (*jobs[MAX_JOBS])(Error *error);
    int job_count;
    bool answered; // --help, --version or --controls has been printed
} Options;

// Reads the next part of the command line: up to a --then, or to the end. Carries out each --set,
// and puts the maps in app_run_state.
bool options_read(const CommandLine *line, Options *options, Error *error);

// The file that --check or --check-challenge names, or NULL.
const char *options_grade(const Options *options);
