// The hidden target that experiments draw into, and the state that they borrow.
#pragma once

#include "context.h"

enum { SDC_SIDE = 64, SDC_MOST_OUTPUTS = 8, SDC_UNDRAWN = -12345 };

// Each is on while an experiment runs if it is among the first two, and otherwise off.
static const GLenum sdc_switches[] = {
    GL_DEPTH_TEST,         GL_DEPTH_CLAMP,        GL_CULL_FACE,     GL_SCISSOR_TEST,
    GL_RASTERIZER_DISCARD, GL_PROGRAM_POINT_SIZE, GL_COLOR_LOGIC_OP};

static struct {
    GLuint framebuffer, images[SDC_MOST_OUTPUTS + 1]; // the last is for depth
    GLint output_types[SDC_MOST_OUTPUTS];             // of the caller's target; 0 where unused
    // The caller's state.
    GLenum error;
    GLint draw_framebuffer, read_framebuffer, renderbuffer, viewport[4], scissor[4];
    GLint polygon_mode[2], front_face, depth_function, depth_mask;
    GLboolean switches[SDC_COUNT(sdc_switches)], blends[SDC_MOST_OUTPUTS],
        masks[SDC_MOST_OUTPUTS][4];
} sdc_target;

// False if a draw of ours would be counted or recorded, or could write to the caller's memory.
static bool sdc_can_draw_unnoticed(const SdcDraw *draw) {
    const GLenum queries[] = {GL_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED, GL_TIME_ELAPSED,
                              GL_PRIMITIVES_GENERATED, GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN};
    const GLenum conservative_query = 0x8D6A, storage_binding = 0x90D3;
    const GLenum first_image = 0x904C, last_image = 0x906C, atomic_counter = 0x92DB;
    GLint found = sdc_program_integer(draw, GL_TRANSFORM_FEEDBACK_VARYINGS);
    for (int i = 0; !found && i < SDC_COUNT(queries); i++)
        glGetQueryiv(queries[i], GL_CURRENT_QUERY, &found);
    if (!found && sdc_has_extension("GL_ARB_ES3_compatibility"))
        glGetQueryiv(conservative_query, GL_CURRENT_QUERY, &found);
    bool has_storage = sdc_has_extension("GL_ARB_shader_storage_buffer_object");
    for (GLuint i = 0; !found && has_storage && i < 8; i++)
        glGetIntegeri_v(storage_binding, i, &found);
    for (GLint i = 0; !found && i < sdc_program_integer(draw, GL_ACTIVE_UNIFORMS); i++) {
        GLenum type = sdc_uniform(draw, i).type;
        found = (type >= first_image && type <= last_image) || type == atomic_counter;
    }
    return !found;
}

// The window counts as GL_FLOAT, since nothing reads signed values back from it.
static GLint sdc_output_type(GLuint output) {
    GLenum attachment = (GLenum)sdc_integer(GL_DRAW_BUFFER0 + output);
    if (!sdc_integer(GL_DRAW_FRAMEBUFFER_BINDING) || !attachment)
        return output == 0 && !sdc_integer(GL_DRAW_FRAMEBUFFER_BINDING) ? GL_FLOAT : 0;
    GLint type = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    if (type)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                              GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, &type);
    return type == GL_INT || type == GL_UNSIGNED_INT ? 0 : type;
}

static void sdc_borrow_state(void) {
    sdc_target.error = glGetError();
    sdc_target.draw_framebuffer = sdc_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    sdc_target.read_framebuffer = sdc_integer(GL_READ_FRAMEBUFFER_BINDING);
    sdc_target.renderbuffer = sdc_integer(GL_RENDERBUFFER_BINDING);
    sdc_target.front_face = sdc_integer(GL_FRONT_FACE);
    sdc_target.depth_function = sdc_integer(GL_DEPTH_FUNC);
    sdc_target.depth_mask = sdc_integer(GL_DEPTH_WRITEMASK);
    glGetIntegerv(GL_VIEWPORT, sdc_target.viewport);
    glGetIntegerv(GL_SCISSOR_BOX, sdc_target.scissor);
    glScissor(0, 0, 1, 1); // for the experiments that need one pixel
    glGetIntegerv(GL_POLYGON_MODE, sdc_target.polygon_mode);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    for (int i = 0; i < SDC_COUNT(sdc_switches); i++) {
        sdc_target.switches[i] = glIsEnabled(sdc_switches[i]);
        (i < 2 ? glEnable : glDisable)(sdc_switches[i]);
    }
    for (GLuint i = 0; i < SDC_MOST_OUTPUTS; i++) {
        sdc_target.output_types[i] = sdc_output_type(i);
        sdc_target.blends[i] = glIsEnabledi(GL_BLEND, i);
        glGetBooleani_v(GL_COLOR_WRITEMASK, i, sdc_target.masks[i]);
    }
    glDisable(GL_BLEND);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// It has a float image for each of the caller's outputs, so that nothing is clamped or rounded.
static void sdc_open_target(SdcDraw *draw) {
    if (draw->has_drawn)
        return;
    draw->has_drawn = true;
    sdc_borrow_state();
    glGenFramebuffers(1, &sdc_target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, sdc_target.framebuffer);
    glGenRenderbuffers(SDC_MOST_OUTPUTS + 1, sdc_target.images);
    GLenum attachments[SDC_MOST_OUTPUTS + 1] = {GL_NONE};
    for (GLuint i = 0; i <= SDC_MOST_OUTPUTS; i++) {
        bool is_depth = i == SDC_MOST_OUTPUTS;
        if (!is_depth && !sdc_target.output_types[i])
            continue;
        attachments[i] = is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0 + i;
        glBindRenderbuffer(GL_RENDERBUFFER, sdc_target.images[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, is_depth ? GL_DEPTH_COMPONENT32F : GL_RGBA32F,
                              SDC_SIDE, SDC_SIDE);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  sdc_target.images[i]);
    }
    glDrawBuffers(SDC_MOST_OUTPUTS, attachments);
    glReadBuffer(attachments[0]);
}

static void sdc_clear_empty_framebuffer(void) {
    GLuint empty;
    glGenFramebuffers(1, &empty);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, empty);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)sdc_target.draw_framebuffer);
    glDeleteFramebuffers(1, &empty);
}

// A geometry or tessellation shader may refuse our primitives. Such errors are ours, so they are
// dropped, and the one that was waiting for the caller is raised again.
static void sdc_restore_error(void) {
    for (int i = 0; i < 8 && glGetError() != GL_NO_ERROR; i++)
        continue;
    if (sdc_target.error == GL_INVALID_ENUM)
        glEnable(GL_NONE);
    else if (sdc_target.error == GL_INVALID_VALUE)
        glLineWidth(-1);
    else if (sdc_target.error == GL_INVALID_FRAMEBUFFER_OPERATION)
        sdc_clear_empty_framebuffer();
    else if (sdc_target.error != GL_NO_ERROR)
        glEndQuery(GL_SAMPLES_PASSED); // GL_INVALID_OPERATION, since none is running
}

static void sdc_close_target(void) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)sdc_target.draw_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)sdc_target.read_framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, (GLuint)sdc_target.renderbuffer);
    glDeleteFramebuffers(1, &sdc_target.framebuffer);
    glDeleteRenderbuffers(SDC_MOST_OUTPUTS + 1, sdc_target.images);
    const GLint *viewport = sdc_target.viewport, *scissor = sdc_target.scissor;
    glScissor(scissor[0], scissor[1], scissor[2], scissor[3]);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glPolygonMode(GL_FRONT_AND_BACK, (GLenum)sdc_target.polygon_mode[0]);
    glFrontFace((GLenum)sdc_target.front_face);
    glDepthFunc((GLenum)sdc_target.depth_function);
    glDepthMask((GLboolean)sdc_target.depth_mask);
    for (int i = 0; i < SDC_COUNT(sdc_switches); i++)
        (sdc_target.switches[i] ? glEnable : glDisable)(sdc_switches[i]);
    for (GLuint i = 0; i < SDC_MOST_OUTPUTS; i++) {
        const GLboolean *mask = sdc_target.masks[i];
        glColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
        (sdc_target.blends[i] ? glEnablei : glDisablei)(GL_BLEND, i);
    }
    sdc_restore_error();
}

static void sdc_clear_target(void) {
    const GLfloat undrawn[4] = {SDC_UNDRAWN, 0, 0, 0}, farthest = 1;
    for (GLint i = 0; i < SDC_MOST_OUTPUTS; i++)
        glClearBufferfv(GL_COLOR, i, undrawn);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
}

// A square at the target's corner, as three floats a pixel. It lasts until the next call.
static const GLfloat *sdc_read_output(int output, int side) {
    static GLfloat pixels[SDC_SIDE * SDC_SIDE * 3];
    glReadBuffer(GL_COLOR_ATTACHMENT0 + (GLenum)output);
    glReadPixels(0, 0, side, side, GL_RGB, GL_FLOAT, pixels);
    return pixels;
}

// A hash of what the caller's own vertices draw. Whatever changes it is read by the shaders.
static uint64_t sdc_picture(SdcDraw *draw) {
    if (!draw->vertices)
        return 0;
    sdc_open_target(draw);
    sdc_clear_target();
    glViewport(0, 0, SDC_SIDE, SDC_SIDE);
    glDrawArrays(GL_TRIANGLES, 0, draw->vertices);
    glDrawArrays(GL_POINTS, 0, draw->vertices); // for when the triangles have no area
    static GLfloat depths[SDC_SIDE * SDC_SIDE];
    glReadPixels(0, 0, SDC_SIDE, SDC_SIDE, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    uint64_t hash = sdc_hash(1, depths, sizeof depths);
    for (int i = 0; i < SDC_MOST_OUTPUTS; i++) {
        if (sdc_target.output_types[i])
            hash = sdc_hash(hash, sdc_read_output(i, SDC_SIDE), 3 * sizeof depths);
    }
    return hash;
}
