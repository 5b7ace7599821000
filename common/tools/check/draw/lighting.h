// Experiments on lighting: whether the normal, the light and the eye are in one space.
#pragma once

#include "findings.h"

static int sdc_compare(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

// Where the light seems to come from at the spot: zero unless there is one source, and a dark side.
static SdcVector sdc_light_direction(const SdcQuad *quad) {
    enum { NORMALS = 48 };
    const double leans[] = {20, 50, 75, 105, 130, 160};
    SdcVector normals[NORMALS], sum = sdc_vector(0, 0, 0);
    double shades[NORMALS], sorted[NORMALS];
    for (int i = 0; i < NORMALS; i++) {
        SdcPose pose = sdc_pose(quad, leans[i / 8], 45.0 * i);
        normals[i] = pose.n;
        shades[i] = sorted[i] = sdc_shade(quad, pose);
        if (isnan(shades[i]))
            return sum;
    }
    qsort(sorted, NORMALS, sizeof *sorted, sdc_compare);
    for (int i = 0; i < NORMALS; i++) { // from 0 to 1, with the highlight cut off
        shades[i] = fmin((shades[i] - sorted[0]) / (sorted[NORMALS - 4] - sorted[0]), 1);
        sum = sdc_combine(1, sum, shades[i] * sin(leans[i / 8] * SDC_DEGREE), normals[i]);
    }
    int strays = 0; // from Lambert's law. A highlight may cause a few
    for (int i = 0; i < NORMALS; i++) {
        double cosine = sdc_cosine(normals[i], sum);
        strays += (cosine < -0.2 && shades[i] > 0.05) || (cosine < 0.2 && shades[i] > 0.75) ||
                  (cosine > 0.4 && shades[i] < 0.15);
    }
    return sdc_times(strays < 4 && sorted[NORMALS - 4] > sorted[0], sum);
}

// From very far away a lamp stands where the eye does, so normals that face the eye are brightest.
// A sun does not, and is told apart by staying put as the spot crosses the screen.
static void sdc_check_light(SdcQuad *quad) {
    SdcVector spot = quad->spot, lights[2], views[2];
    double depth = 200 * sdc_project(quad, spot).z;
    for (int i = 0; i < 2; i++) {
        double pixel = SDC_ZOOM / 8.0 * (i ? 7 : 1) + 0.5;
        quad->spot = sdc_unproject(quad, pixel, pixel, depth);
        views[i] = sdc_minus(quad->eye, quad->spot);
        lights[i] = sdc_light_direction(quad);
    }
    quad->spot = spot;
    double travel = acos(sdc_cosine(lights[0], lights[1])) / acos(sdc_cosine(views[0], views[1]));
    double cosine = fmin(sdc_cosine(lights[0], views[0]), sdc_cosine(lights[1], views[1]));
    if (!(sdc_length(lights[0]) * sdc_length(lights[1]) > 0) || fabs(travel - 1) > 0.2 ||
        cosine > cos(15 * SDC_DEGREE))
        return;
    // A rim light is brightest on the far side too, but it is so from any distance.
    SdcVector nearby = sdc_light_direction(quad);
    if (cosine < -0.7 &&
        !(sdc_length(nearby) > 0 && sdc_cosine(nearby, sdc_minus(spot, quad->eye)) < 0.95))
        return;
    SDC_SHADER_FAULT(quad->scene, "the brightest normal is %.0f degrees from the lamp: %s",
                     acos(fmax(cosine, -1)) / SDC_DEGREE,
                     fmax(sdc_cosine(lights[0], views[0]), sdc_cosine(lights[1], views[1])) < -0.9
                         ? "the light vector or the normal is reversed. Use light - position"
                         : "the normal and the light vector are in different spaces. N needs the "
                           "normal matrix of what moves the position: the model matrix, or view * "
                           "model if you light in view space",
                     1);
}

static double sdc_shade_normal(const SdcQuad *quad, SdcVector normal) {
    SdcPose pose = sdc_pose(quad, 0, 0);
    double degrees = acos(fmin(sdc_cosine(pose.n, normal), 1)) / SDC_DEGREE;
    return sdc_shade(quad, sdc_turned(pose, sdc_unit(sdc_cross(pose.n, normal)), degrees));
}

// How far the pixel stands above its neighbours 15 degrees away, in the direction where it is
// least.
static double sdc_peak(const SdcQuad *quad, SdcVector normal, double enough) {
    double peak = INFINITY, shade = sdc_shade_normal(quad, normal);
    SdcVector hinge = sdc_unit(sdc_cross(normal, sdc_vector(0.3, 0.5, 0.8)));
    for (int turn = 0; turn < 180 && peak > enough; turn += 45) {
        SdcVector axis = sdc_rotate(hinge, normal, turn);
        double around = sdc_shade_normal(quad, sdc_rotate(normal, axis, 15)) +
                        sdc_shade_normal(quad, sdc_rotate(normal, axis, -15));
        peak = isnan(shade + around) ? 0 : fmin(peak, shade - around / 2);
    }
    return peak;
}

// The light, mirrored in the normal that holds the highlight, is where the shader has the eye.
static void sdc_check_highlight(const SdcQuad *quad) {
    SdcVector light = sdc_unit(sdc_light_direction(quad)), best = light;
    SdcVector view = sdc_unit(sdc_minus(quad->eye, quad->spot));
    double enough =
        0.08 * (sdc_shade_normal(quad, light) - sdc_shade_normal(quad, sdc_times(-1, light)));
    if (!(enough > 0) || sdc_peak(quad, sdc_unit(sdc_combine(1, light, 1, view)), enough) > enough)
        return;
    SdcVector hinge = sdc_unit(sdc_cross(light, view));
    double highest = enough;
    SdcVector sum = sdc_vector(0, 0, 0);
    int peaks = 0;
    for (int i = 0; i < 300; i++) { // a spiral over the lit hemisphere
        SdcVector normal = sdc_rotate(light, hinge, acos(1 - (i + 0.5) / 310) / SDC_DEGREE);
        normal = sdc_rotate(normal, light, 137.5 * i);
        double peak = sdc_peak(quad, normal, enough);
        if (peak > enough) {
            peaks++;
            sum = sdc_combine(1, sum, 1, normal);
        }
        if (peak > highest) {
            highest = peak;
            best = normal;
        }
    }
    // The edge of a band of toon shading stands out too, but it is level toward the light.
    SdcVector nearer = sdc_unit(sdc_combine(30, best, 1, light));
    if (fabs(sdc_shade_normal(quad, best) - sdc_shade_normal(quad, nearer)) < 0.03 * enough)
        return;
    bool has_one_highlight = sdc_length(sum) > peaks * cos(9 * SDC_DEGREE);
    double degrees = acos(sdc_cosine(sdc_rotate(light, best, 180), view)) / SDC_DEGREE;
    if (peaks && degrees > 150)
        SDC_SHADER_FAULT(
            quad->scene,
            "the highlight is on the side away from the eye, so a vector is reversed. %s",
            "The view vector is eye - position, and a reflection is reflect(-to_light, normal)", 1);
    else if (has_one_highlight && degrees > 45)
        SDC_SHADER_FAULT(quad->scene,
                         "the highlight is that of an eye %.0f degrees from yours, so the eye is "
                         "wrong or spaces are mixed. %s",
                         degrees, sdc_eye_fix(quad->scene), 1);
}
