// What the experiments find out about a program.
#pragma once

#include "quad.h"

typedef struct {
    uint64_t key;    // of the program, and of what else the findings depend on
    int faults;      // that do not depend on the maps
    int normal_map;  // an index among the samplers, or -1
    int height_map;  // the same
    int colour_map;  // the same; it is the one that shows where the ray hits
    int height_bits; // the channels that hold the heights
    // Each is 1 if it follows its axis of the maps, -1 if it is reversed, and 0 if unknown.
    int green, ray_x, ray_y;
    int white;          // 1 if it is high, -1 if it is deep
    bool is_march;      // else the ray takes one sample, or only a few
    const char *method; // of parallax
    double scale;
    bool ignores_mirror, is_per_vertex;
} SdcFindings;

// Programs of one author often have the same fault, so the message says which it is.
#define SDC_SHADER_FAULT(scene, format, ...)                                                       \
    sdc_fault(&(scene)->draw, "program %u: " format " (lesson %02d).", (scene)->draw.program,      \
              __VA_ARGS__)

static const char *sdc_map_name(const SdcScene *scene, int map) {
    return scene->samplers.items[map].uniform.name;
}

// What to look at when the shader has the eye in the wrong place.
static const char *sdc_eye_fix(const SdcScene *scene) {
    static char fix[512];
    int length = snprintf(fix, sizeof fix,
                          "Check the eye's uniform, and that eye, position and TBN are in one "
                          "space. In view space the eye is at 0");
    for (int i = 0; i < scene->values.count && length < 300; i++) {
        const SdcValue *value = &scene->values.items[i];
        const GLfloat *xyz = value->numbers;
        if (value->block >= 0 && value->uniform.type == GL_FLOAT_VEC3)
            length += snprintf(fix + length, sizeof fix - (size_t)length,
                               ". With std140's padding, '%.40s' is at byte %d of its block, and "
                               "reads (%.3g, %.3g, %.3g)",
                               value->uniform.name, value->offset, xyz[0], xyz[1], xyz[2]);
    }
    return fix;
}

static bool sdc_reads_tangents(const SdcScene *scene) {
    return scene->frame.tangent && scene->frame.tangent->name[0];
}

// Whether the vertices can tell the shader that their UVs are mirrored.
static bool sdc_has_handedness(const SdcScene *scene) {
    const SdcAttribute *tangent = scene->frame.tangent;
    return sdc_reads_tangents(scene) &&
           (scene->frame.bitangent || (tangent->wanted == 4 && tangent->given == 4));
}

static bool sdc_has_mirrored_uvs(const SdcScene *scene) {
    const SdcMesh *mesh = &scene->mesh;
    for (int i = 0; i < mesh->count && sdc_has_handedness(scene); i++) {
        uint32_t vertex = mesh->corners[i][0];
        SdcVector usual =
            sdc_cross(sdc_value(mesh->normal, vertex), sdc_value(scene->frame.tangent, vertex));
        if (sdc_dot(usual, sdc_bitangent(mesh, scene->frame, vertex)) < 0)
            return true;
    }
    return false;
}
