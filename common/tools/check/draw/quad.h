// Draws a quad of ours with the caller's program, and reads back one pixel of it.
//
// Points and directions are in the mesh's space, times `stretch` if the model is scaled unevenly,
// so that angles are the world's.
#pragma once

#include "samplers.h"
#include "tangents.h"
#include "uniforms.h"

// Experiments see the screen as this many pixels wide and high.
enum { SDC_ZOOM = 4096 };

// All that the caller has bound.
typedef struct {
    SdcDraw draw;
    SdcAttributes attributes;
    SdcMesh mesh;
    SdcFrame frame;
    SdcSamplers samplers;
    SdcValues values;
} SdcScene;

typedef struct {
    SdcVector t, b, n; // t and b are the ways in which the maps' u and v grow
    SdcVector spot;    // the point that is read
    double size;       // over the distance from the eye
} SdcPose;

typedef struct {
    SdcScene *scene;
    GLuint vertex_array, buffer;
    SdcMatrix stretch;
    bool is_stretched;
    bool normal_as_tangent, tangent_as_normal; // how the shader takes each through the stretch
    SdcMatrix projection;                      // of a point minus the eye, to (x w, y w, w)
    SdcVector eye, spot;
    SdcVector uv, tiling; // the attribute at the spot, and how much faster the maps' UVs change
    double tile_size;     // the mesh's length for one unit of the attribute
    GLfloat levels[SDC_MOST_SAMPLERS][4]; // each stand-in's colour
} SdcQuad;

typedef struct {
    GLfloat values[5][4]; // position, normal, UV, tangent and bitangent
} SdcVertex;

// Any other attribute keeps the value of the caller's first vertex or instance.
static void sdc_make_quad(SdcQuad *quad) {
    const SdcScene *scene = quad->scene;
    const SdcAttribute *ours[] = {scene->mesh.position, scene->mesh.normal, scene->frame.uv,
                                  scene->frame.tangent, scene->frame.bitangent};
    glGenVertexArrays(1, &quad->vertex_array);
    glBindVertexArray(quad->vertex_array);
    glGenBuffers(1, &quad->buffer);
    for (int i = 0; i < scene->attributes.count; i++) {
        const SdcAttribute *attribute = &scene->attributes.items[i];
        GLuint location = (GLuint)attribute->location;
        size_t role = 0;
        while (role < 5 && ours[role] != attribute)
            role++;
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, role == 5);
        glBindBuffer(GL_ARRAY_BUFFER, role < 5 ? quad->buffer : attribute->buffer_name);
        void *offset = (void *)(role < 5 ? role * sizeof(GLfloat[4]) : (size_t)attribute->offset);
        if (role < 5)
            glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(SdcVertex), offset);
        else if (attribute->is_integer)
            glVertexAttribIPointer(location, attribute->given, attribute->type, 0, offset);
        else
            glVertexAttribPointer(location, attribute->given, attribute->type,
                                  attribute->is_normalized, 0, offset);
    }
    glBindBuffer(GL_ARRAY_BUFFER, quad->buffer);
}

// What the stretch, or else its normal matrix, takes to this direction.
static SdcVector sdc_unstretch(const SdcQuad *quad, SdcVector direction, bool is_normal) {
    return is_normal ? sdc_apply_transpose(quad->stretch, direction)
                     : sdc_apply_inverse(quad->stretch, direction);
}

// At x along t and y along b from the spot. Its frame follows the conventions of the caller's mesh.
static SdcVertex sdc_quad_vertex(const SdcQuad *quad, SdcPose pose, double x, double y) {
    SdcVector position = sdc_combine(1, pose.spot, 1, sdc_combine(x, pose.t, y, pose.b));
    double t_sign = copysign(1, quad->tiling.x);
    double b_sign = copysign(1, quad->tiling.y) * quad->scene->frame.bitangent_sign;
    SdcVector step = sdc_vector(t_sign * x, y * fabs(quad->tiling.x) / quad->tiling.y, 0);
    SdcVector vectors[] = {sdc_unstretch(quad, position, false),
                           sdc_unstretch(quad, pose.n, !quad->normal_as_tangent),
                           sdc_combine(1, quad->uv, 1 / quad->tile_size, step),
                           sdc_unstretch(quad, sdc_times(t_sign, pose.t), quad->tangent_as_normal),
                           sdc_unstretch(quad, sdc_times(b_sign, pose.b), quad->tangent_as_normal)};
    SdcVertex vertex;
    for (int i = 0; i < 5; i++) {
        GLfloat value[4] = {(GLfloat)vectors[i].x, (GLfloat)vectors[i].y, (GLfloat)vectors[i].z, 1};
        memcpy(vertex.values[i], value, sizeof value);
    }
    if (sdc_dot(sdc_cross(vectors[1], vectors[3]), vectors[4]) < 0)
        vertex.values[3][3] = -1;
    return vertex;
}

// In pixels, with the depth as z.
static SdcVector sdc_project(const SdcQuad *quad, SdcVector point) {
    SdcVector clip = sdc_apply(quad->projection, sdc_minus(point, quad->eye));
    return sdc_vector(clip.x / clip.z, clip.y / clip.z, clip.z);
}

static SdcVector sdc_unproject(const SdcQuad *quad, double x, double y, double depth) {
    return sdc_combine(1, quad->eye, depth,
                       sdc_apply_inverse(quad->projection, sdc_vector(x, y, 1)));
}

static SdcPose sdc_turned(SdcPose pose, SdcVector axis, double degrees) {
    pose.t = sdc_rotate(pose.t, axis, degrees);
    pose.b = sdc_rotate(pose.b, axis, degrees);
    pose.n = sdc_rotate(pose.n, axis, degrees);
    return pose;
}

// Faces the eye, then leans by so many degrees, toward a direction so many degrees from t.
static SdcPose sdc_pose(const SdcQuad *quad, double lean, double toward) {
    SdcPose pose;
    pose.spot = quad->spot;
    pose.size = 0.01;
    pose.n = sdc_unit(sdc_minus(quad->eye, quad->spot));
    pose.t = sdc_unit(sdc_cross(quad->projection.y, pose.n));
    // In the mesh's own space it is mirrored only if the mesh's bitangents say so.
    double side = quad->tiling.x * quad->tiling.y * sdc_determinant(quad->stretch);
    pose.b =
        sdc_times(copysign(1, side) * quad->scene->frame.bitangent_sign, sdc_cross(pose.n, pose.t));
    SdcVector way = sdc_combine(cos(toward * SDC_DEGREE), pose.t, sin(toward * SDC_DEGREE), pose.b);
    return sdc_turned(pose, sdc_cross(pose.n, way), lean);
}

static SdcPose sdc_mirrored(SdcPose pose) {
    pose.b = sdc_times(-1, pose.b);
    return pose;
}

// One number for all that the shader writes at the spot; NAN if it discards it.
static double sdc_shade(const SdcQuad *quad, SdcPose pose) {
    double size = pose.size * sdc_length(sdc_minus(quad->eye, pose.spot));
    SdcVertex vertices[4];
    for (int i = 0; i < 4; i++) // off centre, so that the spot is not on the diagonal
        vertices[i] =
            sdc_quad_vertex(quad, pose, size * (i % 2 ? 1.3 : -0.7), i < 2 ? -size : size);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STREAM_DRAW);
    double winding = sdc_dot(sdc_cross(pose.t, pose.b), sdc_minus(pose.spot, quad->eye));
    glFrontFace(winding * sdc_determinant(quad->projection) > 0 ? GL_CCW : GL_CW);
    SdcVector pixel = sdc_project(quad, pose.spot);
    glViewport(-(GLint)pixel.x, -(GLint)pixel.y, SDC_ZOOM, SDC_ZOOM);
    glEnable(GL_SCISSOR_TEST);
    sdc_clear_target();
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_SCISSOR_TEST);

    double sum = 0;
    for (int i = 0; i < SDC_MOST_OUTPUTS; i++) {
        if (!sdc_target.output_types[i])
            continue;
        const GLfloat *colour = sdc_read_output(i, 1);
        if (i == 0 && colour[0] == SDC_UNDRAWN)
            return NAN;
        sum += 0.3 * colour[0] + 0.5 * colour[1] + 0.2 * colour[2];
    }
    return sum;
}

// Sets the channels whose bits are given, in a stand-in of one colour.
static void sdc_set_level(SdcQuad *quad, int map, int channels, double level) {
    for (int i = 0; i < 4; i++) {
        if (channels >> i & 1)
            quad->levels[map][i] = (GLfloat)level;
    }
    sdc_fill_stand_in(&quad->scene->samplers.items[map], 1, quad->levels[map]);
}

enum { SDC_RED = 1, SDC_GREEN = 2, SDC_BLUE = 4, SDC_RGB = 7, SDC_ALPHA = 8 };

static void sdc_set_colour(SdcQuad *quad, int map, SdcVector colour) {
    quad->levels[map][0] = (GLfloat)colour.x;
    quad->levels[map][1] = (GLfloat)colour.y;
    sdc_set_level(quad, map, SDC_BLUE, colour.z);
}

static void sdc_set_normal(SdcQuad *quad, int map, double x, double y) {
    sdc_set_colour(quad, map,
                   sdc_vector(0.5 + x / 2, 0.5 + y / 2, 0.5 + sqrt(1 - x * x - y * y) / 2));
}
