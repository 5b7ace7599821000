// Lesson 15's light, with shadows that go round corners.
#ifndef SUNLIGHT_GLSL
#define SUNLIGHT_GLSL

#include "chapters/15_renderer/shading.glsl"

uniform sampler2D shell_map;
uniform mat4 world_to_mesh;

// The share of the sun that reaches a hit. The shadow map holds the plain boxes.
float sunlight_on_shell(Relief relief, Shell shell, ShellHit found) {
    Hit hit = found.hit;
    float lit = shell_shadow(height_map, shell_map, relief, shell, hit, found.face, to_sun_ws,
                             shadow_steps);
    if (lit == 0.0)
        return 0.0;
    return lit * sunlight_in_map(shadow_map_point(hit, relief, lift, to_sun_ws, true), hit.axes[2]);
}

#endif
