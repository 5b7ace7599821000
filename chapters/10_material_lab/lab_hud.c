#include "lab_hud.h"

#include "app/hud/overlay.h"
#include "base/text.h"
#include "report_panel.h"
#include "settings.h"

#ifdef __EMSCRIPTEN__
#define DRAWS_ON_PICTURE false
#else
#define DRAWS_ON_PICTURE true
#endif

enum { PROBE_WIDTH = 192, PROBE_HEIGHT = 108, LABEL_SIZE = 80 };
enum { HANDLE_WIDTH = 4, HANDLE_HEIGHT = 30 };
#define LABELS_TOP 0.78f // as a share of the picture's height

static Target probe;
static char labels[SIDES][LABEL_SIZE];

// Draws the error again as numbers, at a size that is quick to read back.
static void count_wrong(const Frame *frame, float percent[SIDES]) {
    static float pixels[PROBE_HEIGHT * PROBE_WIDTH][4];
    if (!probe.framebuffer)
        target_create(&probe, PROBE_WIDTH, PROBE_HEIGHT, TARGET_FLOATS, &(Error){0});
    Frame small = *frame;
    small.width = PROBE_WIDTH;
    small.height = PROBE_HEIGHT;
    target_bind(&probe);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    app_draw_expression(app_expression("error"), &small);
    target_read_floats(&probe, pixels[0]);

    float covered[SIDES] = {0}, wrong[SIDES] = {0};
    for (int i = 0; i < PROBE_WIDTH * PROBE_HEIGHT; i++) {
        int side = (float)(i % PROBE_WIDTH) < settings.divider * PROBE_WIDTH ? LEFT : RIGHT;
        float texels_off = pixels[i][0], alpha = pixels[i][3];
        covered[side] += alpha;
        if (texels_off > 1)
            wrong[side]++;
    }
    for (int side = 0; side < SIDES; side++)
        percent[side] = 100 * wrong[side] / fmaxf(covered[side], 1);
}

static void write_labels(const Frame *frame) {
    float percent[SIDES] = {0};
    if (app_view("error"))
        count_wrong(frame, percent);
    for (int side = 0; side < SIDES; side++) {
        int technique = settings.techniques[side];
        const char *name = technique_names[technique];
        if (technique == GEOMETRY && !lab_shape_is_flat(settings.wanted.shape))
            name = "normal (geometry needs a flat shape)";
        snprintf(labels[side], LABEL_SIZE, "%s", name);
        if (technique == OCCLUSION && settings.wanted.silhouettes)
            text_append(labels[side], LABEL_SIZE, " + silhouettes");
        if (technique != FLAT && settings.wanted.distance_filter)
            text_append(labels[side], LABEL_SIZE, " + filtering");
        if (app_view("error"))
            text_append(labels[side], LABEL_SIZE, ": %.1f%% wrong", percent[side]);
    }
}

void lab_hud_draw(const Frame *frame, const Report *report) {
    write_labels(frame);
    if (!DRAWS_ON_PICTURE)
        return;
    vec2s size = overlay_size();
    float middle = settings.divider * size.x, top = LABELS_TOP * size.y;
    Finding invitation = {.message = "Drop maps, a folder or a model here to have them examined."};
    Report no_files = {.findings = &invitation, .count = 1};
    report_panel_draw(report->count ? report : &no_files, top - 3 * MARGIN, &settings.report_page);

    overlay_rectangle(middle - HANDLE_WIDTH / 2.0f, top - 2 * MARGIN, HANDLE_WIDTH, HANDLE_HEIGHT,
                      COLOR_ACCENT);
    float left_width = overlay_text(0, 0, size.x, 0, labels[LEFT]).x;
    overlay_label(middle - 2 * MARGIN - left_width, top, size.x, COLOR_TEXT, labels[LEFT]);
    overlay_label(middle + 2 * MARGIN, top, size.x, COLOR_TEXT, labels[RIGHT]);
}

const char *lab_hud_label(int side) {
    return labels[side];
}

void lab_hud_cleanup(void) {
    target_delete(&probe);
}
