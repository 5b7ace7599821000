#include "report_panel.h"

#include "app/hud/overlay.h"
#include "asset/doctor/findings.h"

#include <string.h>

enum { WIDTH = 210, TOP = 2 * MARGIN, LINE_SIZE = 2048 };

typedef struct {
    int pages;
    float height; // of the page that was asked for
} Layout;

static uint32_t color_of(FindingState state) {
    if (state == FINDING_CURED)
        return COLOR_GOOD;
    return state == FINDING_OPEN ? COLOR_ACCENT : COLOR_DIM;
}

// Breaks the report into pages, and draws one of them if `draws` is set.
static Layout lay_out(const char *report, const Control *controls, float room, int wanted_page,
                      bool draws) {
    float left = overlay_size().x - WIDTH - 2 * MARGIN, y = 0;
    Layout layout = {.pages = 1};
    FindingState state = FINDING_PLAIN;
    for (const char *start = report; *start;) {
        char line[LINE_SIZE];
        size_t length = strcspn(start, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, start);
        float height = overlay_text(0, 0, WIDTH, 0, line).y;
        if (y > 0 && y + height > room) {
            layout.pages++;
            y = 0;
        }
        if (line[0] != ' ') // an indented line belongs to the finding above it
            state = finding_state(start, controls);
        if (layout.pages == wanted_page) {
            if (draws)
                overlay_text(left, TOP + y, WIDTH, color_of(state), line);
            layout.height = y + height;
        }
        y += height;
        start += length + (start[length] == '\n');
    }
    return layout;
}

void report_panel_draw(const char *report, const Control *controls, float bottom, int *page) {
    float room = bottom - TOP - LINE_HEIGHT; // the last line is kept for the page's number
    int pages = lay_out(report, controls, room, *page, false).pages;
    if (*page > pages)
        *page = pages;
    float height = lay_out(report, controls, room, *page, false).height;
    float footer = pages > 1 ? LINE_HEIGHT : 0;
    float left = overlay_size().x - WIDTH - 2 * MARGIN;
    overlay_rectangle(left - MARGIN, MARGIN, WIDTH + 2 * MARGIN, height + footer + 2 * MARGIN,
                      COLOR_PANEL);
    lay_out(report, controls, room, *page, true);
    if (pages > 1) {
        char text[64];
        snprintf(text, sizeof text, "page %d of %d", *page, pages);
        overlay_text(left, TOP + height, WIDTH, COLOR_COOL, text);
    }
}
