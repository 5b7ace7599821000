#version 330 core
// Runs once for each pixel. Names that end in _ws are in world space, and _ts in tangent space.

in vec3 position_ws;
in vec3 mesh_normal_ws;
in vec4 mesh_tangent_ws;
in vec2 uv;

uniform sampler2D albedo_map;
uniform sampler2D normal_map; // green is up
uniform sampler2D height_map; // white is high
uniform float height_scale;   // the depth of the deepest groove, in widths of the texture
uniform int technique;
uniform vec3 eye_ws;
uniform vec3 light_ws;
uniform vec3 light_strength; // one unit away from the light

out vec4 frag_color;

const int NORMAL_MAPPING = 1, PARALLAX = 2, STEEP_PARALLAX = 3;
const float FEWEST_LAYERS = 8.0, MOST_LAYERS = 32.0;
const float MIN_VIEW_Z = 0.01; // keeps a ray finite when it skims the surface

// Its columns are the ways in which u grows, v grows, and the surface faces.
mat3 tangent_frame(vec3 normal, vec4 tangent) {
    vec3 bitangent = cross(normal, tangent.xyz) * tangent.w;
    return mat3(tangent.xyz, bitangent, normal);
}

// With unit axes at right angles, so that its transpose is its inverse.
mat3 orthonormal_frame(vec3 normal, vec4 tangent) {
    vec3 unit_normal = normalize(normal);
    vec3 along = normalize(tangent.xyz - unit_normal * dot(unit_normal, tangent.xyz));
    return tangent_frame(unit_normal, vec4(along, tangent.w));
}

// Always mip level 0: in a loop whose length varies by pixel, texture() has no derivatives.
float depth_at(vec2 place) {
    return 1.0 - textureLod(height_map, place, 0.0).r;
}

// Where a march stopped. A gap is how far the ray is above the surface: negative once under it.
struct Crossing {
    float depth;  // of the first sample that is not above the surface
    float before; // the gap one layer earlier
    float after;  // the gap at `depth`
};

// Steps down the ray, a layer at a time, until it is not above the surface.
Crossing march(vec2 ray, int layers) {
    Crossing crossing = Crossing(0.0, 1.0, depth_at(uv));
    for (int layer = 1; layer <= layers && crossing.after > 0.0; layer++) {
        crossing.depth = float(layer) / float(layers);
        crossing.before = crossing.after;
        crossing.after = depth_at(uv + ray * crossing.depth) - crossing.depth;
    }
    return crossing;
}

// How deep the ray hits, from 0 at the polygon to 1 at the bottom of the relief.
float hit_depth(vec2 ray, int layers) {
    if (technique == NORMAL_MAPPING)
        return 0.0;
    if (technique == PARALLAX) // guess that the ground is as deep there as it is here
        return depth_at(uv);

    Crossing crossing = march(ray, layers);
    if (technique == STEEP_PARALLAX)
        return crossing.depth;

    // Parallax occlusion: if the gap fell in a straight line, it was zero this many layers back.
    // Natalya Tatarchuk, "Dynamic Parallax Occlusion Mapping with Approximate Soft Shadows", 2006.
    float back = crossing.after / (crossing.after - crossing.before);
    return crossing.depth - back / float(layers);
}

// A blue sky over brown ground, and one lamp with a Blinn-Phong highlight.
vec3 shade(vec3 albedo, vec3 normal_ws, vec3 view_ws) {
    const vec3 ground = vec3(0.07, 0.055, 0.045), sky = vec3(0.17, 0.22, 0.32);
    const float gloss = 0.06, shininess = 40.0;
    vec3 ambient = mix(ground, sky, 0.5 + 0.5 * normal_ws.y);

    vec3 to_light = light_ws - position_ws;
    vec3 arriving = light_strength / dot(to_light, to_light);
    vec3 halfway = normalize(normalize(to_light) + view_ws);
    float facing = max(dot(normal_ws, normalize(to_light)), 0.0);
    float highlight = gloss * pow(max(dot(normal_ws, halfway), 0.0), shininess);
    return albedo * ambient + (albedo + highlight) * facing * arriving;
}

// Rolls bright light off toward white instead of clipping it, then encodes it as sRGB.
vec3 display(vec3 light) {
    vec3 color = 1.0 - exp(-light);
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

void main() {
    // The ray: how far it moves in UV while it sinks from depth 0 to depth 1.
    vec3 view_ws = normalize(eye_ws - position_ws);
    vec3 view_ts = transpose(orthonormal_frame(mesh_normal_ws, mesh_tangent_ws)) * view_ws;
    vec2 ray = -view_ts.xy * height_scale / max(view_ts.z, MIN_VIEW_Z);

    // The hit jumps between pixels at every edge, so the mip level comes from the mesh's own UVs.
    vec2 uv_dx = dFdx(uv);
    vec2 uv_dy = dFdy(uv);

    // A ray that skims the surface travels further, and needs more layers.
    int layers = int(mix(MOST_LAYERS, FEWEST_LAYERS, abs(view_ts.z)) + 0.5);
    vec2 hit = uv + ray * hit_depth(ray, layers);

    vec3 albedo = textureGrad(albedo_map, hit, uv_dx, uv_dy).rgb;
    vec3 normal_ts = textureGrad(normal_map, hit, uv_dx, uv_dy).rgb * 2.0 - 1.0;
    vec3 normal_ws = normalize(tangent_frame(mesh_normal_ws, mesh_tangent_ws) * normal_ts);
    frag_color = vec4(display(shade(albedo, normal_ws, view_ws)), 1.0);
}
