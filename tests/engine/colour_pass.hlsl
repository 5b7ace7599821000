// A pixel shader as an engine would write it, over the HLSL of `./course export all`.
#include "surface_detail.hlsl"

Texture2D<float4> heights, cones, normals, colours;
SamplerState smooth, blocky;

cbuffer Scene {
    row_major float4x4 world_to_clip; // each row is a column of the GLSL matrix
    float3 eye, to_sun;
};

struct Pixel {
    float4 colour : SV_Target;
    float depth : SV_Depth;
};

Pixel main(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT,
           float2 uv : TEXCOORD, bool is_front : SV_IsFrontFace) {
    SdRelief relief = {0.05, 48, SD_SEARCH_EXACT, true};
    SdSurface surface = sd_flat_surface(position, uv, normal, tangent);
    SdHit hit = sd_colour_pass(heights, smooth, cones, blocky, relief, surface, float4(eye, 1), is_front);
    if (hit.missed)
        discard;

    float3 albedo = sd_read_hit(colours, smooth, hit, 1);
    float3 normal_ts = sd_rebuild_normal(sd_read_hit(normals, smooth, hit, 1).rg);
    float3 normal_ws = sd_hit_normal(hit, sd_slope_of(normal_ts));
    float lit = sd_relief_shadow(heights, smooth, relief, hit, to_sun, 12);

    Pixel pixel;
    pixel.colour = float4(lit * sd_ggx_light(albedo, 0.5, normal_ws, to_sun, normalize(eye - hit.position)), 1);
    pixel.depth = sd_hit_window_depth(hit, world_to_clip);
    return pixel;
}
