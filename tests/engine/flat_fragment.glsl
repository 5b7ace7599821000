// The exported functions that need no shell, one for each view. It follows surface_detail.glsl, and
// goes with three_vertex.glsl. The polygon is 2 wide, and has one tile.
in vec3 position_ws;
in vec3 mesh_normal_ws;
in vec4 mesh_tangent_ws;
in vec2 mesh_uv;

uniform sampler2D heights, cones, normals;
uniform sampler2DArray layered_cones;
uniform mat4 world_to_clip;
uniform vec3 to_light;
uniform float depth;
uniform int view;

out vec4 frag_color;

vec3 at_window_depth(float window_depth) {
    vec4 clip = world_to_clip * vec4(position_ws, 1.0);
    vec4 point = inverse(world_to_clip) * vec4(clip.xy / clip.w, 2.0 * window_depth - 1.0, 1.0);
    return point.xyz / point.w;
}

void main() {
    SdRelief relief = SdRelief(depth, 256, SD_SEARCH_LAYERS, false);
    vec4 eye = vec4(cameraPosition, 1.0);
    vec4 tangent = sd_derived_tangent(position_ws, mesh_uv, mesh_normal_ws);
    SdSurface surface = sd_flat_surface(position_ws, mesh_uv, mesh_normal_ws, tangent);
    SdHit hit = sd_colour_pass(heights, cones, relief, surface, eye, gl_FrontFacing);
    float pre_pass = sd_depth_pass(heights, cones, relief, surface, eye, gl_FrontFacing, world_to_clip);
    float from_light = sd_shadow_pass(heights, cones, relief, surface, eye, gl_FrontFacing, world_to_clip);

    vec3 to_eye = normalize(cameraPosition - position_ws);
    vec3 view_ts = sd_to_tangent_space(sd_orthonormal_frame(mesh_normal_ws, mesh_tangent_ws), to_eye);
    vec2 ray = sd_parallax_ray(view_ts, 0.5 * depth, 1.0);
    vec3 sinking = -to_eye * depth / view_ts.z;
    vec3 normal_ts = sd_decode_normal(sd_read_map(normals, hit.uv, sd_uv_footprint(mesh_uv)));

    vec3 shown = hit.position;
    if (view == 1) shown = at_window_depth(pre_pass);
    if (view == 2) shown = at_window_depth(from_light);
    if (view == 3) shown = position_ws + sinking * sd_steep_parallax(heights, mesh_uv, ray, 128);
    if (view == 4) shown = position_ws + sinking * sd_parallax_occlusion(heights, mesh_uv, ray, sd_layer_count(view_ts, 256));
    if (view == 5) shown = position_ws + sinking * sd_relief_mapping(heights, mesh_uv, ray, 64, 3);
    if (view == 6) shown = position_ws + sinking * sd_cone_step(layered_cones, mesh_uv, ray, 256);
    if (view == 7) shown = position_ws + sinking * sd_quick_cone_step(layered_cones, mesh_uv, ray, 0.05, 256);
    if (view == 8) shown = vec3(mesh_uv, sd_parallax(heights, mesh_uv));
    if (view == 9) shown = sd_hit_normal(hit, sd_slope_of(normal_ts)) - sd_mapped_normal(sd_tangent_frame(mesh_normal_ws, mesh_tangent_ws), normal_ts);
    if (view == 10) shown = sd_ggx_light(vec3(0.5), 0.5, to_eye, to_eye, to_eye);
    if (view == 11) shown = vec3(sd_light_entry(hit, relief, to_light).z, sd_relief_shadow(heights, relief, hit, to_eye, 32), 0.0);
    frag_color = vec4(shown, 1.0);
}
