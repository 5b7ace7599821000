// Public. What a chapter tells app_run about itself, and what it is told for each picture.
#pragma once

#include "app/camera/camera.h"
#include "base/controls.h"
#include "base/linkage.h"
#include "gfx/shader.h"

BEGIN_C_DECLARATIONS

#define SURFACE_DETAIL_VERSION "1.3.0"

enum { MAX_PROGRAMS = 8 };

// A surface's maps, as bits.
enum { MAP_ALBEDO = 1, MAP_NORMALS = 2, MAP_HEIGHTS = 4, ALL_MAPS = 7 };

// Texture units: the one that maps_bind gives the height map, and the first that it leaves alone.
enum { MAPS_HEIGHT_UNIT = 2, MAPS_FREE_UNIT = 4 };

typedef struct {
    float time;        // of the animation, in seconds
    int width, height; // in pixels
    vec2s cursor;      // from (0, 0) at the bottom left to (1, 1); the centre if there is none
    mat4s view, projection;
    mat4s view_projection; // projection * view
    vec3s eye_ws;
    vec3s light_ws;                // where a point light is
    vec3s to_light_ws;             // the unit direction to a distant one
    vec3s light_strength;          // of the point light, one unit away from it
    float brightness;              // the control that light_strength is already scaled by
    GLuint programs[MAX_PROGRAMS]; // one for each of the chapter's shader pairs; the app owns them
} Frame;

// Uses one of the frame's programs, sets the uniforms of common/shaders/scene.glsl and returns it.
GLuint frame_use_program(const Frame *frame, int index);

// Shader files are looked for in the chapter's folder, then in the course's.
typedef struct {
    const char *vertex, *fragment;
    bool lit_only;   // under a view, the first pair is used in its place
    bool depth_only; // it writes no colour, so a view leaves it as it is
} ShaderPair;

// A chapter's own flag. It takes a value if `value` is set. If it has a job, the program does
// that without OpenGL and exits, unless a screenshot or a benchmark was asked for as well.
typedef struct {
    const char *name, *argument, *help;
    const char **value;
    bool (*job)(Error *error);
    bool is_output; // its value is a file to write, which must not be one that is read
} Flag;

// Only `folder`, `title`, one shader pair and `draw` are required.
typedef struct {
    const char *folder; // absolute, or inside the course; an experiments.txt in it is loaded
    const char *title, *look_for;
    const Control *controls; // ends with {0}; the first is shown in the window's title
    const Flag *flags;       // ends with {0}
    ShaderPair shaders[MAX_PROGRAMS];
    int maps;     // the MAP_ bits of the maps that it uses; 0 means all
    vec3s target; // what the camera and the light orbit
    Orbit camera, light;
    float far_plane;  // how far beyond its target the camera sees; 0 means CAMERA_REACH
    float light_sway; // how many degrees of yaw the light swings by, each way

    bool (*init)(Error *error);
    bool (*update)(Error *error); // before each picture, for slow work that a control calls for
    void (*draw)(const Frame *frame);
    void (*draw_hud)(const Frame *frame); // with the functions of overlay.h
    void (*cleanup)(void);                // also after an init that failed
    // A left drag is at `x`, as a share of the window's width. True takes it away from the camera.
    bool (*drag)(bool begins, float x);
    bool (*drop)(int count, const char *const *paths, Error *error);
} Chapter;

END_C_DECLARATIONS
