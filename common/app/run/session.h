// Internal. One run of a chapter: what is chosen, and the programs that were built for it.
#pragma once

#include "app/run/options.h"
#include "app/run/progress.h"
#include "base/linkage.h"
#include "teach/grader/grader.h"
#include "teach/hud/hud.h"

BEGIN_C_DECLARATIONS

// Its parts point at each other, so it must not move.
typedef struct {
    Scene scene;
    Options options;
    Controls controls;
    bool has_window;
    ProgressReport progress;

    Experiments experiments;
    const char *view_names[MAX_EXPERIMENTS + 1], *mistake_names[MAX_EXPERIMENTS + 1];
    int view, mistake, shows_hud;
    Task exercise, challenge;

    ShaderSources sources;
    Watch watch;
    Programs programs;
    bool answer_is_unsafe; // it has a loop that never ends, or does not compile, so it is not drawn
    Experiment probe;      // what session_draw_expression drew last
    Programs probe_programs;

    Hud hud;
    bool wants_grading; // set it to have the answer read and graded again in the next frame
} Session;

// Fills in a zeroed session, and reads the chapter's text files. It needs no OpenGL.
bool session_start(Session *session, const Chapter *chapter, Error *error);

// The arguments, with all that is needed to read them.
CommandLine session_command_line(const Session *session, int argc, char **argv);

// Reads experiments.txt again. The view and the mistake stay chosen if they still exist.
bool session_load_experiments(Session *session, Error *error);

const Experiment *session_view(const Session *session);
const Experiment *session_mistake(const Session *session);

// Why the chosen mistake changes nothing. Empty if it does.
Error session_mistake_excuse(const Session *session);

// The learner's file that is being run, or NULL.
const char *session_answer(const Session *session);

// The grader of the challenge if one is being run or checked, and otherwise of the exercise.
Grader session_grader(Session *session);

// Builds the programs for the chosen view, mistake and answer. On failure the old ones stay.
bool session_rebuild(Session *session, bool raw, Error *error);
void session_delete_programs(Session *session);

bool session_draw(Session *session, const Target *target, float time, Frame *frame, Error *error);
void session_draw_hud(Session *session, const Target *target, const Frame *frame,
                      float display_scale);

// As app_draw_expression.
bool session_draw_expression(Session *session, const char *expression, const Frame *frame);

END_C_DECLARATIONS
