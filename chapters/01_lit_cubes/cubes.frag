#version 330 core
#include "common/shaders/srgb.glsl"
#include "lambert.glsl"

in vec3 normal_ws;
in vec2 uv;
in vec3 paint;

layout(std140) uniform Light {
    vec3 light_direction_ws; // bytes 0 to 11: the way the light travels
    float ambient;           // bytes 12 to 15
    vec3 light_color;        // bytes 16 to 27
};

uniform sampler2D albedo_map;

out vec4 frag_color;

const float EXPOSURE = 2.5; // brightens the picture, since most surfaces reflect little light

void main() {
    vec3 albedo = paint * texture(albedo_map, uv).rgb;
    float lighting = lambert(normal_ws, light_direction_ws, ambient);
    frag_color = vec4(to_srgb(EXPOSURE * albedo * lighting * light_color), 1.0);
}
