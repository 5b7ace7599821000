#include "app/hud/overlay.h"

#include "app/hud/font.h"
#include "gfx/lines.h"

#include <cglm/struct/cam.h>

enum { ROOM_WANTED_ACROSS = 700, ROOM_WANTED_DOWN = 400 };
#define SMALLEST_SCALE 1.15f
#define LARGEST_SCALE 1.8f

static Target surface;
static vec2s size;

void overlay_begin(const Target *target, float display_scale) {
    // The HUD grows with the window, up to a comfortable size and down to a legible one.
    float room =
        fminf((float)target->width / ROOM_WANTED_ACROSS, (float)target->height / ROOM_WANTED_DOWN);
    float pixels_per_unit =
        glm_clamp(room, SMALLEST_SCALE * display_scale, LARGEST_SCALE * display_scale);
    font_prepare(pixels_per_unit);
    surface = *target;
    size =
        (vec2s){{(float)target->width / pixels_per_unit, (float)target->height / pixels_per_unit}};
}

void overlay_cleanup(void) {
    font_cleanup();
}

void overlay_end(void) {
    target_bind(&surface);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    lines_draw(GL_TRIANGLES, glms_ortho(0, size.x, size.y, 0, -1, 1));
    glDisable(GL_BLEND);
}

vec2s overlay_size(void) {
    return size;
}

void overlay_quad(const vec2s corners[4], uint32_t color) {
    static const int order[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++)
        lines_point((vec3s){{corners[order[i]].x, corners[order[i]].y, 0}}, color);
}

void overlay_rectangle(float x, float y, float width, float height, uint32_t color) {
    overlay_quad(
        (vec2s[]){{{x, y}}, {{x + width, y}}, {{x + width, y + height}}, {{x, y + height}}}, color);
}

void overlay_line(vec2s from, vec2s to, float thickness, uint32_t color) {
    vec2s side = glms_vec2_scale_as((vec2s){{from.y - to.y, to.x - from.x}}, thickness / 2);
    overlay_quad((vec2s[]){glms_vec2_add(from, side), glms_vec2_add(to, side),
                           glms_vec2_sub(to, side), glms_vec2_sub(from, side)},
                 color);
}

typedef struct {
    size_t size; // in bytes
    float width;
} Line;

// As much of `text` as fits in `width`: whole words if there is room for one.
static Line take_line(const char *text, float width) {
    Line line = {0}, whole_words = {0};
    while (text[line.size] && text[line.size] != '\n') {
        const char *letter = text + line.size;
        if (*letter == ' ')
            whole_words = line;
        float wider = line.width + font_letter_width(letter);
        if (line.size > 0 && wider > width)
            return whole_words.size > 0 ? whole_words : line;
        line = (Line){line.size + font_letter_size(letter), wider};
    }
    return line;
}

vec2s overlay_text(float x, float y, float width, uint32_t color, const char *text) {
    vec2s taken = {{0, 0}};
    while (*text) {
        Line line = take_line(text, width);
        if (color)
            font_write(x, y + taken.y, color, text, line.size);
        taken = (vec2s){{fmaxf(taken.x, line.width), taken.y + LINE_HEIGHT}};
        text += line.size;
        if (*text == ' ' || *text == '\n')
            text++;
    }
    return taken;
}

vec2s overlay_label(float x, float y, float width, uint32_t color, const char *text) {
    vec2s taken = overlay_text(0, 0, width, 0, text);
    overlay_rectangle(x - MARGIN, y - MARGIN, taken.x + 2 * MARGIN, taken.y + 2 * MARGIN,
                      COLOR_PANEL);
    return overlay_text(x, y, width, color, text);
}
