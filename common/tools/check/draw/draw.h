// The checks, in order.
#pragma once

#include "check.h"
#include "samplers.h"
#include "tangents.h"
#include "uniforms.h"

static void sdc_check_vertices(SdcDraw *draw) {
    if (!sdc_integer(GL_VERTEX_ARRAY_BINDING) && sdc_is_core_profile()) {
        sdc_fault(draw, "no vertex array is bound. Call glBindVertexArray before the draw.");
        return;
    }
    SdcAttributes attributes;
    int earlier_faults = draw->faults;
    sdc_find_attributes(draw, &attributes);
    sdc_check_layout(draw, &attributes);

    SdcMesh *mesh = (SdcMesh *)calloc(1, sizeof *mesh);
    if (mesh && draw->faults == earlier_faults) { // else the mesh would be misread
        sdc_find_mesh(&attributes, mesh);
        if (mesh->normal)
            sdc_check_tangents(draw, &attributes, mesh);
        else
            sdc_check_for_nonsense(draw, &attributes, mesh);
    }
    free(mesh);
    sdc_free_attributes(&attributes);
}

int sd_check_draw(void) {
    SdcDraw draw = {(GLuint)sdc_integer(GL_CURRENT_PROGRAM), NULL, 0, false, false};
    if (!draw.program) {
        const GLenum pipeline_binding = 0x825A;
        bool has_pipeline =
            sdc_has_extension("GL_ARB_separate_shader_objects") && sdc_integer(pipeline_binding);
        if (sdc_is_core_profile() && !has_pipeline)
            sdc_fault(&draw, "no program is in use. Check that it linked, and call glUseProgram.");
        return draw.faults;
    }
    draw.source = sdc_read_source(draw.program);
    if (draw.source && sdc_program_integer(&draw, GL_LINK_STATUS)) {
        sdc_check_samplers(&draw);
        sdc_check_vertices(&draw);
        sdc_check_uniforms(&draw);
    }
    free(draw.source);
    return draw.faults;
}
