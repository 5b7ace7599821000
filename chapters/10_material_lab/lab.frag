#version 330 core
#include "lab_inputs.glsl"
#include "error.glsl"

void main() {
    Surface outside = surface_here();
    Relief relief = relief_of(outside);
    vec3 direction = normalize(position_ws - eye_ws);
    ShellHit on_shell = find_hit(technique, height_map, cone_map, shell_map, relief, shell_here(),
                                 outside, vec4(eye_ws, 1.0), mesh_depth);
    Hit found = on_shell.hit;

    vec2 hit = found.uv, ray = found.travel, entry = uv - ray * mesh_depth;
    mat2 footprint = found.footprint;
    mat3 tbn = lighting_frame(found);

    vec4 color = color_at(hit, footprint);
    vec3 albedo = color.rgb;
    vec3 normal_ts = decode_normal(read_map(normal_map, hit, footprint));
    float exponent = SHININESS;
    if (distance_filter && technique != FLAT) {
        if (!has_albedo_uvs)
            albedo = read_hit(albedo_map, found, 1.0) * tint * vertex_color.rgb;
        normal_ts = read_hit(mean_normal_map, found, 1.0);
        exponent = exponent_for(normal_ts);
        normal_ts.z = max(normal_ts.z, 1e-3); // opposite normals have a mean with no direction
    }
    vec3 normal_ws = mapped_normal(tbn, with_strength(normal_ts));
    float lit = shadows ? light_reaching(on_shell, relief) : 1.0;
    frag_color = display(shade_widened(albedo, normal_ws, lit, exponent));

#ifdef WRITES_DEPTH
    gl_FragDepth = hit_window_depth(found, view_projection);
#endif

    // Discard last: after it, neighbouring pixels have no derivatives.
    if (found.missed || color.a < alpha_cutoff)
        discard;
}
