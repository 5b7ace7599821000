// Public. Plots the height profile, the ray and its samples for the pixel under the cursor. The
// numbers come from the chapter's real shader, so mistakes and answers to exercises show in it too.
// main() must have `uv`, `ray` and `depth`.
#pragma once

#include "app/app.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// For a Chapter's draw_hud. It draws cones too if experiments.txt has a probe named cone_rise.
void inset_draw(const Frame *frame);

END_C_DECLARATIONS
