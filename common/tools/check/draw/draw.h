// The checks, in order.
#pragma once

#include "check.h"
#include "conventions.h"
#include "measure.h"

// Returns whether the mesh can be read.
static bool sdc_check_state(SdcScene *scene) {
    SdcDraw *draw = &scene->draw;
    SdcAttributes *attributes = &scene->attributes;
    const int64_t most_vertices = 30000, vertices = sdc_fewest_vertices(attributes);
    if (sdc_can_draw_unnoticed(draw))
        draw->vertices = (int)(vertices < most_vertices ? vertices : most_vertices);
    sdc_find_samplers(draw, &scene->samplers);
    sdc_find_values(draw, &scene->values);

    int earlier_faults = draw->faults;
    sdc_check_inputs(draw, attributes);
    sdc_check_layout(draw, attributes);
    bool is_mesh_valid = draw->faults == earlier_faults;
    if (!is_mesh_valid) // drawing it could hang the GPU
        draw->vertices = 0;
    sdc_check_samplers(draw, &scene->samplers);
    sdc_check_uniforms(draw, &scene->values);
    return is_mesh_valid;
}

// Wrong tangents are no fault in a draw whose normal mapping is switched off.
static void sdc_check_used_tangents(SdcScene *scene) {
    SdcDraw rehearsal = scene->draw;
    rehearsal.is_quiet = true;
    sdc_check_tangents(&rehearsal, &scene->attributes, &scene->mesh, scene->frame);
    if (rehearsal.faults > scene->draw.faults &&
        sdc_is_attribute_read(&scene->draw, scene->frame.tangent->location, 0))
        sdc_check_tangents(&scene->draw, &scene->attributes, &scene->mesh, scene->frame);
}

static void sdc_check_mesh(SdcScene *scene) {
    sdc_find_mesh(&scene->attributes, &scene->mesh);
    if (!scene->mesh.normal) {
        sdc_check_for_nonsense(&scene->draw, &scene->attributes, &scene->mesh);
        return;
    }
    bool has_normal_map = false;
    for (int i = 0; i < scene->samplers.count; i++)
        has_normal_map |= scene->samplers.items[i].content.holds_normals;
    scene->frame = sdc_find_frame(has_normal_map, &scene->attributes, &scene->mesh);
    if (sdc_reads_tangents(scene))
        sdc_check_used_tangents(scene);
}

static void sdc_describe(const SdcScene *scene, const SdcFindings *found, bool is_measured) {
    char parallax[128] = "no parallax", message[256];
    if (found->white)
        snprintf(parallax, sizeof parallax, "%s, scale %.3f, white is %s", found->method,
                 found->scale, found->white > 0 ? "high" : "deep");
    else if (found->height_map >= 0)
        snprintf(parallax, sizeof parallax, "parallax whose ray could not be measured");
    const char *normals = found->normal_map < 0 ? "no normal map"
                          : !found->green       ? "a normal map whose green could not be measured"
                          : found->green > 0    ? "green up"
                                                : "green down";
    snprintf(message, sizeof message, "program %u: %s, %s", scene->draw.program,
             is_measured ? parallax : "not measured",
             is_measured ? normals
                         : "as it takes a mesh with normals in view, a perspective camera, no "
                           "running query and no fault in the state");
    if (sdc_is_new(message))
        fprintf(stderr, "sd_describe_draw: %s\n", message);
}

// The shaders are measured only once the state is right, since a fault there would mislead.
static void sdc_check_scene(SdcScene *scene) {
    SdcFindings found;
    sdc_find_attributes(&scene->attributes);
    if (sdc_check_state(scene))
        sdc_check_mesh(scene);
    if (scene->draw.faults)
        scene->mesh.normal = NULL;
    bool is_measured = sdc_findings(scene, &found);
    int earlier_faults = scene->draw.faults;
    sdc_check_roles(scene, &found);
    if (scene->draw.faults == earlier_faults && (is_measured || !earlier_faults))
        sdc_check_srgb(scene, &found);
    if (scene->draw.faults == earlier_faults)
        sdc_check_conventions(scene, &found);
    if (scene->draw.is_quiet)
        sdc_describe(scene, &found, is_measured);

    sdc_restore_blocks(&scene->draw, &scene->values);
    sdc_free_attributes(&scene->attributes);
    for (int i = 0; i < scene->samplers.count; i++)
        free(scene->samplers.items[i].content.image.rgba);
}

// Reads and uploads need plain pixel storage, and move some bindings.
static void sdc_check_with_plain_state(SdcScene *scene) {
    const GLenum storage[] = {GL_PACK_ALIGNMENT,     GL_UNPACK_ALIGNMENT,    GL_PACK_ROW_LENGTH,
                              GL_PACK_SKIP_ROWS,     GL_PACK_SKIP_PIXELS,    GL_PACK_SWAP_BYTES,
                              GL_UNPACK_ROW_LENGTH,  GL_UNPACK_SKIP_ROWS,    GL_UNPACK_SKIP_PIXELS,
                              GL_UNPACK_SKIP_IMAGES, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SWAP_BYTES};
    const GLenum buffers[][2] = {{GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
                                 {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
                                 {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
                                 {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING}};
    GLint settings[SDC_COUNT(storage)], bound[SDC_COUNT(buffers)];
    GLenum active_texture = (GLenum)sdc_integer(GL_ACTIVE_TEXTURE);
    for (int i = 0; i < SDC_COUNT(storage); i++) {
        settings[i] = sdc_integer(storage[i]);
        glPixelStorei(storage[i], i < 2); // alignments of 1, and the rest 0
    }
    for (int i = 0; i < SDC_COUNT(buffers); i++) {
        bound[i] = sdc_integer(buffers[i][1]);
        glBindBuffer(buffers[i][0], 0);
    }
    sdc_check_scene(scene);
    for (int i = 0; i < SDC_COUNT(storage); i++)
        glPixelStorei(storage[i], settings[i]);
    for (int i = 0; i < SDC_COUNT(buffers); i++)
        glBindBuffer(buffers[i][0], (GLuint)bound[i]);
    glActiveTexture(active_texture);
    if (scene->draw.has_drawn)
        sdc_close_target();
}

static int sdc_examine_draw(bool describe) {
    static SdcScene scene; // too large for some stacks
    memset(&scene, 0, sizeof scene);
    SdcDraw *draw = &scene.draw;
    draw->program = (GLuint)sdc_integer(GL_CURRENT_PROGRAM);
    draw->is_quiet = describe;
    draw->unpack_alignment = sdc_integer(GL_UNPACK_ALIGNMENT);
    if (!draw->program) {
        const GLenum pipeline_binding = 0x825A;
        bool has_pipeline =
            sdc_has_extension("GL_ARB_separate_shader_objects") && sdc_integer(pipeline_binding);
        if (sdc_is_core_profile() && !has_pipeline)
            sdc_fault(draw, "no program is in use. Check that it linked, and call glUseProgram.");
    } else if (!sdc_integer(GL_VERTEX_ARRAY_BINDING) && sdc_is_core_profile()) {
        sdc_fault(draw, "no vertex array is bound. Call glBindVertexArray before the draw.");
    } else if (sdc_program_integer(draw, GL_LINK_STATUS)) {
        sdc_check_with_plain_state(&scene);
    }
    return draw->faults;
}

int sd_check_draw(void) {
    return sdc_examine_draw(false);
}

void sd_describe_draw(void) {
    sdc_examine_draw(true);
}
