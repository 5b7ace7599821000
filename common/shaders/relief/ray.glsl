// The ray in texture space, on any mesh. It is solved for in the surface's own derivatives, so
// stretched, sheared and mirrored UVs need no special care. Under a curved surface it is a
// parabola, which lesson 12 works out.
#ifndef RELIEF_RAY_GLSL
#define RELIEF_RAY_GLSL

#include "surface.glsl"

// A ray in (u, v, depth), with depth from 0 to 1. Rates are for each unit travelled in the world.
struct CurvedRay {
    vec3 start;
    vec3 velocity;
    vec3 bend; // how fast the velocity changes
};

const float RAY_MISSED = -1.0;

// Keeps a ray finite when it skims the surface: 0.01 is 89.4 degrees from the normal.
const float MIN_COSINE = 0.01;

// The ray that enters at `uv` along the unit `direction`, into a relief `world_depth` deep.
CurvedRay curved_ray(Curvature shape, vec2 uv, vec3 direction, float world_depth) {
    mat3 to_texture = inverse(mat3(shape.du, shape.dv, -shape.normal));
    vec3 velocity = to_texture * direction;

    // How the three axes change as the ray moves. The normal stays perpendicular to the other two.
    vec3 du_change = shape.duu * velocity.x + shape.duv * velocity.y;
    vec3 dv_change = shape.duv * velocity.x + shape.dvv * velocity.y;
    vec3 dip = vec3(dot(du_change, shape.normal), dot(dv_change, shape.normal), 0.0);
    vec3 normal_change = -(transpose(to_texture) * dip);

    // Keeping its velocity in the texture, the ray would swerve in the world. The bend undoes that.
    vec3 swerve = du_change * velocity.x + dv_change * velocity.y;
    swerve -= 2.0 * normal_change * velocity.z;
    vec3 bend = -(to_texture * swerve);

    vec3 units = vec3(1.0, 1.0, 1.0 / max(world_depth, 1e-6));
    return CurvedRay(vec3(uv, 0.0), velocity * units, bend * units);
}

// The ray that enters along the unit `direction`, into a relief that is `depth` deep.
CurvedRay general_ray(Surface surface, vec3 direction, float depth) {
    CurvedRay ray = curved_ray(surface.shape, surface.uv, direction, depth);
    // A smooth normal can face away from the eye while its triangle is still seen.
    ray.velocity.z = max(ray.velocity.z, MIN_COSINE / max(depth, 1e-6));
    return ray;
}

// (u, v, depth) after travelling so far.
vec3 curve_at(CurvedRay ray, float travelled) {
    return ray.start + ray.velocity * travelled + 0.5 * ray.bend * travelled * travelled;
}

// How far the ray travels until it reaches depth 1 or, if it never does, comes back to depth 0.
float curve_length(CurvedRay ray) {
    float sinking = max(ray.velocity.z, 1e-4);
    float discriminant = sinking * sinking + 2.0 * ray.bend.z;
    // The first root is in the form that also works with no bend.
    float to_bottom = 2.0 / (sinking + sqrt(abs(discriminant)));
    float back_to_top = 2.0 * sinking / max(-ray.bend.z, 1e-20); // a flat surface has no bend
    return discriminant >= 0.0 ? to_bottom : back_to_top;
}

// True if the ray bends back up before it gets to depth 1.
bool comes_out_again(CurvedRay ray) {
    float sinking = max(ray.velocity.z, 0.0);
    return sinking * sinking + 2.0 * ray.bend.z < 0.0;
}

// How far a ray moves in UV while it sinks from depth 0 to depth 1, if it does not bend.
vec2 straight_travel(CurvedRay ray) {
    return ray.velocity.xy / ray.velocity.z;
}

// True if the bend moves the ray by less than a tenth of a texel of a large map.
bool is_straight(CurvedRay ray) {
    return length(ray.bend) < 1e-4 * ray.velocity.z * ray.velocity.z;
}

// The parabola takes the bend to stay as it is at the entry. On a saddle, such as the inside of a
// ring, it does not, and a ray that seems to come out again would leave a hole in a solid. The next
// two functions correct that.

// How fast the bend in depth changes along the ray. The neighbouring pixels have worked out the bend
// a little further on, so this takes derivatives: call it before any loop or branch.
float bend_change(CurvedRay ray, mat2 footprint) {
    vec2 per_pixel = vec2(dFdx(ray.bend.z), dFdy(ray.bend.z));
    bool has_area = determinant(footprint) != 0.0;
    return has_area ? dot(per_pixel, inverse(footprint) * ray.velocity.xy) : 0.0;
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

    // If not, it dives, and gets to the bottom at about where growth t^3 / 6 = 1.
    float dive = min(pow(abs(6.0 / max(growth, 1e-20)), 1.0 / 3.0), 0.99 * reach);
    ray.velocity.z = sinking;
    ray.bend.z = comes_out ? mean_bend : 2.0 / (dive * dive);
    return !comes_out || growth > 0.0;
}

#endif
