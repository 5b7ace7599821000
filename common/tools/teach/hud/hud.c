#include "teach/hud/hud.h"

#include "app/hud/overlay.h"

enum { LEFT = 2 * MARGIN, BAR_WIDTH = 128 };
enum { USUAL_NOTES_HEIGHT = 10 * LINE_HEIGHT, NARROWEST_NOTES = 190 };

#ifdef __EMSCRIPTEN__
#define SHOWS_TEXT false
#else
#define SHOWS_TEXT true
#endif

// Notes are stacked upward from the bottom of the window. This is the room for the next one.
typedef struct {
    float left, bottom, width;
} Notes;

static void note(Notes *notes, uint32_t color, const char *text) {
    float top = fmaxf(notes->bottom - overlay_text(0, 0, notes->width, 0, text).y, LEFT);
    overlay_label(notes->left, top, notes->width, color, text);
    notes->bottom = top - 2 * MARGIN;
}

// Under a tall panel there is no room, so the notes go beside it if the window is wide enough.
static void keep_clear_of_panel(Notes *notes, vec2s panel_corner) {
    float room_below = notes->bottom - panel_corner.y;
    float left = panel_corner.x + 2 * MARGIN;
    float room_beside = overlay_size().x - left - 2 * MARGIN;
    if (room_below < USUAL_NOTES_HEIGHT && room_beside > NARROWEST_NOTES) {
        notes->left = left;
        notes->width = fminf(notes->width, room_beside);
    }
}

// The same ramp as debug_heat in common/shaders/views.glsl.
static uint32_t heat_color(float t) {
    float red = glm_clamp_zo(2.2f * t), green = t * t,
          blue = 0.15f + 0.5f * sinf(2 * GLM_PIf * t) * (t < 0.5f) + 0.5f * powf(t, 8);
    return (uint32_t)(255 * red) << 24 | (uint32_t)(255 * green) << 16 |
           (uint32_t)(255 * blue) << 8 | 255;
}

static void note_heat_legend(Notes *notes, float maximum) {
    float left = notes->left, top = notes->bottom - LINE_HEIGHT;
    overlay_rectangle(left - MARGIN, top - MARGIN, BAR_WIDTH + 55, LINE_HEIGHT + 2 * MARGIN,
                      COLOR_PANEL);
    for (int i = 0; i < BAR_WIDTH; i++)
        overlay_rectangle(left + (float)(10 + i), top, 1, LINE_HEIGHT,
                          heat_color((float)i / (BAR_WIDTH - 1)));
    char text[32];
    snprintf(text, sizeof text, "%g+", maximum);
    overlay_text(left, top, 40, COLOR_TEXT, "0");
    overlay_text(left + BAR_WIDTH + 15, top, 40, COLOR_TEXT, text);
    notes->bottom = top - 2 * MARGIN;
}

static void note_view(Notes *notes, const Experiment *view) {
    if (view->heat_max > 0)
        note_heat_legend(notes, view->heat_max);
    char text[2 * LINE_SIZE];
    snprintf(text, sizeof text, "%s: %s", view->name, view->summary);
    note(notes, COLOR_TEXT, text);
}

static void note_mistake(Notes *notes, const Experiment *mistake, const char *excuse) {
    if (*excuse) {
        note(notes, COLOR_ACCENT, excuse);
        return;
    }
    char text[2 * LINE_SIZE];
    for (int i = mistake->edits.count - 1; i >= 0; i--) {
        snprintf(text, sizeof text, "wrong: %s", mistake->edits.items[i].after);
        note(notes, COLOR_BAD, text);
        snprintf(text, sizeof text, "right: %s", mistake->edits.items[i].before);
        note(notes, COLOR_GOOD, text);
    }
    snprintf(text, sizeof text, "%s: %s", mistake->name, mistake->summary);
    note(notes, COLOR_ACCENT, text);
}

static void write_text(Hud *hud, const HudContent *content) {
    vec2s size = overlay_size();
    Notes notes = {.left = LEFT, .bottom = size.y - LEFT, .width = size.x * 0.6f};
    hud->panel.is_shown = content->visible;
    if (content->visible) {
        vec2s panel_corner =
            control_panel_draw(&hud->panel, content->chapter, content->controls, hud->frame_ms);
        keep_clear_of_panel(&notes, panel_corner);
        if (content->view)
            note_view(&notes, content->view);
        if (content->mistake)
            note_mistake(&notes, content->mistake, content->mistake_excuse);
        if (hud->notice.text[0])
            note(&notes, hud->notice_is_good ? COLOR_GOOD : COLOR_BAD, hud->notice.text);
    }
    if (hud->problem.text[0])
        note(&notes, COLOR_BAD, hud->problem.text);
}

void hud_show(Hud *hud, const HudContent *content, const Target *target, const Frame *frame,
              float display_scale) {
    overlay_begin(target, display_scale);
    if (content->visible && content->chapter->draw_hud)
        content->chapter->draw_hud(frame);
    if (SHOWS_TEXT)
        write_text(hud, content);
    overlay_end();
}
