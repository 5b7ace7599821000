// Chooses among the techniques while the program runs. All of them use the material's general ray.
#ifndef TECHNIQUES_GLSL
#define TECHNIQUES_GLSL

#include "chapters/05_parallax/parallax.glsl"
#include "chapters/06_steep_parallax/steep_parallax.glsl"
#include "common/shaders/relief/passes.glsl"

const int FLAT = 0, NORMAL_MAPPING = 1, PARALLAX = 2, STEEP = 3, OCCLUSION = 4, CONES = 5;

// The material's trace does these two, with whatever else is switched on.
bool is_traced(int technique) {
    return technique == OCCLUSION || technique == CONES;
}

// `mesh_depth` is how far the mesh itself has been sunk. A program that has chosen its technique
// calls that one directly.
ShellHit find_hit(int technique, sampler2D heights, sampler2D cones, sampler2D shell_map,
                  Relief relief, Shell shell, Surface outside, vec4 eye, float mesh_depth) {
    if (is_traced(technique))
        return shell_pass(heights, cones, shell_map, relief, shell, outside, eye, gl_FrontFacing);

    vec3 direction = gaze_at(outside.position, eye);
    Surface surface = seen_side(outside, gl_FrontFacing);
    CurvedRay ray = general_ray(surface, direction, relief.depth);
    float depth = 0.0;
    if (technique == PARALLAX)
        depth = parallax(heights, surface.uv);
    if (technique == STEEP)
        depth = steep_parallax(heights, surface.uv, straight_travel(ray), layers_along(relief, ray));
    Hit hit = hit_after(surface, ray, direction, depth / ray.velocity.z, Focus(0.0, 1.0, 0.0));
    hit.depth += mesh_depth;
    return ShellHit(hit, 0);
}

#endif
