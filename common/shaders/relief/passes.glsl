// What each pass of a renderer calls. Include this file to get the whole material.
#ifndef RELIEF_PASSES_GLSL
#define RELIEF_PASSES_GLSL

#include "shadow.glsl"

// The way that a viewer looks at a point. (x, y, z, 1) is a camera or a lamp at that place, and
// (x, y, z, 0) is one that is endlessly far off in that direction, such as the sun.
vec3 gaze_at(vec3 position, vec4 viewer) {
    return normalize(position * viewer.w - viewer.xyz);
}

// For gl_FragDepth. A hit past the far plane would fail the depth test, and leave a hole.
float hit_window_depth(Hit hit, mat4 world_to_clip) {
    vec4 clip = world_to_clip * vec4(hit.position, 1.0);
    float device_z = clip.z / clip.w;
    return min(CLIP_DEPTH_FROM_ZERO ? device_z : device_z * 0.5 + 0.5, 0.999999);
}

// A back face that covers a gap in an outline stands in for the stones outside, so it is lit as they
// are. It is such a face if the ray, followed backward, stays near the surface and comes out again.
Hit lit_as_outline(Hit hit, Relief relief, Surface outside, vec3 direction, bool is_front) {
    Hit lit = hit;
    if (!is_front) {
        // Twice the depth, since the curve is only a fit to the mesh.
        CurvedRay backward = curved_ray(outside.shape, outside.uv, -direction, 2.0 * relief.depth);
        float side = comes_out_again(backward) ? -1.0 : 1.0;
        lit.frame[2] *= side;
        lit.axes[2] *= side;
    }
    return lit;
}

// The colour pass: discard if it missed, write hit_window_depth, and light what is at the hit.
Hit colour_pass(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                vec4 viewer, bool is_front) {
    vec3 direction = gaze_at(surface.position, viewer);
    Hit hit = trace(height_map, cone_map, relief, surface, direction, is_front);
    return lit_as_outline(hit, relief, surface, direction, is_front);
}

struct ShellHit {
    Hit hit;
    int face; // for shell_shadow: its place in the shell map, or 0 if it has no edges to ask
};

// A skirt or a lining is not in the plane of its face's shell, so it borrows that face's surface.
// From behind, the ray goes on to that plane, where the rest of that side is seen.
Surface borrowed_surface(Face face, Surface drawn, mat2x3 steps, vec3 direction, bool is_front) {
    Surface seen = drawn;
    float rising = -dot(face.depth.xyz, direction);
    if (!is_front && rising > 0.0)
        seen.position += direction * face_point(face, drawn.position).z / rising;
    return face_surface(face, seen, steps, direction);
}

const float SKIMMING_COSINE = 0.3; // about 73 degrees from the normal

// colour_pass for a mesh that has been through sd_build_shell, so that its relief turns corners.
ShellHit shell_pass(sampler2D height_map, sampler2D cone_map, sampler2D shell_map, Relief relief,
                    Shell shell, Surface drawn, vec4 viewer, bool is_front) {
    vec3 direction = gaze_at(drawn.position, viewer);
    mat2x3 steps = mat2x3(dFdx(drawn.position), dFdy(drawn.position));
    int face = int(shell.tags.y);
    bool is_under_top = shell.tags.z != SHELL_TOP;
    Surface surface = drawn;
    if (is_under_top)
        surface = borrowed_surface(read_face(shell_map, shell, relief, face), drawn, steps,
                                   direction, is_front);

    Hit hit = trace(height_map, cone_map, relief, surface, direction, is_front);
    if (face != 0) {
        // A back face is seen only through the mesh itself. To find out, the ray is followed
        // backward, over the lowest ground.
        WorldRay ray = WorldRay(drawn.position, is_front ? direction : -direction);
        Focus focus = hit.focus;
        if (!is_front)
            focus = Focus(COARSEST_LEVEL, 0.0, 1.0);

        // Without cones, a ray that skims a flat face takes steps so long that it can jump a stone,
        // which shows in an outline.
        CurvedRay traced = general_ray(surface, direction, relief.depth);
        bool skims = relief.search == SEARCH_LAYERS && is_straight(traced) &&
                     abs(dot(direction, surface.shape.normal)) < SKIMMING_COSINE;

        // The trace above has searched the first face. Search it again for such a ray, or one that
        // starts under the shell, or runs backward.
        bool searches_again = skims || is_under_top || !is_front;
        Stop first = Stop(face, distance(drawn.position, hit.position), !hit.missed);
        if (hit.missed)
            first.travelled = curve_length(traced);
        if (searches_again)
            first = search_face(height_map, cone_map, shell_map, shell, relief, focus, ray, face, 0.0);
        Stop last = turn_corners(height_map, cone_map, shell_map, shell, relief, focus, ray, first);

        bool has_moved = searches_again || last.face != face || last.travelled != first.travelled;
        if (is_front && has_moved) {
            Face found = read_face(shell_map, shell, relief, last.face);
            hit = face_hit(found, drawn, steps, direction, last.travelled, focus);
        }
        hit.missed = !last.is_solid || (!is_front && hit.missed);
        if (shell.tags.z == SHELL_LINING) // it is the lowest ground only if the lift is full
            hit.missed = hit.missed || !is_front || shell.lift < 1.0;
        face = is_front ? last.face : 0;
    }
    return ShellHit(lit_as_outline(hit, relief, drawn, direction, is_front), face);
}

// What a pass for depth alone writes for a hit, or RAY_MISSED. Two programs may round differently,
// and a few steps of slack let the colour pass through a "less or equal" test.
float pre_pass_depth(Hit hit, mat4 world_to_clip) {
    const float slack = 5e-7;
    return hit.missed ? RAY_MISSED : hit_window_depth(hit, world_to_clip) + slack;
}

// A depth pre-pass. Give it the colour pass's settings.
float depth_pass(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                 vec4 viewer, bool is_front, mat4 world_to_clip) {
    Hit hit = colour_pass(height_map, cone_map, relief, surface, viewer, is_front);
    return pre_pass_depth(hit, world_to_clip);
}

// A traced shadow pass, for shadows with bumpy outlines: the same from the light. Its texels are
// coarse, so a search without cones gets half the layers. Look that map up at light_entry.
float shadow_pass(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                  vec4 light, bool is_front, mat4 world_to_light) {
    Relief coarser = relief;
    coarser.layers = max(relief.layers >> 1, 1);
    return depth_pass(height_map, cone_map, coarser, surface, light, is_front, world_to_light);
}

#endif
