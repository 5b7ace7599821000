// Internal. What a chapter does without a window: --screenshot, --bench and grading.
#pragma once

#include "base/linkage.h"
#include "teach/run/session.h"

BEGIN_C_DECLARATIONS

bool offscreen_work(Session *session, Error *error);

END_C_DECLARATIONS
