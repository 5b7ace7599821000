#version 330 core
// Real triangles, lit in the same way: the displaced meshes, the wall's cap, and the water.
#include "shading.glsl"

void main() {
    // The triangle is the relief, so the hit is right here.
    Relief relief = Relief(0.0, 1, SEARCH_LAYERS, false);
    Surface surface = flat_surface(position_ws, uv, mesh_normal_ws, mesh_tangent_ws);
    vec3 direction = gaze_at(position_ws, viewer_ws);
    CurvedRay ray = general_ray(surface, direction, world_depth);
    Hit hit = hit_after(surface, ray, direction, 0.0, Focus(0.0, 1.0, 0.0));
    hit.depth = depth_at(height_map, uv);

    Spot spot = spot_at(hit);
    float lit = sunlight_at(hit, relief);
    frag_color = display(shade_hit(hit, spot, lit));
}
