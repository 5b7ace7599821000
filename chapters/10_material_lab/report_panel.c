#include "report_panel.h"

#include "app/hud/overlay.h"
#include "base/text.h"
#include "settings.h"

#include <string.h>

enum { WIDTH = 210, TOP = 2 * MARGIN };

typedef struct {
    int pages;
    float height; // of the page that was asked for
} Layout;

static bool has_controls(const Fix *fix) {
    return !corrections_include((Corrections){0}, fix->corrections) || fix->height_scale > 0 ||
           fix->our_tangents;
}

static bool is_in_effect(const Fix *fix) {
    const float half_a_key_press = 0.003f;
    float height_scale = fminf(fix->height_scale, MAPS_MAX_HEIGHT_SCALE);
    return has_controls(fix) &&
           corrections_include(settings.wanted.corrections, fix->corrections) &&
           (!fix->our_tangents || settings.wanted.our_tangents) &&
           (height_scale == 0 || fabsf(height_scale - settings.height_scale) <= half_a_key_press);
}

static uint32_t color_of(const Finding *finding) {
    if (is_in_effect(&finding->fix) || is_in_effect(&finding->other_fix))
        return COLOR_GOOD;
    bool calls_for_something = finding->severity >= SEVERITY_WARNING || has_controls(&finding->fix);
    return calls_for_something ? COLOR_ACCENT : COLOR_DIM;
}

// Breaks the report into pages, and draws one of them if `draws` is set.
static Layout lay_out(const Report *report, float room, int wanted_page, bool draws) {
    float left = overlay_size().x - WIDTH - 2 * MARGIN, y = 0;
    Layout layout = {.pages = 1};
    for (int i = 0; i < report->count; i++) {
        FindingText text = finding_text(&report->findings[i]);
        for (char *rest = text.text, *line; (line = text_next_line(&rest));) {
            float height = overlay_text(0, 0, WIDTH, 0, line).y;
            if (y > 0 && y + height > room) {
                layout.pages++;
                y = 0;
            }
            if (layout.pages == wanted_page) {
                if (draws)
                    overlay_text(left, TOP + y, WIDTH, color_of(&report->findings[i]), line);
                layout.height = y + height;
            }
            y += height;
        }
    }
    return layout;
}

void report_panel_draw(const Report *report, float bottom, int *page) {
    float room = bottom - TOP - LINE_HEIGHT; // the last line is kept for the page's number
    int pages = lay_out(report, room, *page, false).pages;
    if (*page > pages)
        *page = pages;
    float height = lay_out(report, room, *page, false).height;
    float footer = pages > 1 ? LINE_HEIGHT : 0;
    float left = overlay_size().x - WIDTH - 2 * MARGIN;
    overlay_rectangle(left - MARGIN, MARGIN, WIDTH + 2 * MARGIN, height + footer + 2 * MARGIN,
                      COLOR_PANEL);
    lay_out(report, room, *page, true);
    if (pages > 1) {
        char text[64];
        snprintf(text, sizeof text, "page %d of %d", *page, pages);
        overlay_text(left, TOP + height, WIDTH, COLOR_COOL, text);
    }
}
