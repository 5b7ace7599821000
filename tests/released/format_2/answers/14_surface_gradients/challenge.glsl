#include "chapters/14_surface_gradients/surface_gradient.glsl"

vec2 transformed_slope(sampler2D map, vec2 uv, mat2 to_layer) {
    return transpose(to_layer) * slope_of(texture(map, to_layer * uv).xyz);
}

vec3 gradient_of_normal(vec3 normal, vec3 baked_normal) {
    return normal - baked_normal / max(dot(normal, baked_normal), 1e-4);
}
