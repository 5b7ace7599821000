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

static bool is_flat(Lines lines, int line) {
    int tilted = 0;
    for (int place = 0; place < lines.length; place++) {
        Tilt tilt = tilt_at(lines, line, place);
        tilted += fabs(tilt.across) > 2 || fabs(tilt.along) > 2;
    }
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

// How much the normals change from one line to another. A fold, which mirrors them, is no change.
static double change_between(Lines lines, int from, int to) {
    double sum = 0;
    for (int place = 0; place < lines.length; place++) {
        Tilt here = tilt_at(lines, from, place), next = tilt_at(lines, to, place);
        sum += fabs(here.along - next.along) + fabs(fabs(here.across) - fabs(next.across));
    }
    return sum / lines.length;
}

static Border judge(Lines lines) {
    double usual_tilt = 0, usual_change = 0;
    for (int i = 0; i < LINES_SAMPLED; i++) {
        int line = (2 * i + 1) * lines.count / (2 * LINES_SAMPLED + 1);
        usual_tilt += mean_tilt_along(lines, line) / LINES_SAMPLED;
        usual_change += change_between(lines, line, line + 1) / LINES_SAMPLED;
    }
    int last = lines.count - 1;
    if (ends_in_flat_lines(lines, 0, 1, usual_tilt) ||
        ends_in_flat_lines(lines, last, -1, usual_tilt))
        return BORDER_LEFT_FLAT;
    // An atlas need not tile. Its padding smears texels outward, so they hardly change that way.
    double outward = (change_between(lines, 1, 2) + change_between(lines, last - 2, last - 1)) / 2;
    if (outward < 0.6 * usual_change)
        return BORDER_TILES;
    // A JPEG's 16-texel blocks end at the edge, so it may jump there as it does between them.
    double jump = change_between(lines, last, 0);
    double beside = fmax(change_between(lines, 0, 1), change_between(lines, last - 1, last));
    double blocks =
        fmax(change_between(lines, 14, 17), change_between(lines, last - 17, last - 14));
    return jump > 1.6 * beside + 2 && jump > 1.1 * blocks + 1 ? BORDER_JUMPS : BORDER_TILES;
}

Border doctor_find_border(const Image *normals) {
    if (normals->width < SMALLEST_MAP || normals->height < SMALLEST_MAP)
        return BORDER_TILES;
    Border sides = judge((Lines){normals, 0, normals->width, normals->height});
    if (sides != BORDER_TILES)
        return sides;
    return judge((Lines){normals, 1, normals->height, normals->width});
}
