// The ray on any mesh. It is solved for in the surface's own derivatives, which keep their lengths
// and the angle between them, so stretched, sheared and mirrored UVs need no special care.
#ifndef GENERAL_RAY_GLSL
#define GENERAL_RAY_GLSL

#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "chapters/12_silhouettes/curved_ray.glsl"

// The polygon under a pixel. All of it is in one space, such as the world.
struct Surface {
    vec3 position;
    vec2 uv;
    mat2 footprint;  // from uv_footprint
    mat3 frame;      // the one that the normal map was baked in
    Curvature shape; // how the position changes with u and v
};

// Lays du and dv into the plane of the normal. Where the UVs have no area, any axes will do.
Curvature with_sound_axes(Curvature shape, vec4 tangent) {
    shape.du -= shape.normal * dot(shape.du, shape.normal);
    shape.dv -= shape.normal * dot(shape.dv, shape.normal);
    float area = length(cross(shape.du, shape.dv));
    if (area > 1e-4 * length(shape.du) * length(shape.dv))
        return shape;
    mat3 axes = orthonormal_frame(shape.normal, tangent);
    return Curvature(shape.normal, axes[0], axes[1], vec3(0.0), vec3(0.0), vec3(0.0));
}

// For a mesh whose vertices carry the five vectors of its curvature. This and flat_surface take
// derivatives, so call them before any loop or branch.
Surface curved_surface(vec3 position, vec2 uv, vec4 tangent, Curvature shape) {
    mat3 frame = tangent_frame(shape.normal, tangent);
    shape.normal = normalize(shape.normal);
    return Surface(position, uv, uv_footprint(uv), frame, with_sound_axes(shape, tangent));
}

// For a mesh that has only normals and tangents. Its outline stays smooth.
Surface flat_surface(vec3 position, vec2 uv, vec3 normal, vec4 tangent) {
    // The steps to the next pixels are two edges of a small triangle: lesson 03's formula again.
    mat2 footprint = uv_footprint(uv);
    float uv_area = determinant(footprint);
    float per_area = uv_area != 0.0 ? 1.0 / uv_area : 0.0;
    vec3 du = (dFdx(position) * footprint[1].y - dFdy(position) * footprint[0].y) * per_area;
    vec3 dv = (dFdy(position) * footprint[0].x - dFdx(position) * footprint[1].x) * per_area;

    // Those jump from triangle to triangle. Keep their sizes, and lay them along the smooth frame.
    mat3 axes = orthonormal_frame(normal, tangent);
    float width = length(du), per_width = width > 0.0 ? 1.0 / width : 0.0;
    float shear = dot(du, dv) * per_width, height = length(cross(du, dv)) * per_width;
    Curvature shape = Curvature(axes[2], axes[0] * width, axes[0] * shear + axes[1] * height,
                                vec3(0.0), vec3(0.0), vec3(0.0));
    return Surface(position, uv, footprint, tangent_frame(normal, tangent),
                   with_sound_axes(shape, tangent));
}

// The ray that enters along the unit `direction`, into a relief that is `depth` deep.
CurvedRay general_ray(Surface surface, vec3 direction, float depth) {
    CurvedRay ray = curved_ray(surface.shape, surface.uv, direction, depth);
    // A smooth normal can face away from the eye while its triangle is still seen.
    ray.velocity.z = max(ray.velocity.z, MIN_VIEW_Z / max(depth, 1e-6));
    return ray;
}

// How far a ray moves in UV while it sinks from depth 0 to depth 1, if it does not bend.
vec2 straight_travel(CurvedRay ray) {
    return ray.velocity.xy / ray.velocity.z;
}

#endif
