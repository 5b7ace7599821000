// Two checks that a ray which seems to miss really does. The parabola takes the bend to stay as it
// is at the entry. On a saddle, such as the inside of a ring, the surface can stop falling away
// further on, and the true ray never comes out. Discarding that pixel would cut a hole in a solid.
#ifndef SADDLES_GLSL
#define SADDLES_GLSL

#include "chapters/12_silhouettes/curved_ray.glsl"

// How fast the bend in depth changes along the ray. The neighbouring pixels have worked out the bend
// a little further on, so this takes derivatives: call it before any loop or branch.
float bend_change(CurvedRay ray, mat2 footprint) {
    vec2 per_pixel = vec2(dFdx(ray.bend.z), dFdy(ray.bend.z));
    if (determinant(footprint) == 0.0)
        return 0.0;
    return dot(per_pixel, inverse(footprint) * ray.velocity.xy);
}

// With that change, depth is a cubic in the distance travelled. If the cubic stays under for longer
// than the parabola, this gives the ray a bend that does so too, and returns true: march it again.
bool straighten(inout CurvedRay ray, float change, float reach) {
    float sinking = max(ray.velocity.z, 0.0), half_bend = 0.5 * ray.bend.z;
    float growth = max(change, 0.0);

    // The cubic is back at depth 0 where sinking + half_bend t + growth t^2 / 6 = 0.
    float discriminant = half_bend * half_bend - 2.0 / 3.0 * growth * sinking;
    float mean_bend = half_bend - sqrt(max(discriminant, 0.0));
    bool comes_out = discriminant >= 0.0 && 2.0 * sinking < -mean_bend * reach;
    if (comes_out) {
        ray.bend.z = mean_bend;
        return growth > 0.0;
    }

    // It dives, and gets to the bottom at about where growth t^3 / 6 = 1.
    float dive = min(pow(6.0 / max(growth, 1e-20), 1.0 / 3.0), 0.99 * reach);
    ray.velocity.z = sinking;
    ray.bend.z = 2.0 / (dive * dive);
    return true;
}

// A ray that went through the solid must leave by a back face. This follows it backward from there.
// True if it misses that way too, so that the pixel really shows the background.
// `surface.normal` points out of the solid, and so away from the eye.
bool only_grazed(sampler2D height_map, Curvature surface, vec2 uv, vec3 direction,
                 float world_depth) {
    const int steps = 24;
    const float lift = 0.15; // so that a ray which barely hits backward still counts as a miss
    CurvedRay backward = curved_ray(surface, uv, -direction, world_depth);
    float sinking = max(backward.velocity.z, 0.0);
    if (sinking * sinking + 2.0 * backward.bend.z >= 0.0)
        return false; // it gets to the bottom
    backward.start.z = -lift;
    return curved_march(height_map, backward, curve_length(backward), steps) < 0.0;
}

#endif
