// Internal. What a chapter does without a window: --screenshot, --bench and grading.
#pragma once

#include "teach/run/session.h"

bool offscreen_work(Session *session, Error *error);
