// Relief that turns a corner. At a convex edge a point is solid only if it is under the ground of
// both faces, and at a concave one if it is under the ground of either. So a ray searches one face
// at a time, and after each search it asks that face's neighbours. Lesson 17 works this through.
#ifndef RELIEF_CORNERS_GLSL
#define RELIEF_CORNERS_GLSL

#include "shell.glsl"

// A ray that runs along an edge changes faces at every stone. After so many, it stays where it is.
const int MOST_TURNS = 16;

// A depth or a gap that is smaller than this may be only rounding.
const float ROUNDING_DEPTH = 0.001;

vec3 point_along(WorldRay ray, float travelled) {
    return ray.origin + ray.direction * travelled;
}

// Searches one face as if it had no edges, from `from` along the ray.
Stop search_face(sampler2D height_map, sampler2D cone_map, sampler2D shell_map, Shell shell,
                 Relief relief, Focus focus, WorldRay ray, int face, float from) {
    CurvedRay inside = face_ray(read_face(shell_map, shell, relief, face), ray);
    float rate = max(abs(inside.velocity.z), 0.1 * MIN_COSINE / max(relief.depth, 1e-6));
    bool sinks = inside.velocity.z > 0.0;
    float start = sinks ? max(from, -inside.start.z / rate) : from; // there is no ground above 0
    inside.start = curve_at(inside, start);
    float way = max(sinks ? 1.0 + ROUNDING_DEPTH - inside.start.z : inside.start.z, 1e-4) / rate;

    // A ray may skim a neighbour all along its outline, so its steps do not grow with the angle.
    bool leaps = uses_cones(relief, focus);
    float steps = texels_crossed(height_map, inside.velocity.xy * way, focus);
    if (focus.level > 0.0) // a texel of that level is about a pixel
        steps /= PIXELS_PER_STEP;
    if (!leaps)
        steps = min(steps, 0.5 * float(relief.layers) * way / max(relief.depth, 1e-6));
    int step_limit = int(clamp(ceil(steps), 1.0, float(MOST_CONE_STEPS)));
    float further = relief_march(height_map, cone_map, inside, way, step_limit, leaps, focus);
    return Stop(face, start + (further < 0.0 ? way : further), further >= 0.0);
}

// Inner corners. Since `from`, the ray has been in the air of the face that it stopped on. But it
// may have met a concave neighbour's ground on the way, or have left for that neighbour's air.
Stop with_inner_corners(sampler2D height_map, sampler2D cone_map, sampler2D shell_map, Shell shell,
                        Relief relief, Focus focus, WorldRay ray, Stop stop, float from) {
    Stop nearest = stop;
    vec3 first = point_along(ray, from), last = point_along(ray, stop.travelled);
    ivec2 edges = edges_of(shell_map, stop.face);
    for (int i = edges.x; i < edges.y; i += EDGE_TEXELS) {
        Edge edge = read_edge(shell_map, shell, relief, i);
        float first_depth = dot(edge.depth, vec4(first, 1.0));
        float last_depth = dot(edge.depth, vec4(last, 1.0));
        bool stays_outside = max(first_depth, last_depth) <= 0.0;
        bool starts_behind = first_depth > 2.0; // far under its lowest ground, as behind a pillar
        if (edge.is_convex || stays_outside || starts_behind)
            continue;
        if (!passes_edge(shell_map, shell, relief, i, first, last))
            continue;
        Stop other = search_face(height_map, cone_map, shell_map, shell, relief, focus, ray,
                                 edge.neighbour, from);
        if (takes_over(other, nearest))
            nearest = other;
    }
    return nearest;
}

// Outer corners. The convex neighbour whose air the stop is in, and how far along the ray that
// neighbour takes over. Its face is 0 if there is none, so that the stop is really solid.
Stop carving_neighbour(sampler2D height_map, sampler2D shell_map, Shell shell, Relief relief,
                       Focus focus, WorldRay ray, Stop stop, float from) {
    Stop carver = Stop(0, stop.travelled, false);
    vec3 point = point_along(ray, stop.travelled);
    ivec2 edges = edges_of(shell_map, stop.face);
    for (int i = edges.x; i < edges.y; i += EDGE_TEXELS) {
        Edge edge = read_edge(shell_map, shell, relief, i);
        float depth = dot(edge.depth, vec4(point, 1.0));
        if (!edge.is_convex || depth >= 1.0)
            continue; // nothing is carved under a neighbour's lowest ground

        // Beyond a doorway the ray is outside a neighbour's shell without having left through it.
        float depth_at_start = dot(edge.depth, vec4(point_along(ray, from), 1.0));
        float least_depth = from > 0.0 ? ROUNDING_DEPTH : -SHELL_SLACK;
        if (has_ends(shell_map, i) && max(depth_at_start, depth) < least_depth)
            continue;

        // If the ray has left through the neighbour's shell, that takes over where it did so.
        float rate = dot(edge.depth.xyz, ray.direction);
        float overshoot = depth < 0.0 && rate < 0.0 ? depth / rate : 0.0;
        float travelled = max(stop.travelled - overshoot, from);
        vec3 there = point_along(ray, travelled);
        if (travelled > carver.travelled || !passes_edge(shell_map, shell, relief, i, there, there))
            continue;

        Face neighbour = read_face(shell_map, shell, relief, edge.neighbour);
        if (face_gap(height_map, neighbour, point, focus) > ROUNDING_DEPTH)
            carver = Stop(edge.neighbour, travelled, false);
    }
    return carver;
}

// Takes a ray on from where its search of the first face stopped, to the real hit or miss.
Stop turn_corners(sampler2D height_map, sampler2D cone_map, sampler2D shell_map, Shell shell,
                  Relief relief, Focus focus, WorldRay ray, Stop first_stop) {
    Stop stop = first_stop;
    int closed_last = first_stop.face; // the hit belongs to the face whose gap was the last to close
    float from = 0.0;
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        Stop searched = stop;
        if (has_concave_edges(shell_map, stop.face))
            stop = with_inner_corners(height_map, cone_map, shell_map, shell, relief, focus, ray,
                                      stop, from);
        if (!stop.is_solid && stop.face == searched.face)
            break; // it has left the shell
        if (!stop.is_solid)
            continue; // it has passed over a concave neighbour, which has neighbours of its own
        if (stop.travelled > from)
            closed_last = stop.face;

        Stop carver =
            carving_neighbour(height_map, shell_map, shell, relief, focus, ray, stop, from);
        if (carver.face == 0 || turn == MOST_TURNS - 1)
            break;
        from = carver.travelled;
        stop = search_face(height_map, cone_map, shell_map, shell, relief, focus, ray, carver.face,
                           from);
    }
    return Stop(closed_last, stop.travelled, stop.is_solid);
}

#endif
