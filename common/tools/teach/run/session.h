// Internal. What the tools know about one run of a chapter, and the programs that they build for
// it.
#pragma once

#include "app/run_state.h"
#include "teach/grader/grader.h"
#include "teach/hud/hud.h"
#include "teach/run/options.h"

// Its parts point at each other, so it must not move.
typedef struct {
    Scene *scene; // these three are app.c's
    Controls *controls;
    Programs *programs;

    CommandLine command_line;
    Options options;

    Experiments experiments;
    int shows_hud;
    Task exercise, challenge;

    ShaderFiles files;
    Watch watch;
    EditsMade edits_made;
    Experiment probe; // what app_draw_expression drew last
    Programs probe_programs;

    // An answer is unsafe if it does not compile, or has a loop that had to be stopped. The last
    // safe one is then drawn in its place or, if there has been none, the starter.
    bool answer_is_unsafe;
    Snapshot last_safe;

    Shots *expected_shots; // kept from answer to answer while there is no window, and so no reload

    Hud hud;
    bool wants_grading; // set it to have the answer read and graded again in the next frame
} Session;

// A chapter's callbacks take no context, so there is one session for the whole program.
Session *running_session(void);

// Reads the chapter's text files, and fills in the controls. It needs no OpenGL.
bool session_start(Session *session, Scene *scene, Controls *controls, Programs *programs,
                   Error *error);

// Reads experiments.txt again. The view and the mistake stay chosen if they still exist.
bool session_load_experiments(Session *session, Error *error);

const Experiment *session_view(const Session *session);
const Experiment *session_mistake(const Session *session);

// Why the chosen mistake changes nothing. Empty if it does.
Message session_mistake_excuse(const Session *session);

// Call it whenever the options have changed, so that the chapter's queries know of them.
void session_share_options(const Session *session);

// The learner's file that is being run, or NULL.
const char *session_answer(const Session *session);

// The grader of the challenge if one is being run or checked, and otherwise of the exercise.
Grader session_grader(Session *session);

// Builds the programs for the chosen view, mistake and answer. On failure the old ones stay.
bool session_rebuild(Session *session, bool raw, Error *error);

void session_draw_hud(Session *session, const Target *target, const Frame *frame,
                      float display_scale);
