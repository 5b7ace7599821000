// Internal. The text over the picture: controls, the view's legend, the mistake's diff, errors and
// verdicts. In the book the page shows all of these, and only the chapter's own plots are drawn
// here.
#pragma once

#include "gfx/target.h"
#include "teach/experiments.h"
#include "teach/hud/control_panel.h"
#include "teach/message.h"

// What lasts from frame to frame. Starts zeroed.
typedef struct {
    ControlPanel panel;
    double frame_ms;
    Error problem;  // why the last reload failed; empty if it did not
    Message notice; // the verdict on an answer, or other news
    bool notice_is_good;
} Hud;

typedef struct {
    bool visible; // if not, only a problem is drawn
    const Chapter *chapter;
    const Controls *controls;
    const Experiment *view, *mistake; // NULL for none
    const char *mistake_excuse;       // why the mistake changes nothing, or ""
} HudContent;

void hud_show(Hud *hud, const HudContent *content, const Target *target, const Frame *frame,
              float display_scale);
