// The doctor's report in the window, a page at a time.
#pragma once

#include "asset/doctor/report.h"

// Draws at the top right, down to `bottom` in HUD units. A finding stands out until the controls
// are as one of its fixes says. *page counts from 1, and is kept within the report.
void report_panel_draw(const Report *report, float bottom, int *page);
