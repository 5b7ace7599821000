// Experiments on parallax: which way the ray runs, and whether the march finds its hit.
#pragma once

#include "gauge.h"

enum { SDC_VIEWS = 8, SDC_FLOORS = 32, SDC_LEAN = 20, SDC_STEEP_LEAN = 50 };

#define SDC_LEAST_SHIFT 3e-4 // in UV; twenty times what a ramp resolves

static double sdc_hit_on_level(SdcQuad *quad, const SdcFindings *found, int map, SdcPose pose,
                               int axis, double level) {
    sdc_set_level(quad, found->height_map, found->height_bits, level);
    return sdc_read_position(quad, found, map, pose, axis);
}

// How far a map's UV moves when level ground goes from black to white.
static double sdc_shift(SdcQuad *quad, const SdcFindings *found, int map, SdcPose pose, int axis) {
    double black = sdc_hit_on_level(quad, found, map, pose, axis, 0);
    return sdc_wrap(sdc_hit_on_level(quad, found, map, pose, axis, 1) - black);
}

static SdcVector sdc_shifts(SdcQuad *quad, const SdcFindings *found, SdcPose pose) {
    return sdc_vector(sdc_shift(quad, found, found->colour_map, pose, 0),
                      sdc_shift(quad, found, found->colour_map, pose, 1), 0);
}

// The larger of those along u and v, each in the first view that can be gauged; NAN if none can.
static double sdc_largest_shift(SdcQuad *quad, const SdcFindings *found, int map) {
    double shifts[2] = {NAN, NAN};
    for (int i = 0; i < 8; i++) {
        SdcPose pose = sdc_pose(quad, SDC_LEAN, 45 + 90 * floor(i / 2.0));
        if (!isnan(shifts[i % 2]))
            continue;
        double shift = shifts[i % 2] = fabs(sdc_shift(quad, found, map, pose, i % 2));
        // Two places on a ramp may give one colour. A true shift passes through others on the way.
        double grey = sdc_hit_on_level(quad, found, map, pose, i % 2, 0.5);
        double half = fabs(sdc_wrap(grey - sdc_hit_on_level(quad, found, map, pose, i % 2, 0)));
        if (shift > SDC_LEAST_SHIFT && (half < 0.02 * shift || fabs(half - shift) < 0.02 * shift))
            shifts[i % 2] = NAN;
    }
    return fmax(shifts[0], shifts[1]);
}

// True if a map repeats at another rate than the one that sdc_find_tiling measured.
static bool sdc_has_own_tiling(SdcQuad *quad, const SdcFindings *found, int map) {
    double u = quad->uv.x, at[2] = {NAN, NAN};
    for (int view = 0; view < 4 && isnan(at[0] + at[1]); view++) {
        for (int i = 1; i >= 0; i--) {
            quad->uv.x = u + i * 0.01 / quad->tiling.x;
            at[i] =
                sdc_read_position(quad, found, map, sdc_pose(quad, SDC_LEAN, 45 + 90 * view), 0);
        }
    }
    return fabs(sdc_wrap(at[1] - at[0]) - 0.01) > 0.005;
}

// The heights are the channels that move some other map the furthest.
static void sdc_find_heights(SdcQuad *quad, SdcFindings *found) {
    const SdcSamplers *samplers = &quad->scene->samplers;
    bool is_gauge[SDC_MOST_SAMPLERS] = {false}; // a detail map is none: the spot may be on its seam
    for (int map = 0; map < samplers->count; map++)
        is_gauge[map] = samplers->items[map].stand_in && !sdc_has_own_tiling(quad, found, map);

    SdcFindings trial = *found;
    double best = SDC_LEAST_SHIFT;
    for (int i = 0; i < 4 * samplers->count; i++) {
        int map = trial.height_map = i / 4, channel = i % 4;
        const SdcContent *content = &samplers->items[map].content;
        bool is_grey = content->is_grey || !content->image.rgba;
        bool is_own_channel = channel == 3 ? content->has_alpha : !is_grey || channel == 0;
        if (!samplers->items[map].stand_in || !is_own_channel ||
            (map == found->normal_map && channel < 3))
            continue;
        trial.height_bits = is_grey && channel == 0 ? (int)SDC_RGB : 1 << channel;
        GLfloat before = quad->levels[map][channel];
        for (int other = 0; other < samplers->count; other++) {
            if (!is_gauge[other] || other == map)
                continue;
            // Colours are the better gauge: they show in any light.
            bool is_colours = other != found->normal_map && !samplers->items[other].content.is_grey;
            double shift = sdc_largest_shift(quad, &trial, other);
            double score = shift * (is_colours ? 1 : other != found->normal_map ? 0.5 : 0.2);
            if (shift > SDC_LEAST_SHIFT && score > 0.2 * best &&
                (found->height_map < 0 || score > best)) {
                best = score;
                trial.colour_map = other;
                *found = trial;
            }
        }
        sdc_set_level(quad, map, trial.height_bits, before);
    }
}

static void sdc_check_unshifted(SdcQuad *quad, const SdcFindings *found) {
    const SdcSamplers *samplers = &quad->scene->samplers;
    bool colours_move = found->colour_map != found->normal_map &&
                        !samplers->items[found->colour_map].content.is_grey;
    double moved = sdc_largest_shift(quad, found, found->colour_map);
    for (int map = 0; map < samplers->count; map++) {
        const SdcContent *content = &samplers->items[map].content;
        // A light map or a detail map may rightly stay put.
        bool is_colours = content->image.rgba && !content->is_grey && !content->holds_normals;
        bool must_move = map == found->normal_map || (is_colours && !colours_move);
        if (samplers->items[map].stand_in && must_move && map != found->height_map &&
            sdc_largest_shift(quad, found, map) < 0.05 * moved)
            SDC_SHADER_FAULT(quad->scene,
                             "parallax moves '%s', but '%s' is read at the unshifted UV. Read "
                             "every map at the UV of the hit",
                             sdc_map_name(quad->scene, found->colour_map),
                             sdc_map_name(quad->scene, map), 5);
    }
}

// How a ray from the eye moves in UV for each unit that it sinks.
static SdcVector sdc_true_ray(const SdcQuad *quad, SdcPose pose) {
    SdcVector view = sdc_minus(quad->eye, pose.spot);
    return sdc_times(-1 / sdc_dot(view, pose.n),
                     sdc_vector(sdc_dot(view, pose.t), sdc_dot(view, pose.b), 0));
}

// One scale for each axis must explain every shift. Returns the worst miss, over the largest shift.
static double sdc_fit_ray(const SdcVector *shifts, const SdcVector *rays, int count, bool swap,
                          SdcVector *scale) {
    SdcVector products = sdc_vector(0, 0, 0), squares = products, ray[SDC_VIEWS + 1];
    for (int i = 0; i < count; i++) {
        ray[i] = swap ? sdc_vector(rays[i].y, rays[i].x, 0) : rays[i];
        products.x += shifts[i].x * ray[i].x;
        products.y += shifts[i].y * ray[i].y;
        squares.x += ray[i].x * ray[i].x;
        squares.y += ray[i].y * ray[i].y;
    }
    *scale = sdc_vector(products.x / squares.x, products.y / squares.y, 0);
    double miss = 0, largest = 0;
    for (int i = 0; i < count; i++) {
        miss =
            fmax(miss, hypot(shifts[i].x - scale->x * ray[i].x, shifts[i].y - scale->y * ray[i].y));
        largest = fmax(largest, sdc_length(shifts[i]));
    }
    return miss / largest;
}

// Turning the quad about its normal shows how the shader brings the eye into tangent space.
static void sdc_report_ray(SdcQuad *quad, const SdcFindings *found) {
    SdcPose pose = sdc_pose(quad, SDC_LEAN, 40), turned = pose;
    turned.t = pose.b;
    turned.b = sdc_times(-1, pose.t);
    SdcVector first = sdc_shifts(quad, found, pose), second = sdc_shifts(quad, found, turned);
    double tolerance = 0.15 * sdc_length(first);
    const char *cause = "the view vector goes through TBN backwards, or mixes spaces";
    const char *fix = "Use transpose(TBN) * (eye - position), with all three in one space";
    if (sdc_length(sdc_minus(first, second)) < tolerance) {
        cause = "it stays the same when T and B turn, so the view vector is not in tangent space";
    } else if (sdc_length(sdc_minus(sdc_vector(first.y, -first.x, 0), second)) < tolerance) {
        cause = "it starts from some other point";
        fix = sdc_eye_fix(quad->scene);
    }
    SDC_SHADER_FAULT(quad->scene, "the parallax ray does not come from the eye: %s. %s", cause, fix,
                     5);
}

// Gives the shift from black to white for a ray of (1, 1). False if no scale explains the shifts.
static bool sdc_measure_ray(SdcQuad *quad, SdcFindings *found, bool is_exact, SdcVector *scale) {
    SdcVector shifts[SDC_VIEWS + 1], rays[SDC_VIEWS + 1], unused;
    int count = 0;
    for (int i = 0; i <= SDC_VIEWS; i++) { // the last is mirrored
        SdcPose pose = sdc_pose(quad, SDC_LEAN, 10 + 45.0 * i);
        pose = i < SDC_VIEWS ? sdc_turned(pose, pose.n, 100.0 * i)
                             : sdc_mirrored(sdc_pose(quad, SDC_LEAN, 70));
        shifts[count] = sdc_shifts(quad, found, pose);
        rays[count] = sdc_true_ray(quad, pose);
        count += i < SDC_VIEWS && !isnan(sdc_length(shifts[count]));
    }
    if (count < 4)
        return false;
    if (sdc_fit_ray(shifts, rays, count, false, scale) < 0.2) {
        found->ignores_mirror |= sdc_fit_ray(shifts, rays, count + 1, false, &unused) > 0.6;
        return true;
    }
    if (is_exact && sdc_fit_ray(shifts, rays, count, true, &unused) < 0.2)
        SDC_SHADER_FAULT(quad->scene, "the parallax ray's x and y are swapped. %s",
                         "Use view.xy, and mat3(T, B, N), in that order", 5);
    else if (is_exact)
        sdc_report_ray(quad, found);
    return false;
}

// Hits on a sloping floor, as it sinks. Any march that interpolates is exact on it. `black` and
// `white` are the hits on level ground.
static void sdc_measure_march(SdcQuad *quad, SdcFindings *found, SdcPose pose, double black,
                              double white) {
    const double step = 0.005, slope = -0.5 / (white - black);
    double last = 0, miss = 0, sample_miss = 0, largest_jump = 0;
    int backward = 0, still = 0;
    for (int i = 0; i < SDC_FLOORS; i++) {
        double level = 0.35 + step * i; // at the true hit
        double middle = level + slope * (0.5 - (black + level * (white - black)));
        sdc_set_ramp(quad, found->height_map, found->height_bits, 0, middle, slope);
        double hit = sdc_read_position(quad, found, found->colour_map, pose, 0);
        hit = (hit - black) / (white - black);
        if (isnan(hit))
            return;
        miss = fmax(miss, fabs(hit - level));
        sample_miss = fmax(sample_miss, fabs(hit - middle));
        if (i > 0) {
            backward += hit - last < -0.4 * step;
            still += fabs(hit - last) < 0.3 * step;
            largest_jump = fmax(largest_jump, fabs(hit - last));
        }
        last = hit;
    }
    bool has_layers = largest_jump > 2.2 * step, is_stairs = still > SDC_FLOORS / 4 && !backward;
    found->is_march = has_layers || miss < 0.01;
    found->method = miss < 0.01 && !is_stairs ? "parallax occlusion"
                    : is_stairs               ? "steep parallax"
                    : has_layers              ? "parallax occlusion that misses its hit"
                    : sample_miss < 0.02      ? "parallax with one sample"
                                              : "parallax";
    if (backward > SDC_FLOORS / 3)
        SDC_SHADER_FAULT(quad->scene,
                         "within each layer the hit moves backwards, and misses by up to %.2f of "
                         "the depth: the interpolation's weight is swapped, or a sign in it is "
                         "wrong. With `before` and `after` as the surface's depth minus the ray's "
                         "at the last two samples, go back by after / (after - before) of a layer",
                         miss, 7);
    else if (has_layers && miss > (is_stairs ? 2 * largest_jump + 0.07 : 0.015))
        SDC_SHADER_FAULT(quad->scene,
                         "on an even slope the march misses the surface by %.2f of the depth. %s",
                         miss,
                         is_stairs ? "Read the height again at each step, at that step's UV"
                                   : "Check the interpolation: `before` and `after` are the gaps "
                                     "between ray and surface at the last two samples, each at its "
                                     "own depth, and the weight is after / (after - before)",
                         7);
}

// Which of black and white is the top. A march stops at once if it starts on the top's value, so it
// gets a cliff with each value at its own hit. One sample has its top where nothing moves.
static int sdc_white_sign(SdcQuad *quad, const SdcFindings *found, SdcPose pose, double black,
                          double white) {
    if (!found->is_march)
        return fabs(white - 0.5) < fabs(black - 0.5) ? 1 : -1;
    double slope = 4 / (white - black);
    sdc_set_ramp(quad, found->height_map, found->height_bits, 0,
                 0.5 + slope * (0.5 - (black + white) / 2), slope);
    double hit = sdc_read_position(quad, found, found->colour_map, pose, 0);
    return fabs(hit - white) < fabs(hit - black) ? 1 : -1;
}

// `is_exact` says that the shader gets just the frame that we mean it to.
static void sdc_measure_parallax(SdcQuad *quad, SdcFindings *found, bool is_exact) {
    SdcVector scale;
    found->method = "parallax";
    bool has_ray = sdc_measure_ray(quad, found, is_exact, &scale);
    if (has_ray || !quad->scene->draw.faults)
        sdc_check_unshifted(quad, found);
    if (!has_ray)
        return;
    found->scale = fabs(scale.x);
    if (found->scale > 0.6 &&
        (found->normal_map < 0 || !sdc_has_own_tiling(quad, found, found->normal_map)))
        SDC_SHADER_FAULT(
            quad->scene,
            "the relief is about %.1f times as deep as the texture is wide. Multiply the ray by a "
            "height scale near 0.05 and, in a march, divide each step by the layer count",
            found->scale, 6);

    // From here on the ray runs along u, and as far as it can without leaving the map.
    double lean = found->scale < 0.35 ? SDC_STEEP_LEAN : SDC_LEAN;
    SdcPose pose = sdc_pose(quad, lean, 0);
    if (isnan(sdc_shift(quad, found, found->colour_map, pose, 0))) // unlit, perhaps
        pose = sdc_pose(quad, lean, 180);
    double black = sdc_hit_on_level(quad, found, found->colour_map, pose, 0, 0);
    double white = sdc_hit_on_level(quad, found, found->colour_map, pose, 0, 1);
    double grey = sdc_hit_on_level(quad, found, found->colour_map, pose, 0, 0.5);
    double range = fabs(white - black);
    if (isnan(range) || found->scale > 0.6)
        return;
    if (range > 0.012 && fabs(grey - (black + white) / 2) < 0.15 * range) // else it remaps heights
        sdc_measure_march(quad, found, pose, black, white);
    found->white = sdc_white_sign(quad, found, pose, black, white);
    found->ray_x = scale.x * found->white < 0 ? 1 : -1;
    found->ray_y = scale.y * found->white < 0 ? 1 : -1;

    // Without the division, the shift grows as the sine of the lean and not as its tangent.
    double undivided = found->scale * sin(lean * SDC_DEGREE) / cos(SDC_LEAN * SDC_DEGREE);
    if (lean == SDC_STEEP_LEAN && range < 1.12 * undivided && found->is_march)
        SDC_SHADER_FAULT(quad->scene,
                         "at %.0f degrees the march goes %.0f%% as far as the ray does, so the "
                         "relief flattens from the side. Divide by z: view.xy / view.z * scale",
                         lean, 100 * range / (found->scale * tan(lean * SDC_DEGREE)), 5);
    else if (range > 1.4 * undivided)
        found->scale = range / tan(lean * SDC_DEGREE); // the longer ray measures it more finely

    pose.size = 0.4;
    found->is_per_vertex |=
        fabs(fabs(sdc_shift(quad, found, found->colour_map, pose, 0)) - range) > 0.1 * range;
}
