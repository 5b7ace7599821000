#ifndef CURVED_RAY_GLSL
#define CURVED_RAY_GLSL

#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"

struct Curvature {
    vec3 normal;
    vec3 du, dv;
    vec3 duu, duv, dvv;
};

struct CurvedRay {
    vec3 start;
    vec3 velocity;
    vec3 bend;
};

const float RAY_MISSED = -1.0;

CurvedRay curved_ray(Curvature surface, vec2 uv, vec3 direction, float world_depth) {
    mat3 to_texture = inverse(mat3(surface.du, surface.dv, -surface.normal));
    vec3 velocity = to_texture * direction;

    vec3 du_change = surface.duu * velocity.x + surface.duv * velocity.y;
    vec3 dv_change = surface.duv * velocity.x + surface.dvv * velocity.y;
    vec3 dip = vec3(dot(du_change, surface.normal), dot(dv_change, surface.normal), 0.0);
    vec3 normal_change = -(transpose(to_texture) * dip);

    mat3 changes = mat3(du_change, dv_change, -2.0 * normal_change);
    vec3 bend = to_texture * (changes * -velocity);

    vec3 units = vec3(1.0, 1.0, 1.0 / max(world_depth, 1e-6));
    return CurvedRay(vec3(uv, 0.0), velocity * units, bend * units);
}

vec3 curve_at(CurvedRay ray, float travelled) {
    return ray.start + travelled * (ray.velocity + travelled * ray.bend / 2.0);
}

float curve_length(CurvedRay ray) {
    float rate = max(ray.velocity.z, 1e-4);
    float turn = -rate / ray.bend.z;
    if (ray.bend.z < 0.0 && rate * turn / 2.0 < 1.0)
        return 2.0 * turn;
    float last_rate = sqrt(max(rate * rate + 2.0 * ray.bend.z, 0.0));
    return 1.0 / ((rate + last_rate) / 2.0);
}

float curve_gap(sampler2D height_map, CurvedRay ray, float travelled) {
    vec3 point = curve_at(ray, travelled);
    return depth_at(height_map, point.xy) - point.z;
}

float curved_march(sampler2D height_map, CurvedRay ray, float reach, int steps) {
    float stride = min(curve_length(ray) * 1.001, reach) / float(steps);
    Crossing crossing = Crossing(0.0, 1.0, curve_gap(height_map, ray, 0.0));
    for (int i = 1; i <= steps && crossing.after > 0.0; i++) {
        float travelled = stride * float(i);
        crossing = Crossing(travelled, crossing.after, curve_gap(height_map, ray, travelled));
    }
    return crossing.after > 0.0 ? RAY_MISSED : interpolate(crossing, stride);
}

mat3 curved_frame(Curvature surface, vec2 offset) {
    vec3 du = surface.du + surface.duu * offset.x + surface.duv * offset.y;
    vec3 dv = surface.dv + surface.duv * offset.x + surface.dvv * offset.y;
    float handedness = dot(cross(surface.du, surface.dv), surface.normal) < 0.0 ? -1.0 : 1.0;
    vec3 tangent = normalize(du);
    vec3 normal = normalize(cross(du, dv)) * handedness;
    return mat3(tangent, cross(normal, tangent) * handedness, normal);
}

#endif
