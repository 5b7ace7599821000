// Runs the experiments on a program, once, and remembers what they found.
#pragma once

#include "lighting.h"
#include "normal_mapping.h"
#include "parallax.h"

// Each map becomes one colour: flat if it holds normals, and white if it may be a shadow map.
static void sdc_add_plain_maps(SdcQuad *quad) {
    SdcSamplers *samplers = &quad->scene->samplers;
    for (int map = 0; map < samplers->count; map++) {
        SdcSampler *sampler = &samplers->items[map];
        if (!sampler->kind || sampler->uniform.type != GL_SAMPLER_2D)
            continue;
        sdc_add_stand_in(sampler, map);
        sdc_set_level(quad, map, SDC_RGB | SDC_ALPHA, 1);
        if (sampler->content.holds_normals)
            sdc_set_normal(quad, map, 0, 0);
        else if (sampler->content.image.rgba)
            sdc_set_colour(quad, map, sampler->content.mean);
    }
}

// Takes the point where the normal matters most, which is one that is lit.
static void sdc_choose_spot(SdcQuad *quad, const SdcVector points[SDC_POINTS]) {
    SdcVector best = points[0];
    double most = -1;
    for (int i = 0; i < SDC_POINTS; i++) {
        SdcVector pixel = sdc_project(quad, points[i]);
        quad->spot = sdc_unproject(quad, floor(pixel.x) + 0.5, floor(pixel.y) + 0.5, pixel.z);
        double change = 0;
        for (int toward = 0; toward < 180; toward += 90)
            change += fmax(0, fabs(sdc_shade(quad, sdc_pose(quad, 40, toward)) -
                                   sdc_shade(quad, sdc_pose(quad, -40, toward))));
        if (change > 1.5 * most) {
            most = change;
            best = quad->spot;
        }
    }
    quad->spot = best;
}

// Whether the model matrix would turn this mesh's normals wrongly. On a box it does not.
static bool sdc_needs_normal_matrix(const SdcQuad *quad) {
    const SdcMesh *mesh = &quad->scene->mesh;
    for (int i = 0; i < mesh->count; i++) {
        SdcVector normal = sdc_value(mesh->normal, mesh->corners[i][0]);
        if (sdc_cosine(sdc_apply(quad->stretch, normal),
                       sdc_apply(sdc_normal_matrix(quad->stretch), normal)) < 0.995)
            return true;
    }
    return false;
}

// A zero lamp or colour may be meant, so it takes a wrong ray or a telling name to find the eye.
static bool sdc_check_zero_eye(SdcQuad *quad, SdcFindings *found) {
    const SdcValues *values = &quad->scene->values;
    for (const SdcValue *value = values->items; value < values->items + values->count; value++) {
        GLenum type = value->uniform.type;
        if ((type != GL_FLOAT_VEC3 && type != GL_FLOAT_VEC4) || !sdc_is_zero(value) ||
            sdc_eye_may_be_zero(quad))
            continue;
        const char *name = value->uniform.name;
        bool is_named = sdc_says(name, "eye* cam campos camera* view* ") &&
                        !sdc_says(name, "light* lamp* offset target velocity vs space prev* port ");
        SdcPose pose = sdc_pose(quad, SDC_LEAN, 40);
        const GLfloat elsewhere[4] = {3, 5, 7, 0};
        double changes[2]; // with it as it is, and moved
        for (int i = 1; i >= 0; i--) {
            sdc_set_value(values, value, i ? elsewhere : value->numbers);
            changes[i] = found->height_map >= 0 ? sdc_largest_shift(quad, found, found->colour_map)
                                                : sdc_shade(quad, pose);
        }
        bool moves_ray = found->height_map >= 0 && fabs(changes[1] / changes[0] - 1) > 0.05;
        if (is_named ? changes[0] != changes[1] : moves_ray && !isnan(changes[0])) {
            sdc_report_zero(&quad->scene->draw, &value->uniform, "eye position",
                            type == GL_FLOAT_VEC3 ? "glUniform3fv" : "glUniform4fv");
            return true;
        }
    }
    return false;
}

// An unsigned target clamps, so a unit vector with a negative part cannot be meant for it.
static void sdc_check_outputs(SdcQuad *quad) {
    for (int output = 0; output < SDC_MOST_OUTPUTS; output++) {
        if (sdc_target.output_types[output] != GL_UNSIGNED_NORMALIZED)
            continue;
        double lowest = 0;
        int unit = 0;
        for (int i = 0; i < SDC_POSES; i++) {
            sdc_shade(quad, sdc_pose(quad, 75, 40.0 * i));
            const GLfloat *value = sdc_read_output(output, 1);
            unit += fabs(sdc_length(sdc_vector(value[0], value[1], value[2])) - 1) < 0.02;
            lowest = fmin(lowest, fmin(value[0], fmin(value[1], value[2])));
        }
        if (unit == SDC_POSES && lowest < -0.1)
            SDC_SHADER_FAULT(quad->scene,
                             "output %d holds signed normals, and its G-buffer attachment is "
                             "unsigned, so it clamps them at 0. Use GL_RGBA16F, or write normal * "
                             "0.5 + 0.5",
                             output, 2);
    }
}

// An attribute that we do not vary could hold the frame: packed, or as more vectors in the surface.
static bool sdc_knows_frame(const SdcScene *scene) {
    const SdcFrame *frame = &scene->frame;
    for (int i = 0; i < scene->attributes.count; i++) {
        const SdcAttribute *other = &scene->attributes.items[i];
        if (!sdc_is_vertex_input(other) || other == scene->mesh.position ||
            other == scene->mesh.normal || other == frame->uv || other == frame->tangent ||
            other == frame->bitangent)
            continue;
        if (!sdc_reads_tangents(scene) ||
            (sdc_is_3d(other) && sdc_lies_in_surface(&scene->mesh, other)))
            return false;
    }
    return true;
}

// A cube map's bright spots are highlights that belong to no light.
static bool sdc_may_reflect(const SdcScene *scene) {
    bool has_cube_map = false;
    for (int i = 0; i < scene->samplers.count; i++)
        has_cube_map |= scene->samplers.items[i].uniform.type == GL_SAMPLER_CUBE;
    return has_cube_map;
}

// Puts the ground where parallax moves it least, so that nothing is shadowed or discarded.
static void sdc_raise_ground(SdcQuad *quad, const SdcFindings *found) {
    if (found->height_map < 0)
        return;
    SdcPose pose = sdc_pose(quad, SDC_LEAN, 40);
    double black = sdc_hit_on_level(quad, found, found->colour_map, pose, 0, 0);
    double white = sdc_hit_on_level(quad, found, found->colour_map, pose, 0, 1);
    sdc_set_level(quad, found->height_map, found->height_bits,
                  isnan(white) ? 0 : !(fabs(black - 0.5) < fabs(white - 0.5)));
}

static void sdc_run_experiments(SdcQuad *quad, SdcFindings *found) {
    SdcScene *scene = quad->scene;
    bool has_uvs = false;
    if (scene->frame.uv && sdc_knows_frame(scene))
        found->normal_map = sdc_find_normal_map(quad);
    if (found->normal_map >= 0)
        sdc_set_normal(quad, found->normal_map, 0, 0);
    for (int i = 0; i < 4 * scene->samplers.count && !has_uvs && scene->frame.uv; i++)
        has_uvs =
            scene->samplers.items[i / 4].stand_in && sdc_find_tiling(quad, found, i / 4, i % 4);
    if (has_uvs && sdc_knows_frame(scene))
        sdc_find_heights(quad, found);
    if (sdc_check_zero_eye(quad, found))
        return;

    bool is_exact = !quad->is_stretched;
    if (quad->is_stretched && found->normal_map >= 0)
        is_exact = sdc_match_matrices(quad, found->normal_map);
    if (quad->normal_as_tangent && sdc_needs_normal_matrix(quad))
        SDC_SHADER_FAULT(scene, "the model is scaled unevenly, and its normals %s",
                         "go through the model matrix. Use transpose(inverse(mat3(model)))", 1);
    bool has_true_normals = (is_exact || sdc_needs_normal_matrix(quad)) &&
                            (!scene->frame.tangent || sdc_knows_frame(scene));
    is_exact &= sdc_reads_tangents(scene);

    // A fault of the frame spoils the light and the ray too, so it comes first.
    sdc_raise_ground(quad, found);
    if (found->normal_map >= 0 && has_uvs)
        sdc_measure_normal_mapping(quad, found, is_exact);
    if (!scene->draw.faults && has_true_normals)
        sdc_check_light(quad);
    if (found->height_map >= 0)
        sdc_measure_parallax(quad, found, is_exact && (found->green || !scene->draw.faults));
    sdc_raise_ground(quad, found);
    if (!scene->draw.faults && has_true_normals && !sdc_may_reflect(scene))
        sdc_check_highlight(quad);
    sdc_check_outputs(quad);

    // A first normal mapper, as in lesson 02, may carry a w that it has no use for yet.
    bool needs_handedness =
        sdc_has_mirrored_uvs(scene) || (found->height_map >= 0 && sdc_has_handedness(scene));
    if (found->ignores_mirror && needs_handedness && (found->green || found->normal_map < 0))
        SDC_SHADER_FAULT(scene,
                         "mirrored UVs come out wrong: the handedness in '%s' is ignored. Use B = "
                         "cross(N, T) * w",
                         scene->frame.tangent->name, 3);
    if (found->is_per_vertex)
        SDC_SHADER_FAULT(scene, "a large triangle differs from a small one at the same point: %s",
                         "a light or view direction is normalised in the vertex shader. Pass it "
                         "on as it is, and normalise it in the fragment shader",
                         3);
}

// False if the camera could not be found.
static bool sdc_measure(SdcScene *scene, SdcFindings *found) {
    SdcQuad quad;
    memset(&quad, 0, sizeof quad);
    quad.scene = scene;
    quad.stretch.x.x = quad.stretch.y.y = quad.stretch.z.z = quad.tile_size = 1;
    quad.uv = sdc_vector(0.5, 0.5, 0);
    quad.tiling = sdc_vector(1, 1, 0);
    SdcMatrix axes;
    if (scene->frame.uv && sdc_uv_axes(&scene->mesh, scene->frame.uv,
                                       scene->mesh.corners[scene->mesh.count / 2], &axes))
        quad.tile_size = sdc_length(axes.x);

    sdc_open_target(&scene->draw);
    GLuint vertex_array = (GLuint)sdc_integer(GL_VERTEX_ARRAY_BINDING);
    sdc_make_quad(&quad);
    sdc_add_plain_maps(&quad);
    SdcVector points[SDC_POINTS];
    bool has_camera = sdc_target.output_types[0] && sdc_find_camera(&quad, points);
    if (has_camera) {
        sdc_choose_spot(&quad, points);
        sdc_run_experiments(&quad, found);
    }
    for (int map = 0; map < scene->samplers.count; map++) {
        if (scene->samplers.items[map].stand_in)
            sdc_remove_stand_in(&scene->samplers.items[map]);
    }
    glBindVertexArray(vertex_array);
    glDeleteVertexArrays(1, &quad.vertex_array);
    glDeleteBuffers(1, &quad.buffer);
    return has_camera;
}

// A program's name may be used again, or the program linked again, with other shaders.
static uint64_t sdc_program_key(const SdcDraw *draw) {
    const GLenum binary_length = 0x8741; // the only sign, once the shaders are detached
    GLuint shaders[8];
    GLsizei count = 0, length = 0;
    glGetAttachedShaders(draw->program, SDC_COUNT(shaders), &count, shaders);
    GLint facts[] = {(GLint)draw->program, 0};
    if (count == 0 && sdc_has_extension("GL_ARB_get_program_binary"))
        facts[1] = sdc_program_integer(draw, binary_length);
    uint64_t key = sdc_hash(1, facts, sizeof facts);
    for (GLsizei i = 0; i < count; i++) {
        static char source[1 << 17];
        glGetShaderSource(shaders[i], sizeof source, &length, source);
        key = sdc_hash(key, source, (size_t)length);
    }
    return key;
}

// A value that was zero, or a model that is stretched or mirrored, may bring other code or other
// faults to light. A description depends on every lone number, such as the height scale.
static uint64_t sdc_findings_key(const SdcScene *scene) {
    int facts[] = {scene->draw.is_quiet, scene->frame.bitangent_sign, scene->frame.tangent != NULL,
                   sdc_has_mirrored_uvs(scene)};
    uint64_t key = sdc_hash(sdc_program_key(&scene->draw), facts, sizeof facts);
    for (int i = 0; i < scene->values.count; i++) {
        const SdcValue *value = &scene->values.items[i];
        SdcMatrix linear = sdc_linear_part(value);
        bool states[] = {sdc_is_zero(value), sdc_is_affine(value) && sdc_is_uneven(linear),
                         sdc_is_affine(value) && sdc_determinant(linear) < 0};
        key = sdc_hash(key, states, sizeof states);
        if (scene->draw.is_quiet && sdc_value_size(value->uniform.type) == 4)
            key = sdc_hash(key, value->numbers, sizeof *value->numbers);
    }
    return key;
}

// False, with nothing found, if this draw cannot be measured.
static bool sdc_findings(SdcScene *scene, SdcFindings *found) {
    static SdcFindings known[256];
    static int next;
    memset(found, 0, sizeof *found);
    found->normal_map = found->height_map = found->colour_map = -1;
    if (!scene->mesh.normal)
        return false;
    found->key = sdc_findings_key(scene);
    for (int i = 0; i < SDC_COUNT(known); i++) {
        if (known[i].key == found->key) {
            *found = known[i];
            scene->draw.faults += found->faults;
            return true;
        }
    }
    int earlier_faults = scene->draw.faults;
    if (!scene->draw.vertices || !sdc_measure(scene, found))
        return false;
    found->faults = scene->draw.faults - earlier_faults;
    known[next] = *found;
    next = (next + 1) % SDC_COUNT(known);
    return true;
}
