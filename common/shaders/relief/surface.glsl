// The polygon under a pixel, and the conventions of the engine that drew it.
#ifndef RELIEF_SURFACE_GLSL
#define RELIEF_SURFACE_GLSL

#include "common/shaders/height_field.glsl"
#include "lift.glsl"

// Define any of these as `true` or `false` in front of this file. The defaults are the course's.

// Clip depth runs from 0 to 1, as in Direct3D, Vulkan and Metal, and not from -1 to 1.
#ifndef CLIP_DEPTH_FROM_ZERO
#define CLIP_DEPTH_FROM_ZERO false
#endif

// Maps are uploaded top row first, so v grows down the image.
#ifndef V_GROWS_DOWN
#define V_GROWS_DOWN false
#endif

// In the normal map, green points down the image: the DirectX convention.
#ifndef GREEN_POINTS_DOWN
#define GREEN_POINTS_DOWN false
#endif

// Handedness: cross(N, T) * w points the way that v falls. So it does for glTF's tangents, and for
// a model that was mirrored into a left-handed world.
#ifndef FLIP_BITANGENT
#define FLIP_BITANGENT false
#endif

// The cones are those that `surface-maps pack` wrote, which were baked for v growing up the image.
#ifndef CONES_ARE_PACKED
#define CONES_ARE_PACKED false
#endif

// All of it is in one space, such as the world.
struct Surface {
    vec3 position;
    vec2 uv;
    mat2 footprint;  // from uv_footprint
    mat3 frame;      // the TBN matrix that the normal map was baked in
    Curvature shape; // how the position changes with u and v
};

// MikkTSpace's frame: T and N just as they were interpolated, and B built from them.
mat3 baked_frame(vec3 normal, vec4 tangent) {
    float handedness = FLIP_BITANGENT ? -tangent.w : tangent.w;
    return mat3(tangent.xyz, cross(normal, tangent.xyz) * handedness, normal);
}

// The same frame with unit axes at right angles.
mat3 unit_frame(vec3 normal, vec4 tangent) {
    vec3 unit_normal = normalize(normal);
    vec3 along = normalize(tangent.xyz - unit_normal * dot(unit_normal, tangent.xyz));
    return baked_frame(unit_normal, vec4(along, tangent.w));
}

Curvature flat_shape(vec3 normal, vec3 du, vec3 dv) {
    return Curvature(normal, du, dv, vec3(0.0), vec3(0.0), vec3(0.0));
}

// Lays du and dv into the plane of the normal. Where the UVs have no area, any axes will do.
Curvature with_valid_axes(Curvature shape, vec4 tangent) {
    Curvature valid = shape;
    valid.du -= shape.normal * dot(shape.du, shape.normal);
    valid.dv -= shape.normal * dot(shape.dv, shape.normal);
    bool has_area = length(cross(valid.du, valid.dv)) > 1e-4 * length(valid.du) * length(valid.dv);
    if (!has_area) {
        mat3 axes = unit_frame(shape.normal, tangent);
        valid = flat_shape(shape.normal, axes[0], axes[1]);
    }
    return valid;
}

// du and dv of the triangle under the pixel. The steps to the next pixels are two edges of a small
// triangle, so this is lesson 03's formula for a tangent.
mat2x3 triangle_axes(vec3 position, mat2 footprint) {
    float uv_area = determinant(footprint);
    float per_area = uv_area != 0.0 ? 1.0 / uv_area : 0.0;
    vec3 step_x = dFdx(position), step_y = dFdy(position);
    return mat2x3((step_x * footprint[1].y - step_y * footprint[0].y) * per_area,
                  (step_y * footprint[0].x - step_x * footprint[1].x) * per_area);
}

// For a mesh that has no tangents. This and the two functions below take derivatives, so call them
// before any loop or branch.
vec4 derived_tangent(vec3 position, vec2 uv, vec3 normal) {
    mat2x3 axes = triangle_axes(position, uv_footprint(uv));
    vec3 along = axes[0] - normal * dot(axes[0], normal) / dot(normal, normal);
    if (dot(along, along) == 0.0) // the UVs stand still, so any direction in the surface will do
        along = cross(normal, abs(normal.x) > abs(normal.y) ? vec3(0, 1, 0) : vec3(1, 0, 0));
    bool is_mirrored = dot(cross(normal, along), axes[1]) < 0.0;
    return vec4(normalize(along), is_mirrored != FLIP_BITANGENT ? -1.0 : 1.0);
}

// For a mesh whose vertices carry the five vectors of its curvature.
Surface curved_surface(vec3 position, vec2 uv, vec4 tangent, Curvature shape) {
    Curvature unit_shape = shape;
    unit_shape.normal = normalize(shape.normal);
    return Surface(position, uv, uv_footprint(uv), baked_frame(shape.normal, tangent),
                   with_valid_axes(unit_shape, tangent));
}

// For a mesh that has only normals and tangents. Its outline stays smooth, and no ray misses it.
Surface flat_surface(vec3 position, vec2 uv, vec3 normal, vec4 tangent) {
    mat2 footprint = uv_footprint(uv);
    mat2x3 axes = triangle_axes(position, footprint);

    // Those jump from triangle to triangle. Keep their sizes, and lay them along the smooth frame.
    mat3 frame = unit_frame(normal, tangent);
    float width = length(axes[0]), per_width = width > 0.0 ? 1.0 / width : 0.0;
    float shear = dot(axes[0], axes[1]) * per_width;
    float height = length(cross(axes[0], axes[1])) * per_width;
    Curvature shape = flat_shape(frame[2], frame[0] * width, frame[0] * shear + frame[1] * height);
    return Surface(position, uv, footprint, baked_frame(normal, tangent),
                   with_valid_axes(shape, tangent));
}

#endif
