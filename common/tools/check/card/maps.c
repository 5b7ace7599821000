#include "maps.h"

#include "base/image_save.h"
#include "base/path.h"

#include <stdlib.h>

// All in texels. Ink starts INK_EDGE into a block, and a patch lies INK_GAP from it: near enough
// for a shallow relief to reach. PEAK's is further, since some marches always take one step.
enum { RIM = 8, PIT_RIM = 24, INK_EDGE = 72, INK_GAP = 7, PEAK_GAP = 13, STUD_RADIUS = 40 };

// Small, because path tracers soften the edge of the shadow by the vertex normal, and that alone
// shows a word. So letters and ground share the lean between them.
#define LEAN_DEGREES 13.0f

typedef struct {
    int left, bottom, width, height;
} Area;

// The middle row is the same either way up, so a flipped image shows no word before its own.
static const Area areas[BLOCK_COUNT] = {
    [PIT_X_INKY] = {0, 416, 192, 96}, [PIT_X] = {0, 320, 192, 96},
    [FRAME] = {192, 416, 128, 96},    [BACK_X] = {192, 320, 128, 96},
    [PEAK] = {320, 320, 192, 192},    [FLAT] = {0, 192, 128, 128},
    [LEAN_X] = {128, 192, 128, 128},  [LEAN_Y] = {256, 192, 128, 128},
    [FAR_X] = {384, 192, 64, 128},    [FAR_BACK_Y] = {448, 192, 64, 128},
    [PIT_Y_INKY] = {0, 0, 96, 192},   [PIT_Y] = {96, 0, 96, 192},
    [UPRIGHT] = {192, 0, 128, 96},    [BACK_Y] = {192, 96, 128, 96},
    [STUD] = {320, 0, 192, 192},
};

// In sRGB. The paper is dull, so that a bright light does not wash the words out.
static const vec3s paper = {{0.62f, 0.59f, 0.52f}}, ink = {{0.42f, 0.07f, 0.05f}},
                   slate = {{0.17f, 0.22f, 0.3f}}, brass = {{0.85f, 0.58f, 0.2f}};

typedef struct {
    vec3s albedo, normal;
    float height;
} Texel;

static bool is_pit(Block block) {
    return block >= PIT_X;
}

vec2s block_spot(Block block) {
    Area area = areas[block];
    int x = area.width / 2, y = area.height / 2;
    if (block == PEAK)
        x = INK_EDGE - PEAK_GAP;
    else if (block == PIT_X || block == PIT_X_INKY)
        x = INK_EDGE + INK_GAP;
    else if (is_pit(block))
        y = INK_EDGE + INK_GAP;
    return (vec2s){{(float)(area.left + x) / MAP_SIDE, (float)(area.bottom + y) / MAP_SIDE}};
}

static vec3s exact_normal(Block block) {
    float lean = glm_rad(LEAN_DEGREES), far = glm_rad(FAR_DEGREES);
    if (block == BACK_X || block == BACK_Y)
        lean = -lean;
    if (block == LEAN_X || block == BACK_X)
        return (vec3s){{sinf(lean), 0, cosf(lean)}};
    if (block == LEAN_Y || block == BACK_Y)
        return (vec3s){{0, sinf(lean), cosf(lean)}};
    if (block == FAR_X)
        return (vec3s){{sinf(far), 0, cosf(far)}};
    if (block == FAR_BACK_Y || block == FRAME || block == STUD)
        return (vec3s){{0, -sinf(far), cosf(far)}};
    return (vec3s){{0, 0, 1}};
}

static uint8_t to_byte(float share) {
    return (uint8_t)lroundf(255 * share);
}

vec3s block_normal(Block block) {
    vec3s normal = exact_normal(block);
    for (int i = 0; i < 3; i++)
        normal.raw[i] = (float)to_byte(0.5f * normal.raw[i] + 0.5f) / 127.5f - 1;
    return normal;
}

// `x` and `y` are in radii from its centre.
static void add_stud(Texel *texel, float x, float y) {
    const float flattening = 0.85f; // so that its rim does not stand on end
    float radius = hypotf(x, y), cover = glm_clamp_zo((1 - radius) * STUD_RADIUS);
    if (cover == 0)
        return;
    vec3s dome = {{flattening * x, flattening * y, sqrtf(1 - glm_pow2(flattening * radius))}};
    texel->albedo = glms_vec3_lerp(slate, brass, cover);
    texel->normal = glms_vec3_normalize(glms_vec3_lerp(texel->normal, dome, cover));
}

static Texel block_texel(Block block, int x, int y) {
    Area area = areas[block];
    bool is_inked = (block == PEAK && x >= INK_EDGE) || (block == PIT_X_INKY && x < INK_EDGE) ||
                    (block == PIT_Y_INKY && y < INK_EDGE);
    Texel texel = {.albedo = is_inked ? ink : paper, .normal = exact_normal(block)};
    if (block == FRAME || block == STUD)
        texel.albedo = slate;
    if (block == STUD) {
        add_stud(&texel, (float)(2 * x + 1 - area.width) / (2 * STUD_RADIUS),
                 (float)(2 * y + 1 - area.height) / (2 * STUD_RADIUS));
    }
    // The rim is the floor's opposite, so it walls a ray in whichever way up the heights are read.
    int rim = is_pit(block) ? PIT_RIM : RIM;
    bool is_rim = x < rim || y < rim || x >= area.width - rim || y >= area.height - rim;
    texel.height = is_pit(block) == is_rim ? 1 : 0;
    return texel;
}

typedef enum { ALBEDO, NORMALS, HEIGHTS, DEPTHS, MAP_COUNT } Map;

static vec3s color_in(Map map, Texel texel) {
    if (map == NORMALS)
        return glms_vec3_adds(glms_vec3_scale(texel.normal, 0.5f), 0.5f);
    if (map == ALBEDO)
        return texel.albedo;
    return glms_vec3_broadcast(map == HEIGHTS ? texel.height : 1 - texel.height);
}

static void paint_block(Image *image, Map map, Block block) {
    Area area = areas[block];
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            vec3s color = color_in(map, block_texel(block, x, y));
            uint8_t *bytes = &image->rgba[4 * ((area.bottom + y) * MAP_SIDE + area.left + x)];
            for (int i = 0; i < 3; i++)
                bytes[i] = to_byte(color.raw[i]);
        }
    }
}

bool maps_save(const char *folder, Error *error) {
    static const char *const names[MAP_COUNT] = {"albedo.png", "normal.png", "height.png",
                                                 "depth.png"};
    Image image;
    if (!image_create(MAP_SIDE, MAP_SIDE, &image, error))
        return false;
    bool saved = true;
    for (Map map = 0; map < MAP_COUNT && saved; map++) {
        for (Block block = 0; block < BLOCK_COUNT; block++)
            paint_block(&image, map, block);
        saved = image_save_png(path_join(folder, names[map]).text, &image, error);
    }
    free(image.rgba);
    return saved;
}
