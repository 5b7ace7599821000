// Internal. The tools in a window: reloading and grading on save, the HUD, F12 and dropped files.
#pragma once

#include "app/frame/loop.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Grades any answer, builds the programs, and gives the hooks for the frame loop.
bool interactive_start(LoopHooks *hooks, Error *error);

END_C_DECLARATIONS
