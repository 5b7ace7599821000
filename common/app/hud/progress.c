#include "app/hud/progress.h"

#include "app/hud/overlay.h"
#include "app/window/window.h"
#include "base/platform.h"
#include "base/text.h"

#include <string.h>

// In seconds.
#define QUIET_AT_FIRST 0.5
#define SCREEN_INTERVAL 0.25
#define PIPE_QUIET_AT_FIRST 2.0 // a log has no use for news of an ordinary start
#define PIPE_INTERVAL 10.0

enum { LINE_WIDTH = 40 };

static void draw_bar(const char *job, float done) {
    WindowSize window = window_size();
    if (window.width == 0 || window.height == 0)
        return;
    Target target = {.width = window.width, .height = window.height};
    overlay_begin(&target, window.display_scale);
    vec2s size = overlay_size();
    overlay_rectangle(0, 0, size.x, size.y, COLOR_PANEL | 255);
    overlay_text(size.x / 4, size.y / 2 - 2 * LINE_HEIGHT, size.x / 2, COLOR_TEXT, job);
    overlay_rectangle(size.x / 4, size.y / 2, size.x / 2, 4, COLOR_DIM);
    overlay_rectangle(size.x / 4, size.y / 2, size.x / 2 * done, 4, COLOR_ACCENT);
    overlay_end();
    window_present();
}

static void print_line(ProgressReport *report, const char *job, float done, double now) {
    bool is_terminal = platform_is_terminal(stderr);
    if (!is_terminal && (report->spares_pipes || now - report->busy_since < PIPE_QUIET_AT_FIRST))
        return;
    bool is_new = !strstr(report->jobs_named, job);
    if (!is_new && now - report->said < (is_terminal ? SCREEN_INTERVAL : PIPE_INTERVAL))
        return;
    if (is_new)
        text_append(report->jobs_named, sizeof report->jobs_named, "%s\n", job);
    report->said = now;
    report->line_is_open = is_terminal;
    char line[128];
    snprintf(line, sizeof line, "%s: %.0f%%", job, 100 * done);
    if (is_terminal)
        fprintf(stderr, "%-*s\r", LINE_WIDTH, line);
    else
        fprintf(stderr, "%s\n", line);
}

void progress_show(ProgressReport *report, const char *job, float done) {
    double now = platform_seconds();
    if (report->busy_since == 0)
        report->busy_since = now;
    if (now - report->busy_since < QUIET_AT_FIRST)
        return;
    print_line(report, job, done, now);
    if (report->has_window && now - report->drawn >= SCREEN_INTERVAL) {
        report->drawn = now;
        window_stay_responsive();
        draw_bar(job, done);
    }
}

void progress_finish(ProgressReport *report) {
    if (report->line_is_open)
        fprintf(stderr, "%*s\r", LINE_WIDTH, "");
    *report =
        (ProgressReport){.has_window = report->has_window, .spares_pipes = report->spares_pipes};
}
