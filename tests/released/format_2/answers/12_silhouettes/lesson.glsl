// Silhouettes: under a curved surface a straight ray is a curve in (u, v, depth), and it may come
// out again without hitting anything. This follows the parabola that fits that curve. Bending the
// depth is from Oliveira and Policarpo, "An Efficient Representation for Surface Details" (2005).
#ifndef CURVED_RAY_GLSL
#define CURVED_RAY_GLSL

#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"

// The smooth surface around a point: its unit normal, and the first and second derivatives of its
// position with respect to u and v. All are in one space, such as the world.
struct Curvature {
    vec3 normal;
    vec3 du, dv;
    vec3 duu, duv, dvv;
};

// A ray in (u, v, depth), with depth from 0 to 1. Rates are for each unit travelled in the world.
struct CurvedRay {
    vec3 start;
    vec3 velocity;
    vec3 bend; // how fast the velocity changes
};

const float RAY_MISSED = -1.0;

// The ray that enters at `uv` along the unit `direction`, into a relief `world_depth` deep.
CurvedRay curved_ray(Curvature surface, vec2 uv, vec3 direction, float world_depth) {
    mat3 to_texture = inverse(mat3(surface.du, surface.dv, -surface.normal));
    vec3 velocity = to_texture * direction;

    // How the three axes change as the ray moves. The normal turns so as to stay square to both.
    vec3 du_change = surface.duu * velocity.x + surface.duv * velocity.y;
    vec3 dv_change = surface.duv * velocity.x + surface.dvv * velocity.y;
    vec3 dip = vec3(dot(du_change, surface.normal), dot(dv_change, surface.normal), 0.0);
    vec3 normal_change = -(transpose(to_texture) * dip);

    // Keeping its velocity in the texture, the ray would swerve in the world. The bend undoes that.
    vec3 swerve = du_change * velocity.x + dv_change * velocity.y;
    swerve -= 2.0 * normal_change * velocity.z;
    vec3 bend = -(to_texture * swerve);

    vec3 units = vec3(1.0, 1.0, 1.0 / max(world_depth, 1e-6));
    return CurvedRay(vec3(uv, 0.0), velocity * units, bend * units);
}

// (u, v, depth) after travelling so far.
vec3 curve_at(CurvedRay ray, float travelled) {
    return ray.start + ray.velocity * travelled + 0.5 * ray.bend * travelled * travelled;
}

// How far the ray travels until it reaches depth 1 or, if it never does, comes back to depth 0.
float curve_length(CurvedRay ray) {
    float sinking = max(ray.velocity.z, 1e-4);
    float discriminant = sinking * sinking + 2.0 * ray.bend.z;
    if (discriminant >= 0.0) // the first root, in the form that also works with no bend
        return 2.0 / (sinking + sqrt(discriminant));
    return -2.0 * sinking / ray.bend.z;
}

// How far the ray is above the ground after travelling so far.
float curve_gap(sampler2D height_map, CurvedRay ray, float travelled) {
    vec3 point = curve_at(ray, travelled);
    return depth_at(height_map, point.xy) - point.z;
}

// How far the ray travels to its hit, or RAY_MISSED. It is followed for `reach` at the most.
float curved_march(sampler2D height_map, CurvedRay ray, float reach, int steps) {
    // A little further, so that rounding cannot let a ray stop short of ground at depth 1.
    float stride = min(curve_length(ray) * 1.001, reach) / float(steps);
    Crossing crossing = Crossing(0.0, 1.0, curve_gap(height_map, ray, 0.0));
    for (int i = 1; i <= steps && crossing.after > 0.0; i++) {
        float travelled = stride * float(i);
        crossing = Crossing(travelled, crossing.after, curve_gap(height_map, ray, travelled));
    }
    return crossing.after > 0.0 ? RAY_MISSED : interpolate(crossing, stride);
}

// The tangent frame of the smooth surface at `offset` in UV from the point, for lighting a hit.
mat3 curved_frame(Curvature surface, vec2 offset) {
    vec3 du = surface.du + surface.duu * offset.x + surface.duv * offset.y;
    vec3 dv = surface.dv + surface.duv * offset.x + surface.dvv * offset.y;
    float handedness = dot(cross(surface.du, surface.dv), surface.normal) < 0.0 ? -1.0 : 1.0;
    vec3 tangent = normalize(du);
    vec3 normal = normalize(cross(du, dv)) * handedness;
    return mat3(tangent, cross(normal, tangent) * handedness, normal);
}

#endif
