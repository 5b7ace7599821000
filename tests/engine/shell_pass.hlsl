// shell_vertex.glsl and shell_fragment.glsl, over the HLSL of `./course export all`.
#include "surface_detail.hlsl"

Texture2D<float4> shell_map, heights, cones, normals;
SamplerState smooth, blocky;

cbuffer Scene {
    // Each row is a column of the GLSL matrix.
    row_major float4x4 model;
    row_major float4x4 world_to_mesh;
    row_major float4x4 world_to_clip;
    float3 eye, to_light;
    float depth, lift;
    int view;
};

struct Varyings {
    float3 position : TEXCOORD0;
    float4 tangent : TEXCOORD1;
    float2 uv : TEXCOORD2;
    SdCurvature shape : TEXCOORD3;
    nointerpolation float3 tags : TAGS;
};

Varyings vertex_main(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT,
                     float2 uv : TEXCOORD0, float3 du : TEXCOORD1, float3 dv : TEXCOORD2,
                     float3 duu : TEXCOORD3, float3 duv : TEXCOORD4, float3 dvv : TEXCOORD5,
                     float3 tags : TAGS, out float4 clip_position : SV_Position) {
    SdLiftedVertex lifted = sd_lift_vertex(shell_map, blocky, tags, model, position, normal, uv, lift * depth);
    float3x3 to_world = (float3x3)model;
    SdCurvature plain = {mul((float3x3)world_to_mesh, normal), mul(du, to_world), mul(dv, to_world),
                         mul(duu, to_world), mul(duv, to_world), mul(dvv, to_world)};
    Varyings passed;
    passed.position = lifted.position;
    passed.tangent = sd_transform_tangent(model, tangent);
    passed.uv = lifted.uv;
    passed.shape = sd_lift_curvature(plain, lift * depth);
    passed.tags = tags;
    clip_position = mul(float4(lifted.position, 1), world_to_clip);
    return passed;
}

float4 pixel_main(Varyings passed, bool is_front : SV_IsFrontFace, out float window_depth : SV_Depth) : SV_Target {
    SdRelief relief = {depth, 48, SD_SEARCH_EXACT, true};
    SdShell shell = {passed.tags, lift, world_to_mesh, float3x3(1, 0, 0, 0, 1, 0, 0, 0, 1)};
    SdSurface surface = sd_curved_surface(passed.position, passed.uv, passed.tangent, passed.shape);
    SdShellHit found = sd_shell_pass(heights, smooth, cones, blocky, shell_map, blocky, relief, shell, surface,
                                     float4(eye, 1), is_front);
    SdHit hit = found.hit;
    if (hit.missed)
        discard;
    window_depth = sd_hit_window_depth(hit, world_to_clip);

    float3 normal_ws = sd_hit_normal(hit, sd_slope_of(sd_rebuild_normal(sd_read_hit(normals, smooth, hit, 1).rg)));
    float lit = sd_shell_shadow(heights, smooth, shell_map, blocky, relief, shell, hit, found.face, to_light, 12);
    float3 in_shadow_map = sd_shadow_map_point(hit, relief, lift, to_light, is_front);

    // Your own lighting goes here. The test wants numbers.
    return view == 0 ? float4(in_shadow_map, window_depth) : float4(normal_ws, 1 + lit);
}
