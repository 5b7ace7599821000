#include "app/frame/scene.h"

#include <string.h>

#define SWAY_SPEED 0.6f // radians a second

static const Orbit usual_camera = {.yaw = 25, .pitch = 15, .distance = 4};
static const Orbit usual_light = {.yaw = -30, .pitch = 35, .distance = 4};
static const vec3s lamp_color = {{3.6f, 3.15f, 2.55f}}; // as it arrives at the target

Scene scene_of(const Chapter *chapter) {
    return (Scene){
        .chapter = chapter,
        .target = chapter->target,
        .camera = chapter->camera.distance > 0 ? chapter->camera : usual_camera,
        .light = chapter->light.distance > 0 ? chapter->light : usual_light,
        .brightness = 1,
        .cursor = NO_CURSOR,
    };
}

void scene_add_controls(Scene *scene, Controls *controls) {
    const Control table[] = {
        {.name = "yaw",
         .as_float = &scene->camera.yaw,
         .min = -360,
         .max = 360,
         .help = "camera, degrees round the target"},
        {.name = "pitch",
         .as_float = &scene->camera.pitch,
         .min = -90,
         .max = 90,
         .help = "camera, degrees above the target"},
        {.name = "distance",
         .as_float = &scene->camera.distance,
         .min = CAMERA_MIN_DISTANCE,
         .max = CAMERA_MAX_DISTANCE,
         .help = "camera, from the target"},
        {.name = "target_x",
         .as_float = &scene->target.x,
         .min = -100,
         .max = 100,
         .help = "where the camera looks"},
        {.name = "target_y",
         .as_float = &scene->target.y,
         .min = -100,
         .max = 100,
         .help = "where the camera looks"},
        {.name = "target_z",
         .as_float = &scene->target.z,
         .min = -100,
         .max = 100,
         .help = "where the camera looks"},
        {.name = "light_yaw",
         .as_float = &scene->light.yaw,
         .min = -360,
         .max = 360,
         .help = "light, degrees round the scene"},
        {.name = "light_pitch",
         .as_float = &scene->light.pitch,
         .min = -90,
         .max = 90,
         .help = "light, degrees above the scene"},
        {.name = "brightness",
         .as_float = &scene->brightness,
         .min = 0,
         .max = 4,
         .help = "of the light"},
        {0},
    };
    controls_add(controls, table);
}

static Frame describe(const Scene *scene, const Target *target, float time) {
    const Chapter *chapter = scene->chapter;
    Orbit light = scene->light;
    light.yaw += chapter->light_sway * sinf(SWAY_SPEED * time);
    float reach = chapter->far_plane > 0 ? chapter->far_plane : CAMERA_REACH;
    mat4s view = camera_view(scene->camera, scene->target);
    mat4s projection = camera_projection(scene->camera, reach, target->width, target->height);
    // Light fades with the square of the distance, so a lamp that stands back is made stronger.
    float strength = scene->brightness * light.distance * light.distance;
    return (Frame){
        .time = time,
        .width = target->width,
        .height = target->height,
        .cursor = scene->cursor,
        .view = view,
        .projection = projection,
        .view_projection = glms_mat4_mul(projection, view),
        .eye_ws = orbit_position(scene->camera, scene->target),
        .light_ws = orbit_position(light, chapter->target),
        .to_light_ws = orbit_direction(light),
        .light_strength = glms_vec3_scale(lamp_color, strength),
        .brightness = scene->brightness,
    };
}

bool scene_draw(const Scene *scene, const Target *target, const Programs *programs, float time,
                Frame *frame, Error *error) {
    if (scene->chapter->update && !scene->chapter->update(error))
        return false;
    *frame = describe(scene, target, time);
    memcpy(frame->programs, programs->ids, sizeof frame->programs);
    target_bind(target);
    if (target->kind == TARGET_FLOATS)
        glClearColor(0, 0, 0, 0);
    else
        glClearColor(0.075f, 0.085f, 0.11f, 1); // a dark slate blue
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    scene->chapter->draw(frame);
    return true;
}
