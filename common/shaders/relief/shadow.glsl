// The shadows that a relief casts on itself, and where to look up those of everything else.
#ifndef RELIEF_SHADOW_GLSL
#define RELIEF_SHADOW_GLSL

#include "corners.glsl"

// Lesson 08's soft shadow. The ray rises from `own.start` to depth 0, over the same ground that the
// trace saw. If `is_carved`, `other` is the same ray for a convex neighbour, whose air counts too.
float march_to_light(sampler2D height_map, Focus focus, CurvedRay own, bool is_carved,
                     CurvedRay other, int most_steps) {
    const float bias = 0.02, softness = 0.3;
    // A hit may be a little underground, and would then shade itself.
    float start = min(own.start.z, ground_depth(height_map, own.start.xy, focus)) - bias;
    float way = start / -own.velocity.z;

    // No more steps than there are texels on the way.
    vec2 texels = straight_travel(own) * vec2(textureSize(height_map, 0)) / exp2(focus.level);
    int steps = int(min(ceil(length(texels)), float(most_steps)));
    float closest = 1.0; // the narrowest miss so far, for each unit of rise
    for (int i = 1; i <= steps && start > 0.0 && closest > -softness; i++) {
        float share = float(i * i) / float(steps * steps); // short steps first, for small things
        float rise = start * share;
        float gap = ground_depth(height_map, curve_at(own, way * share).xy, focus) - (start - rise);
        if (is_carved) {
            vec3 point = curve_at(other, way * share);
            gap = max(gap, ground_depth(height_map, point.xy, focus) - point.z);
        }
        closest = min(closest, gap / rise);
    }
    return smoothstep(-softness, softness, closest);
}

// From a hit toward the light, which it keeps above the horizon.
CurvedRay ray_to_light(Relief relief, Hit hit, vec3 to_light) {
    vec3 way = inverse(hit.axes) * to_light;
    float rising = max(way.z, MIN_COSINE) / max(relief.depth, 1e-6);
    return CurvedRay(vec3(hit.uv, hit.depth), vec3(way.xy, -rising), vec3(0.0));
}

// 0 where the smooth surface faces away from the light.
float faces_light(Hit hit, vec3 to_light) {
    return smoothstep(0.0, 0.05, dot(hit.axes[2], to_light));
}

// A shadow is tested at one point in each pixel, so one of a pixel or two would alias into a speck.
// Shadows therefore start to fade while the relief is still six pixels tall.
float shadow_strength(Relief relief, Hit hit) {
    const float full_pixels = 6.0;
    float pixels = relief.depth / pixel_width(hit.axes[0], hit.axes[1], hit.footprint);

    // Where the UVs are squashed, as on the thin side of a slab, so are the grooves and their shadows.
    float width = length(hit.axes[0]), height = length(hit.axes[1]);
    pixels *= min(4.0 * min(width, height) / max(width, height), 1.0);
    return relief.is_filtered ? smoothstep(FADED_PIXELS, full_pixels, pixels) : 1.0;
}

// The share of a light that the relief itself lets through to a hit. `to_light` is a unit vector.
float relief_shadow(sampler2D height_map, Relief relief, Hit hit, vec3 to_light, int most_steps) {
    float facing = faces_light(hit, to_light), strength = shadow_strength(relief, hit);
    CurvedRay ray = ray_to_light(relief, hit, to_light);
    float lit = 1.0;
    if (facing > 0.0 && strength > 0.0)
        lit = march_to_light(height_map, hit.focus, ray, false, ray, most_steps);
    return facing * mix(1.0, lit, strength);
}

// The same for a hit on a `face` of a shell. No shadow falls from a stone that a convex neighbour
// has carved away, and a concave neighbour's stones add theirs.
float shell_shadow(sampler2D height_map, sampler2D shell_map, Relief relief, Shell shell, Hit hit,
                   int face, vec3 to_light, int most_steps) {
    float facing = faces_light(hit, to_light), strength = shadow_strength(relief, hit);
    bool marches = facing > 0.0 && strength > 0.0;
    float lit = 1.0;
    CurvedRay own = ray_to_light(relief, hit, to_light), carver = own;
    WorldRay ray = WorldRay(hit.position, to_light);
    vec3 first = hit.position, last = point_along(ray, hit.depth / -own.velocity.z);

    float shallowest = 1.0; // of the way to the light, in any convex neighbour
    ivec2 edges = ivec2(0);
    if (face != 0 && marches)
        edges = edges_of(shell_map, face);
    for (int i = edges.x; i < edges.y; i += EDGE_TEXELS) {
        Edge edge = read_edge(shell_map, shell, relief, i);
        float at_hit = dot(edge.depth, vec4(first, 1.0)), at_top = dot(edge.depth, vec4(last, 1.0));
        bool carves = edge.is_convex && at_hit > -SHELL_SLACK && min(at_hit, at_top) < shallowest;
        bool shades = !edge.is_convex && at_hit > 0.0 && at_hit < 1.0 && at_top < at_hit;
        if (!(carves || shades) || !passes_edge(shell_map, shell, relief, i, first, last))
            continue;
        CurvedRay other = face_ray(read_face(shell_map, shell, relief, edge.neighbour), ray);
        if (carves) {
            carver = other;
            shallowest = min(at_hit, at_top);
        } else {
            lit *= march_to_light(height_map, hit.focus, other, false, other, most_steps);
        }
    }
    if (marches && lit > 0.0)
        lit *= march_to_light(height_map, hit.focus, own, shallowest < 1.0, carver, most_steps);
    return facing * mix(1.0, lit, strength);
}

// Where to look up a shadow map that was drawn from the plain mesh, with no lift and no trace. That
// is the hit itself, unless the mesh is in the way: then it is where the light came through that.
vec3 shadow_map_point(Hit hit, Relief relief, float lift, vec3 to_light, bool is_front) {
    float mesh_depth = is_front ? lift : -lift; // from behind, the shell is beyond the mesh
    Hit under_mesh = hit;
    under_mesh.depth = max(hit.depth - mesh_depth, 0.0);
    return light_entry(under_mesh, relief, to_light);
}

#endif
