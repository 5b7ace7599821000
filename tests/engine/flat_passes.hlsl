// What colour_pass.hlsl and shell_pass.hlsl do not call, since FXC warns only of code that is used.
// Settings are constants, as an engine may have them: FXC folds those, and warns of what it finds.
#include "surface_detail.hlsl"

Texture2D<float4> heights, cones, normals;
Texture2DArray<float4> layered_cones;
SamplerState smooth, blocky;

cbuffer Scene {
    row_major float4x4 world_to_clip;
    float3 eye, to_sun;
};

float depth_main(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD) : SV_Depth {
    SdRelief relief = {0.05, 48, SD_SEARCH_LAYERS, false};
    SdSurface surface = sd_flat_surface(position, uv, normal, sd_derived_tangent(position, uv, normal));
    return sd_depth_pass(heights, smooth, cones, blocky, relief, surface, float4(eye, 1), true, world_to_clip);
}

float shadow_main(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT,
                  float2 uv : TEXCOORD, bool is_front : SV_IsFrontFace) : SV_Depth {
    SdRelief relief = {0.05, 48, SD_SEARCH_LEAPS, true};
    SdSurface surface = sd_flat_surface(position, uv, normal, tangent);
    return sd_shadow_pass(heights, smooth, cones, blocky, relief, surface, float4(to_sun, 0), is_front, world_to_clip);
}

float4 lessons_main(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT,
                    float2 uv : TEXCOORD) : SV_Target {
    float3 view_ts = sd_to_tangent_space(sd_orthonormal_frame(normal, tangent), normalize(eye - position));
    float2 ray = sd_parallax_ray(view_ts, 0.05, 1);
    float depths = sd_parallax(heights, smooth, uv) + sd_steep_parallax(heights, smooth, uv, ray, 32) +
                   sd_parallax_occlusion(heights, smooth, uv, ray, sd_layer_count(view_ts, 32)) +
                   sd_relief_mapping(heights, smooth, uv, ray, 16, 5) +
                   sd_cone_step(layered_cones, smooth, uv, ray, 256) +
                   sd_quick_cone_step(layered_cones, smooth, uv, ray, 0.05, 256);
    float3 normal_ts = sd_decode_normal(sd_read_map(normals, smooth, uv + ray * depths, sd_uv_footprint(uv)));
    return float4(sd_mapped_normal(sd_tangent_frame(normal, tangent), normal_ts), 1);
}
