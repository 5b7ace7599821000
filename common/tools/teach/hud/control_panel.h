// Internal. The table of controls as sliders and choices, in the window's top left corner.
#pragma once

#include "app/chapter.h"

// Starts zeroed, but for `row_count`.
typedef struct {
    int row_count; // so many of the controls are shown, from the first
    bool is_shown;
    float rows_top;      // as last drawn, in HUD units
    bool has_drag;       // the drag that is going on began on the panel
    const Control *held; // the slider that it moves, or NULL
} ControlPanel;

// Between overlay_begin and overlay_end. A `frame_ms` of 0 is not shown. Returns the panel's
// bottom right corner.
vec2s control_panel_draw(ControlPanel *panel, const Chapter *chapter, const Controls *controls,
                         double frame_ms);

// Acts on clicks and drags. True if the left button belongs to the panel in this frame.
// `window_units` is the window's size in the units of the cursor.
bool control_panel_use(ControlPanel *panel, const Controls *controls, const Input *input,
                       vec2s window_units);
