// Finds the eye: draws points, sees which pixels they cover, and fits a projection to that.
#pragma once

#include "quad.h"

enum { SDC_POINTS = 12, SDC_UNKNOWNS = 11 };

// Looks for the point in three views, each magnified eight times round what the last one found.
static bool sdc_locate(const SdcQuad *quad, SdcPose pose, SdcVector *pixel) {
    SdcVertex vertex = sdc_quad_vertex(quad, pose, 0, 0);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertex, &vertex, GL_STREAM_DRAW);
    *pixel = sdc_vector(4, 4, 0);
    for (int zoom = SDC_SIDE; zoom <= SDC_ZOOM; zoom *= 8) {
        int left = (int)(8 * pixel->x) - SDC_SIDE / 2, bottom = (int)(8 * pixel->y) - SDC_SIDE / 2;
        glViewport(-left, -bottom, zoom, zoom);
        sdc_clear_target();
        glDrawArrays(GL_POINTS, 0, 1);
        const GLfloat *pixels = sdc_read_output(0, SDC_SIDE);
        SdcVector sum = sdc_vector(0, 0, 0);
        for (int y = 0; y < SDC_SIDE; y++) {
            for (int x = 0; x < SDC_SIDE; x++) {
                if (pixels[3 * (y * SDC_SIDE + x)] != SDC_UNDRAWN)
                    sum = sdc_combine(1, sum, 1, sdc_vector(left + x + 0.5, bottom + y + 0.5, 1));
            }
        }
        if (sum.z == 0)
            return false;
        *pixel = sdc_times(1 / sum.z, sum);
    }
    return true;
}

// Least squares, by Gauss-Jordan elimination of the normal equations. Each row ends in its result.
static void sdc_solve(double rows[][SDC_UNKNOWNS + 1], int count, double *unknowns) {
    double system[SDC_UNKNOWNS][SDC_UNKNOWNS + 1] = {{0}};
    for (int i = 0; i < SDC_UNKNOWNS; i++) {
        for (int j = 0; j <= SDC_UNKNOWNS; j++) {
            for (int row = 0; row < count; row++)
                system[i][j] += rows[row][i] * rows[row][j];
        }
    }
    for (int pivot = 0; pivot < SDC_UNKNOWNS; pivot++) {
        for (int i = 0; i < SDC_UNKNOWNS; i++) {
            double factor = i == pivot ? 0 : system[i][pivot] / system[pivot][pivot];
            for (int j = 0; j <= SDC_UNKNOWNS; j++)
                system[i][j] -= factor * system[pivot][j];
        }
    }
    for (int i = 0; i < SDC_UNKNOWNS; i++)
        unknowns[i] = system[i][SDC_UNKNOWNS] / system[i][i];
}

// The direct linear transformation, with the first point as the origin and at depth 1.
static bool sdc_fit_projection(SdcQuad *quad, const SdcVector *points, const SdcVector *pixels) {
    double rows[2 * SDC_POINTS][SDC_UNKNOWNS + 1], m[SDC_UNKNOWNS];
    for (int i = 0; i < SDC_POINTS; i++) {
        SdcVector p = sdc_minus(points[i], points[0]);
        double x = pixels[i].x, y = pixels[i].y;
        double pair[2][SDC_UNKNOWNS + 1] = {
            {p.x, p.y, p.z, 1, 0, 0, 0, 0, -x * p.x, -x * p.y, -x * p.z, x},
            {0, 0, 0, 0, p.x, p.y, p.z, 1, -y * p.x, -y * p.y, -y * p.z, y}};
        memcpy(rows + 2 * i, pair, sizeof pair);
    }
    sdc_solve(rows, 2 * SDC_POINTS, m);
    SdcMatrix projection = {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}};
    quad->projection = projection;
    quad->eye = sdc_minus(points[0], sdc_apply_inverse(projection, sdc_vector(m[3], m[7], 1)));
    for (int i = 0; i < SDC_POINTS; i++) {
        SdcVector found = sdc_project(quad, points[i]);
        if (!(hypot(found.x - pixels[i].x, found.y - pixels[i].y) < 2))
            return false;
    }
    return true;
}

// From -1 to 1 on each axis, and spread evenly as the index grows.
static SdcVector sdc_scatter(int index) {
    return sdc_vector(2 * fmod(0.5 + index * 0.8191725, 1) - 1,
                      2 * fmod(0.5 + index * 0.6710436, 1) - 1,
                      2 * fmod(0.5 + index * 0.5497005, 1) - 1);
}

// The first fit is to points round the mesh. The second, to points all over the view, is finer.
static bool sdc_fit_camera(SdcQuad *quad, bool is_second, SdcVector points[SDC_POINTS]) {
    const SdcMesh *mesh = &quad->scene->mesh;
    SdcVector pixels[SDC_POINTS], first = sdc_value(mesh->position, mesh->corners[0][0]);
    double reach = 0;
    for (int i = 0; i < 3 * mesh->count; i++) {
        SdcVector corner = sdc_value(mesh->position, mesh->corners[i / 3][i % 3]);
        reach = fmax(reach, sdc_length(sdc_minus(corner, first)));
    }
    int found = 0;
    for (int i = 0; i < 400 && found < SDC_POINTS; i++) {
        SdcVector at = sdc_scatter(i), weights = sdc_scatter(7 * i + 3);
        const uint32_t *corners = mesh->corners[i * 131 % mesh->count];
        SdcVector inside = sdc_combine(fabs(weights.x) / 2, sdc_edge(mesh->position, corners, 1),
                                       fabs(weights.y) / 2, sdc_edge(mesh->position, corners, 2));
        inside = sdc_combine(1, sdc_value(mesh->position, corners[0]), 1, inside);
        SdcPose pose = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, sdc_combine(1, inside, reach / 5, at), 0};
        if (is_second)
            pose.spot = sdc_unproject(quad, SDC_ZOOM * (0.5 + 0.45 * at.x),
                                      SDC_ZOOM * (0.5 + 0.45 * at.y), 1 + 0.5 * at.z);
        // A shader may discard some orientations.
        pose = sdc_turned(pose, sdc_unit(weights), 100.0 * i);
        if (sdc_locate(quad, pose, &pixels[found]))
            points[found++] = pose.spot;
    }
    return found == SDC_POINTS && sdc_fit_projection(quad, points, pixels);
}

static SdcMatrix sdc_linear_part(const SdcValue *matrix) {
    const GLfloat *m = matrix->numbers;
    SdcMatrix rows = {{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}};
    return rows;
}

static bool sdc_is_affine(const SdcValue *value) {
    const GLfloat *m = value->numbers;
    return value->uniform.type == GL_FLOAT_MAT4 && m[3] == 0 && m[7] == 0 && m[11] == 0 &&
           m[15] == 1 && sdc_determinant(sdc_linear_part(value)) != 0;
}

static bool sdc_is_uneven(SdcMatrix matrix) {
    double x = sdc_length(matrix.x), y = sdc_length(matrix.y), z = sdc_length(matrix.z);
    return !sdc_has_square_rows(matrix) || fmax(x, fmax(y, z)) > 1.02 * fmin(x, fmin(y, z));
}

// Takes `stretch` as the model's scale if the camera then has the square axes of a real one.
static bool sdc_try_stretch(SdcQuad *quad, SdcMatrix stretch, SdcVector points[SDC_POINTS]) {
    SdcMatrix normals = sdc_normal_matrix(stretch);
    SdcMatrix projection = {sdc_apply(normals, quad->projection.x),
                            sdc_apply(normals, quad->projection.y),
                            sdc_apply(normals, quad->projection.z)};
    SdcMatrix centred = {sdc_combine(1, projection.x, -SDC_ZOOM / 2.0, projection.z),
                         sdc_combine(1, projection.y, -SDC_ZOOM / 2.0, projection.z), projection.z};
    if (!sdc_has_square_rows(centred))
        return false;
    quad->stretch = stretch;
    quad->is_stretched = sdc_is_uneven(stretch);
    quad->projection = projection;
    quad->eye = sdc_apply(stretch, quad->eye);
    for (int i = 0; i < SDC_POINTS; i++)
        points[i] = sdc_apply(stretch, points[i]);
    return true;
}

// Gives points in view, near the mesh. False if it is out of view, or the camera has no
// perspective.
static bool sdc_find_camera(SdcQuad *quad, SdcVector points[SDC_POINTS]) {
    SdcVector all_over[SDC_POINTS];
    if (!sdc_fit_camera(quad, false, points))
        return false;
    double rough_depth = sdc_length(sdc_minus(quad->eye, points[0]));
    if (!sdc_fit_camera(quad, true, all_over) ||
        sdc_length(sdc_minus(quad->eye, points[0])) > 2 * rough_depth)
        return false;
    const SdcValues *values = &quad->scene->values;
    for (const SdcValue *value = values->items; value < values->items + values->count; value++) {
        SdcMatrix m = sdc_linear_part(value);
        double scale = 1 / cbrt(fabs(sdc_determinant(m)));
        SdcMatrix stretch = {sdc_times(scale, m.x), sdc_times(scale, m.y), sdc_times(scale, m.z)};
        if (sdc_is_affine(value) && sdc_is_uneven(m) && sdc_try_stretch(quad, stretch, points))
            return true;
    }
    return sdc_try_stretch(quad, quad->stretch, points);
}

// Whether the eye may be at the origin of the space that the shaders light in.
static bool sdc_eye_may_be_zero(const SdcQuad *quad) {
    const SdcValues *values = &quad->scene->values;
    SdcVector eye = sdc_apply_inverse(quad->stretch, quad->eye);
    double close = 0.02 * sdc_length(sdc_minus(quad->eye, quad->spot));
    bool is_moved = false;
    for (const SdcValue *value = values->items; value < values->items + values->count; value++) {
        const GLfloat *m = value->numbers;
        SdcVector move = sdc_vector(m[12], m[13], sdc_is_affine(value) ? m[14] : m[15]);
        SdcMatrix linear = sdc_linear_part(value);
        is_moved |= sdc_length(move) > 0;
        if (sdc_is_affine(value) && sdc_length(sdc_combine(1, sdc_apply(linear, eye), 1, move)) <
                                        close * cbrt(fabs(sdc_determinant(linear))))
            return true;
    }
    return !is_moved || sdc_length(eye) < close;
}
