#include "app/camera/camera.h"

#include <cglm/struct/cam.h>

#define FIELD_OF_VIEW 40.0f // degrees from top to bottom
#define DEGREES_PER_UNIT 0.3f
#define ZOOM_PER_NOTCH 0.9f
#define NEAR_PLANE_DIVISOR                                                                         \
    50 // the near plane follows the zoom, to make the most of the depth buffer

vec3s orbit_direction(Orbit orbit) {
    float yaw = glm_rad(orbit.yaw), pitch = glm_rad(orbit.pitch);
    return (vec3s){{cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw)}};
}

vec3s orbit_position(Orbit orbit, vec3s target) {
    return glms_vec3_muladds(orbit_direction(orbit), orbit.distance, target);
}

void orbit_drag(Orbit *orbit, float dx, float dy) {
    orbit->yaw = fmodf(orbit->yaw - dx * DEGREES_PER_UNIT, 360);
    orbit->pitch = glm_clamp(orbit->pitch + dy * DEGREES_PER_UNIT, -90, 90);
}

static float key_axis(const Input *input, int negative, int positive) {
    return (float)(input->keys[positive].down - input->keys[negative].down);
}

void camera_steer(Orbit *camera, vec3s *target, const Input *input, float seconds) {
    float zoomed = camera->distance * powf(ZOOM_PER_NOTCH, input->scroll);
    camera->distance = glm_clamp(zoomed, CAMERA_MIN_DISTANCE, CAMERA_MAX_DISTANCE);
    float stride = 0.5f * camera->distance * seconds;
    vec3s back = orbit_direction((Orbit){.yaw = camera->yaw});
    vec3s right = orbit_direction((Orbit){.yaw = camera->yaw + 90});
    *target = glms_vec3_muladds(back, stride * key_axis(input, 'W', 'S'), *target);
    *target = glms_vec3_muladds(right, stride * key_axis(input, 'A', 'D'), *target);
}

mat4s camera_view(Orbit camera, vec3s target) {
    vec3s forward = glms_vec3_negate(orbit_direction(camera));
    // The camera's own up, since the world's is of no use when looking straight down.
    vec3s up = orbit_direction((Orbit){.yaw = camera.yaw, .pitch = camera.pitch + 90});
    return glms_look(orbit_position(camera, target), forward, up);
}

mat4s camera_projection(Orbit camera, float reach, int width, int height) {
    float aspect = width > 0 && height > 0 ? (float)width / (float)height : 1;
    float near_plane = camera.distance / NEAR_PLANE_DIVISOR;
    float far_plane = camera.distance + reach;
    return glms_perspective(glm_rad(FIELD_OF_VIEW), aspect, near_plane, far_plane);
}
