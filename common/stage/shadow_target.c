#include "stage/shadow_target.h"

#include <cglm/struct/box.h>
#include <cglm/struct/cam.h>

static void create(ShadowTarget *target, int side) {
    target->side = side;

    // A texture with room for depths, and nothing in it yet.
    glGenTextures(1, &target->depths);
    glBindTexture(GL_TEXTURE_2D, target->depths);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);

    // A framebuffer that uses it as its depth buffer, and has no colour to draw or to read.
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->depths, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

void shadow_target_resize(ShadowTarget *target, int side) {
    if (target->side == side)
        return;
    shadow_target_delete(target);
    create(target, side);
}

void shadow_target_delete(ShadowTarget *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->depths);
    *target = (ShadowTarget){0};
}

SunView sun_view_of(vec3s box[2], vec3s to_sun) {
    const float margin = 30; // in front and behind, for the ground that the shadows fall on
    mat4s view = glms_look_anyup(glms_vec3_zero(), glms_vec3_negate(to_sun));
    vec3s seen[2]; // the least and the greatest x, y and z of the box, in the sun's view space
    glms_aabb_transform(box, view, seen);

    // The sun's rays are parallel, so its projection is orthographic. It looks down -Z.
    mat4s projection = glms_ortho(seen[0].x, seen[1].x, seen[0].y, seen[1].y, -seen[1].z - margin,
                                  -seen[0].z + margin);
    return (SunView){glms_mat4_mul(projection, view),
                     fmaxf(seen[1].x - seen[0].x, seen[1].y - seen[0].y)};
}
