#version 330 core
#include "common/shaders/surface.glsl"
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "distance.glsl"
#include "evening.glsl"
#include "facing_out.glsl"

uniform sampler2D mean_normal_map; // from -1 to 1, with mip levels that are not normalised
uniform float height_scale;
uniform int layers;
uniform float shininess;

void main() {
    mat3 tbn = orthonormal_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 view_ws = normalize(eye_ws - position_ws);
    vec3 view_ts = to_tangent_space(tbn, view_ws);
    mat2 footprint = uv_footprint(uv);

    vec2 ray = parallax_ray(view_ts, height_scale, tile_aspect);
    int most_layers = layer_count(view_ts, layers);
    vec2 hit = uv + ray * filtered_parallax(height_map, uv, ray, most_layers, footprint);

    vec3 albedo = read_level(albedo_map, hit, footprint, ray);
    vec3 mean_normal = read_level(mean_normal_map, hit, footprint, ray);
    vec3 normal_ws = mapped_normal(tbn, facing_out(mean_normal));
    float exponent = widened_exponent(shininess, length(mean_normal));

    float highlight = normalised_highlight(normal_ws, normalize(view_ws + to_sun_ws), exponent);
    vec3 radiance = through_haze(wet_light(albedo, normal_ws, highlight), position_ws);
    frag_color = display(radiance);
}
