#include "teach/hud/control_panel.h"

#include "app/hud/overlay.h"
#include "app/window/window.h"
#include "base/text.h"

// In HUD units. A row holds the keys, the name, and a field with the value.
enum { LEFT = 2 * MARGIN, KEYS_WIDTH = 21, NAME_WIDTH = 62, FIELD_WIDTH = 103 };
enum { WIDTH = KEYS_WIDTH + NAME_WIDTH + FIELD_WIDTH, FIELD_LEFT = LEFT + KEYS_WIDTH + NAME_WIDTH };
enum { ROW_HEIGHT = LINE_HEIGHT + 2, GAP = 4, ARROW_WIDTH = 14 };

#define COLOR_FIELD 0x2C3444FFu
#define COLOR_FILLED 0x35618CFFu

static void write_keys(float y, const char *keys) {
    char text[8] = "";
    for (const char *key = keys; key && *key; key++)
        text_append(text, sizeof text, "%s%c", text[0] ? "/" : "", window_key_name(*key));
    overlay_text(LEFT, y, WIDTH, COLOR_COOL, text);
}

static void write_centred(float left, float width, float y, uint32_t color, const char *text) {
    float taken = overlay_text(0, 0, WIDTH, 0, text).x;
    overlay_text(left + (width - taken) / 2, y, WIDTH, color, text);
}

static void draw_row(const Control *control, float y) {
    write_keys(y, control->keys);
    overlay_text(LEFT + KEYS_WIDTH, y, WIDTH, COLOR_DIM, control->name);
    overlay_rectangle(FIELD_LEFT, y, FIELD_WIDTH, LINE_HEIGHT, COLOR_FIELD);
    if (control->as_choice) {
        write_centred(FIELD_LEFT, ARROW_WIDTH, y, COLOR_COOL, "<");
        write_centred(FIELD_LEFT + FIELD_WIDTH - ARROW_WIDTH, ARROW_WIDTH, y, COLOR_COOL, ">");
    } else {
        float filled = FIELD_WIDTH * glm_clamp_zo(control_slider_place(control));
        overlay_rectangle(FIELD_LEFT, y, filled, LINE_HEIGHT, COLOR_FILLED);
    }
    write_centred(FIELD_LEFT, FIELD_WIDTH, y, COLOR_TEXT, control_text(control).text);
}

vec2s control_panel_draw(ControlPanel *panel, const Chapter *chapter, const Controls *controls,
                         double frame_ms) {
    char title[128], help[160];
    snprintf(title, sizeof title, frame_ms > 0 ? "%s   %.1f ms" : "%s", chapter->title, frame_ms);
    snprintf(help, sizeof help,
             "drag, wheel, %c%c%c%c: camera\nright drag: light   Space: pause\n"
             "%c: reset   F12: save   Esc: close",
             window_key_name('W'), window_key_name('A'), window_key_name('S'), window_key_name('D'),
             window_key_name('R'));
    const char *look_for = chapter->look_for ? chapter->look_for : "";

    float look_for_top = LEFT + overlay_text(0, 0, WIDTH, 0, title).y;
    panel->rows_top = look_for_top + overlay_text(0, 0, WIDTH, 0, look_for).y + GAP;
    float help_top = panel->rows_top + (float)(panel->row_count * ROW_HEIGHT) + GAP;
    if (help_top + overlay_text(0, 0, WIDTH, 0, help).y > overlay_size().y)
        help[0] = '\0'; // there is no room under so many rows
    float bottom = help_top + overlay_text(0, 0, WIDTH, 0, help).y + MARGIN;

    overlay_rectangle(MARGIN, MARGIN, WIDTH + 2 * MARGIN, bottom - MARGIN, COLOR_PANEL);
    overlay_text(LEFT, LEFT, WIDTH, COLOR_ACCENT, title);
    overlay_text(LEFT, look_for_top, WIDTH, COLOR_DIM, look_for);
    for (int row = 0; row < panel->row_count; row++)
        draw_row(&controls->items[row], panel->rows_top + (float)(row * ROW_HEIGHT));
    overlay_text(LEFT, help_top, WIDTH, COLOR_DIM, help);
    return (vec2s){{LEFT + WIDTH + MARGIN, bottom}};
}

// The control whose field is at a place, or NULL.
static const Control *control_at(const ControlPanel *panel, const Controls *controls, vec2s place) {
    float row = floorf((place.y - panel->rows_top) / ROW_HEIGHT);
    bool in_fields = place.x >= FIELD_LEFT && place.x <= FIELD_LEFT + FIELD_WIDTH;
    if (!panel->is_shown || !in_fields || row < 0 || row >= (float)panel->row_count)
        return NULL;
    return &controls->items[(int)row];
}

bool control_panel_use(ControlPanel *panel, const Controls *controls, const Input *input,
                       vec2s window_units) {
    float to_hud = overlay_size().x / window_units.x;
    if (input->drag_began) {
        vec2s start = {{input->drag_start_x * to_hud, input->drag_start_y * to_hud}};
        const Control *control = control_at(panel, controls, start);
        panel->has_drag = control != NULL;
        panel->held = control && !control->as_choice ? control : NULL;
        if (control && control->as_choice)
            control_step(control, start.x < FIELD_LEFT + ARROW_WIDTH ? -1 : 1);
    }
    if (!panel->has_drag)
        return false;
    if (panel->held)
        control_slide_to(panel->held, (input->x * to_hud - FIELD_LEFT) / FIELD_WIDTH);
    panel->has_drag = input->left_down;
    return true;
}
