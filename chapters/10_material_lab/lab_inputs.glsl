// What the lab's controls tell its fragment shader, and what follows from them.
#ifndef LAB_INPUTS_GLSL
#define LAB_INPUTS_GLSL

#include "common/shaders/surface.glsl"
#include "chapters/02_normal_mapping/normal_map.glsl"
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "look.glsl"
#include "techniques.glsl"

in vec3 flat_position_ws;
in float mesh_depth; // 0 unless the mesh is displaced
in vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;
flat in vec3 tags;
flat in float shell_depth; // 0 unless corners are on

uniform sampler2D cone_map, shell_map;
uniform mat4 world_to_mesh;
uniform vec2 uv_scale;
uniform sampler2D mean_normal_map;
uniform int technique;
uniform int layers;
uniform bool shadows;
uniform bool has_curvature; // only while silhouettes are on
uniform bool distance_filter;
uniform bool is_atlas;

bool has_heights() {
    return textureSize(height_map, 0) != ivec2(1);
}

Surface surface_here() {
    Surface surface = flat_surface(flat_position_ws, uv, mesh_normal_ws, mesh_tangent_ws);
    surface.position = position_ws;
    if (has_curvature && is_traced(technique) && has_heights()) {
        Curvature shape = Curvature(mesh_normal_ws, du_ws, dv_ws, duu_ws, duv_ws, dvv_ws);
        surface = curved_surface(position_ws, uv, mesh_tangent_ws, shape);
    }
    return surface;
}

// Corners need depth output. With tags that are always zero, the other program has no code for them.
Shell shell_here() {
    Shell shell = Shell(vec3(0.0), 1.0, world_to_mesh, mat3(mat2(uv_scale.x, 0.0, 0.0, uv_scale.y)));
#ifdef WRITES_DEPTH
    shell.tags = shell_depth > 0.0 ? tags : vec3(0.0);
#endif
    return shell;
}

// On an atlas, no step may be long enough to jump the raised rim of an island.
int layers_for(Surface surface) {
    const float rim_width = 0.008, most_layers = 512.0;
    float cosine = abs(dot(surface.shape.normal, normalize(eye_ws - position_ws)));
    float needed = relief_scale() / max(cosine, MIN_VIEW_Z) / rim_width;
    return is_atlas ? max(layers, int(min(needed, most_layers))) : layers;
}

// The lab gives depth in tile widths, and a tile is as wide as one unit of u is long.
Relief relief_of(Surface surface) {
    int search = technique == CONES ? SEARCH_EXACT : SEARCH_LAYERS;
    bool is_filtered = distance_filter && is_traced(technique);
    float depth = shell_depth > 0.0 ? shell_depth : relief_scale() * length(surface.shape.du);
    return Relief(depth, layers_for(surface), search, is_filtered);
}

// Relief is carved into whichever side is seen. With none, glTF's rule holds: a bump on the front of
// a sheet is a dent in its back.
mat3 lighting_frame(Hit found) {
    bool is_carved = technique > NORMAL_MAPPING && has_heights();
    float side = gl_FrontFacing || is_carved ? 1.0 : -1.0;
    return mat3(found.frame[0] * side, found.frame[1] * side, found.frame[2]);
}

float light_reaching(ShellHit found, Relief relief) {
    const int steps = 32;
    return shell_shadow(height_map, shell_map, relief, shell_here(), found.hit, found.face,
                        normalize(light_ws - position_ws), steps);
}

// The slopes at the material's own strength, or none for the flat technique.
vec3 with_strength(vec3 normal_ts) {
    return scale_slopes(normal_ts, technique == FLAT ? 0.0 : strength);
}

// Toksvig's wider highlight, as in lesson 13. The spread of the slopes, (1 - L) / L, grows with the
// square of their strength.
float exponent_for(vec3 mean_normal) {
    float spread = (1.0 / max(length(mean_normal), 1e-4) - 1.0) * strength * strength;
    return SHININESS / (1.0 + SHININESS * spread);
}

// shade(), with a highlight of another width that reflects as much light in all.
vec3 shade_widened(vec3 albedo, vec3 normal, float lit, float exponent) {
    vec3 to_light = light_ws - position_ws;
    vec3 light = normalize(to_light);
    vec3 halfway = normalize(light + normalize(eye_ws - position_ws));
    float peak = SPECULAR * (exponent + 2.0) / (SHININESS + 2.0);
    float highlight = peak * pow(max(dot(normal, halfway), 1e-6), exponent);
    vec3 arriving = max(dot(normal, light), 0.0) * light_strength / dot(to_light, to_light);
    return albedo * sky_light(normal.y) + lit * (albedo + highlight) * arriving;
}

#endif
