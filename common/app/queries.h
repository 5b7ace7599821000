// Public. What the user has chosen, with keys or on the command line. app.h includes this.
#pragma once

#include "app/chapter.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// True while the mistake of this name is switched on.
bool app_mistake(const char *name);

// True while the view of this name is shown.
bool app_view(const char *name);

// True while the learner's answer to the challenge is being shown or graded.
bool app_in_challenge(void);

// True if the command line has `--set name=...`.
bool app_was_set(const char *name);

// The file that the command line gives for one of the MAP_ bits, or NULL.
const char *app_map_file(int map);

// The expression of a view or a probe in experiments.txt, or NULL. It lasts until the next frame.
const char *app_expression(const char *name);

// Calls the chapter's draw again, into whatever is bound, with a GLSL expression as the colour.
// False if it does not compile.
bool app_draw_expression(const char *expression, const Frame *frame);

// False if an output would write over this file, which is one of the user's.
bool app_check_input(const char *path, Error *error);

// Shows how far a slow job has come, once half a second has passed without a picture.
void app_progress(const char *job, float done);

END_C_DECLARATIONS
