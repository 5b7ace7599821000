#version 330 core
// As in chapter 08: the hit chooses the texels, but the pixel stays on the polygon. This is a
// shader of its own because any write to gl_FragDepth switches early-Z off.
#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"
#include "spot.glsl"

in vec2 tile_ws;

uniform int layers;

void main() {
    mat3 axes = orthonormal_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 view_ts = to_tangent_space(axes, normalize(eye_ws - position_ws));
    mat2 footprint = uv_footprint(uv);

    vec2 ray = parallax_ray(view_ts, height_scale, tile_ws.x / tile_ws.y);
    float depth = relief_mapping(height_map, uv, ray, layer_count(view_ts, layers), 2);

    Spot spot = relief_spot(position_ws, uv + ray * depth, depth, footprint, tile_ws);
    frag_color = display(shade_spot(spot));
}
