#include "stage/inset.h"

#include "app/hud/overlay.h"

// Slot 0 is the summary. Each of the others has one sample and one point of the profile.
// debug_ray_probe in common/shaders/views.glsl fills them, and has the same two numbers.
enum { SLOTS = 128, WIDTH = 190, HEIGHT = 84 };
#define OVERHANG 0.15f
#define PIXEL_SHARE 0.03125f // of the pixel's width, that the slots cover between them

typedef struct {
    float along, surface_depth, cone_rise, profile_depth;
} Slot;

typedef struct {
    float samples, hit_depth, ray_length, covered;
} Summary;

typedef union {
    Summary summary;
    Slot slots[SLOTS];
} Probe;

// Draws the scene into the row of slots, zoomed so far into the cursor's pixel that all of the
// slots follow the same ray. Each then reports a different part of it.
static bool run_probe(const Frame *frame, const char *rise, Probe *probe) {
    static Target target;
    if (!target.framebuffer && !target_create(&target, SLOTS, 1, TARGET_FLOATS, &(Error){0}))
        return false;
    char expression[256];
    snprintf(expression, sizeof expression, "RAY_INSET(%s)", rise);
    mat4s zoom = glms_mat4_identity();
    zoom.m00 = (float)frame->width / PIXEL_SHARE;
    zoom.m11 = (float)frame->height;
    zoom.m30 = (1 - 2 * frame->cursor.x) * zoom.m00;
    zoom.m31 = (1 - 2 * frame->cursor.y) * zoom.m11;
    Frame zoomed = *frame;
    zoomed.projection = glms_mat4_mul(zoom, frame->projection);
    zoomed.view_projection = glms_mat4_mul(zoom, frame->view_projection);

    target_bind(&target);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (!app_draw_expression(expression, &zoomed))
        return false;
    target_read_floats(&target, (float *)probe);
    return probe->summary.covered != 0;
}

static vec2s plot(float along, float depth) {
    vec2s corner =
        glms_vec2_sub(overlay_size(), (vec2s){{WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN}});
    float x = glm_clamp_zo((along + OVERHANG) / (1 + 2 * OVERHANG)),
          y = glm_clamp_zo((depth + 0.1f) / 1.15f);
    return (vec2s){{corner.x + x * WIDTH, corner.y + y * HEIGHT}};
}

static void dot(vec2s at, float radius, uint32_t color) {
    overlay_rectangle(at.x - radius, at.y - radius, 2 * radius, 2 * radius, color);
}

static void draw_profile(const Probe *probe) {
    float step = (1 + 2 * OVERHANG) / (SLOTS - 2);
    for (int i = 1; i + 1 < SLOTS; i++) {
        float along = -OVERHANG + step * (float)(i - 1);
        vec2s left = plot(along, probe->slots[i].profile_depth),
              right = plot(along + step, probe->slots[i + 1].profile_depth);
        overlay_quad((vec2s[]){left, right, plot(along + step, 2), plot(along, 2)}, 0x8A5A44FFu);
        overlay_line(left, right, 1, 0xE0B090FFu);
    }
}

static void draw_sample(Slot sample) {
    vec2s on_ray = plot(sample.along, sample.along),
          on_surface = plot(sample.along, sample.surface_depth);
    if (sample.cone_rise > 0) {
        // The cone's far side, from its apex on the surface up to where it meets the ray.
        float leap =
            sample.along + fmaxf(sample.surface_depth - sample.along, 0) / (1 + sample.cone_rise);
        overlay_quad((vec2s[]){on_surface, on_ray, plot(leap, leap), on_surface}, 0x6CC4FF50u);
        overlay_line(on_surface, plot(leap, leap), 0.5f, COLOR_COOL);
    }
    overlay_line(on_ray, on_surface, 0.5f, 0xFFFFFF60u);
    dot(on_ray, 1.25f, sample.surface_depth > sample.along ? COLOR_COOL : COLOR_BAD);
}

void inset_draw(const Frame *frame) {
    // For the cone at debug_sample_uv: how far its side rises while the ray sinks by 1.
    const char *rise = app_expression("cone_rise");
    Probe probe;
    if (!run_probe(frame, rise ? rise : "0.0", &probe))
        return;
    vec2s corner = plot(-1, -1), size = overlay_size();
    overlay_rectangle(corner.x - MARGIN, corner.y - MARGIN - LINE_HEIGHT, WIDTH + 2 * MARGIN,
                      HEIGHT + 2 * MARGIN + LINE_HEIGHT, COLOR_PANEL);
    char text[96];
    snprintf(text, sizeof text, "%.0f samples, hit at depth %.2f", probe.summary.samples,
             probe.summary.hit_depth);
    overlay_text(corner.x, corner.y - LINE_HEIGHT, WIDTH, COLOR_TEXT, text);
    draw_profile(&probe);
    overlay_line(plot(-0.1f, -0.1f), plot(1, 1), 0.75f, COLOR_TEXT);
    for (int i = 1; i < SLOTS && (float)i <= probe.summary.samples && probe.summary.ray_length > 0;
         i++)
        draw_sample(probe.slots[i]);
    dot(plot(probe.summary.hit_depth, probe.summary.hit_depth), 2, COLOR_ACCENT);
    dot((vec2s){{frame->cursor.x * size.x, (1 - frame->cursor.y) * size.y}}, 1.5f, COLOR_ACCENT);
}
