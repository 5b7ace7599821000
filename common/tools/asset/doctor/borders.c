// Both checks rest on one fact. A surface may fold sharply at a line, but it does not tear: the
// slope along the line is the same on both sides of it.
#include "asset/doctor/borders.h"

#include "asset/doctor/texel_statistics.h"

enum { WIDEST_FLAT_BORDER = 4, SMALLEST_MAP = 32, LINES_SAMPLED = 16 };

// The map as parallel lines of texels: columns if `axis` is 0, and rows if it is 1.
typedef struct {
    const Image *image;
    int axis, count, length;
} Lines;

// In levels, from -127.5 to 127.5.
typedef struct {
    double across, along;
} Tilt;

static Tilt tilt_at(Lines lines, int line, int place) {
    const uint8_t *rgb =
        lines.axis == 0 ? texel_at(lines.image, line, place) : texel_at(lines.image, place, line);
    return (Tilt){rgb[lines.axis] - 127.5, rgb[1 - lines.axis] - 127.5};
}

static double mean_tilt_along(Lines lines, int line) {
    double sum = 0;
    for (int place = 0; place < lines.length; place++)
        sum += fabs(tilt_at(lines, line, place).along);
    return sum / lines.length;
}

static bool is_tilted(Tilt tilt) {
    return fabs(tilt.across) > 2 || fabs(tilt.along) > 2;
}

static bool is_flat(Lines lines, int line) {
    int tilted = 0;
    for (int place = 0; place < lines.length; place++)
        tilted += is_tilted(tilt_at(lines, line, place));
    return tilted <= lines.length / 50;
}

// Starting from the outermost line, and going inward by `step`. A flat joint between tiles is no
// fault, and there the relief beside it is level along the joint too.
static bool ends_in_flat_lines(Lines lines, int line, int step, double usual_tilt) {
    int width = 0;
    while (width <= WIDEST_FLAT_BORDER && is_flat(lines, line + step * width))
        width++;
    return width > 0 && width <= WIDEST_FLAT_BORDER &&
           mean_tilt_along(lines, line + step * width) > fmax(0.4 * usual_tilt, 2);
}

// How much the normals change from a line to the next. A fold, which mirrors them, is no change.
static double change_after(Lines lines, int line) {
    double sum = 0;
    for (int place = 0; place < lines.length; place++) {
        Tilt here = tilt_at(lines, line, place), next = tilt_at(lines, line + 1, place);
        sum += fabs(here.along - next.along) + fabs(fabs(here.across) - fabs(next.across));
    }
    return sum / lines.length;
}

// Of a line's tilted texels, the share that have no copy a few lines further on, going by `step`.
static double share_without_copy(Lines lines, int line, int step) {
    enum { REACH = 3 };
    int tilted = 0, copied = 0;
    for (int place = 0; place < lines.length; place++) {
        Tilt here = tilt_at(lines, line, place);
        bool has_copy = false;
        for (int aside = -REACH; aside <= REACH; aside++) {
            Tilt there = tilt_at(lines, line + step * REACH, place + aside);
            has_copy |= there.across == here.across && there.along == here.along;
        }
        tilted += is_tilted(here);
        copied += is_tilted(here) && has_copy;
    }
    return (tilted - copied) / fmax(tilted, 1);
}

static Border judge(Lines lines) {
    double usual_tilt = 0, usual_share = 0;
    for (int i = 0; i < LINES_SAMPLED; i++) {
        int line = (2 * i + 1) * lines.count / (2 * LINES_SAMPLED + 1);
        usual_tilt += mean_tilt_along(lines, line) / LINES_SAMPLED;
        usual_share += share_without_copy(lines, line, 1) / LINES_SAMPLED;
    }
    int last = lines.count - 1;
    if (ends_in_flat_lines(lines, 0, 1, usual_tilt) ||
        ends_in_flat_lines(lines, last, -1, usual_tilt))
        return BORDER_LEFT_FLAT;
    // An atlas need not tile. Its padding, which copies texels outward, gives it away.
    if (share_without_copy(lines, 0, 1) + share_without_copy(lines, last, -1) < 0.8 * usual_share)
        return BORDER_TILES;
    // A JPEG's blocks end at the edge, so even a valid one changes up to half as much again there.
    double beside = fmax(change_after(lines, 0), change_after(lines, last - 1));
    return change_after(lines, last) > 1.6 * beside + 2 ? BORDER_JUMPS : BORDER_TILES;
}

Border doctor_find_border(const Image *normals) {
    if (normals->width < SMALLEST_MAP || normals->height < SMALLEST_MAP)
        return BORDER_TILES;
    Border sides = judge((Lines){normals, 0, normals->width, normals->height});
    if (sides != BORDER_TILES)
        return sides;
    return judge((Lines){normals, 1, normals->height, normals->width});
}
