// The lab's part of the HUD.
#pragma once

#include "app/app.h"
#include "asset/doctor/report.h"

// The divider's handle, each side's label and the doctor's report. In the error view a label has
// the side's share of wrong pixels. In a browser the labels are worked out, and the page shows
// them.
void lab_hud_draw(const Frame *frame, const Report *report);

// As last drawn. It lasts until the next frame.
const char *lab_hud_label(int side);

void lab_hud_cleanup(void);
