// Reads the shell map: the flat faces of a mesh, and the hard edges between them.
#ifndef RELIEF_SHELL_GLSL
#define RELIEF_SHELL_GLSL

#include "faces.glsl"

// What a pixel of a shell knows about its mesh.
struct Shell {
    vec3 tags;          // the attribute from sd_build_shell, passed on as `flat`
    float lift;         // from 0 for a relief under the mesh to 1 for one that stands on it
    mat4 world_to_mesh; // the inverse of the model matrix
    mat3 uv_transform;  // from the mesh's UVs to those that the maps are read with
};

// Where a face meets a neighbour.
struct Edge {
    int neighbour;
    bool is_convex; // an outer corner, and not an inner one
    vec4 depth;     // the neighbour's row of depth
};

// The depth in the relief of a plane of the mesh. It is 0 on the shell, and `lift` on the mesh.
vec4 depth_row(Shell shell, Relief relief, vec4 mesh_plane) {
    vec4 plane = mesh_plane * shell.world_to_mesh;
    return vec4(0.0, 0.0, 0.0, shell.lift) - plane / (length(plane.xyz) * max(relief.depth, 1e-6));
}

Face read_face(sampler2D shell_map, Shell shell, Relief relief, int face) {
    vec4 mesh_plane = shell_texel(shell_map, face);
    vec4 u = shell_texel(shell_map, face + 1) * shell.world_to_mesh;
    vec4 v = shell_texel(shell_map, face + 2) * shell.world_to_mesh;

    // UVs must not change along the normal, which a scale that is not uniform has turned.
    vec4 plane = mesh_plane * shell.world_to_mesh;
    plane /= length(plane.xyz);
    u -= plane * dot(u.xyz, plane.xyz);
    v -= plane * dot(v.xyz, plane.xyz);

    mat3 to_map = shell.uv_transform;
    return Face(to_map[0].x * u + to_map[1].x * v + vec4(0.0, 0.0, 0.0, to_map[2].x),
                to_map[0].y * u + to_map[1].y * v + vec4(0.0, 0.0, 0.0, to_map[2].y),
                depth_row(shell, relief, mesh_plane));
}

const int EDGE_TEXELS = 3;

// A face's edges start at the first of these texels, and end before the second.
ivec2 edges_of(sampler2D shell_map, int face) {
    return ivec2(shell_texel(shell_map, face + 3).xy);
}

bool has_concave_edges(sampler2D shell_map, int face) {
    return shell_texel(shell_map, face + 3).z > 0.0;
}

Edge read_edge(sampler2D shell_map, Shell shell, Relief relief, int edge) {
    vec4 link = shell_texel(shell_map, edge + 1);
    return Edge(int(link.x), link.y > 0.0, depth_row(shell, relief, shell_texel(shell_map, edge)));
}

// How far outside a neighbour's shell a pixel may start, in depths of the relief. With multisampling
// its centre can lie just outside its own triangle.
const float SHELL_SLACK = 0.25;

// A neighbour's plane may run on through the face itself, as the side of a doorway does through
// the wall above it. Then it counts only beside its own edge, and we say that the edge has ends.
bool has_ends(sampler2D shell_map, int edge) {
    return shell_texel(shell_map, edge + 2).xyz != vec3(0.0);
}

// True if the stretch of a ray from `first` to `last` comes between those ends.
bool passes_edge(sampler2D shell_map, Shell shell, Relief relief, int edge, vec3 first, vec3 last) {
    vec4 along = shell_texel(shell_map, edge + 2) * shell.world_to_mesh; // from 0 to 1 on the edge
    float margin = relief.depth * length(along.xyz);
    float from = dot(along, vec4(first, 1.0)), to = dot(along, vec4(last, 1.0));
    return max(from, to) > -margin && min(from, to) < 1.0 + margin;
}

// A face, as the pixel that looks along `direction` at `seen` would see it. `steps` says how far
// `seen.position` moves to the next pixel in x and in y.
Surface face_surface(Face face, Surface seen, mat2x3 steps, vec3 direction) {
    vec3 normal = -normalize(face.depth.xyz);

    // Along du, u grows by 1 and v stays as it is. So du is perpendicular to v's row.
    float area = dot(cross(face.u.xyz, face.v.xyz), normal);
    vec3 du = cross(face.v.xyz, normal) / area, dv = cross(normal, face.u.xyz) / area;

    // The next pixels' rays run beside this one. Slide each step along them, into the face's plane.
    float cosine = max(abs(dot(direction, normal)), MIN_COSINE);
    vec3 slide = direction / (dot(direction, normal) > 0.0 ? cosine : -cosine);
    vec3 step_x = steps[0] - slide * dot(steps[0], normal);
    vec3 step_y = steps[1] - slide * dot(steps[1], normal);
    mat2 footprint = mat2(dot(face.u.xyz, step_x), dot(face.v.xyz, step_x),
                          dot(face.u.xyz, step_y), dot(face.v.xyz, step_y));

    // The bitangent follows v, or runs against it, just as the mesh's own does.
    vec3 tangent = normalize(du), bitangent = cross(normal, tangent);
    if (dot(bitangent, dv) * dot(seen.frame[1], seen.shape.dv) < 0.0)
        bitangent = -bitangent;

    return Surface(seen.position, face_point(face, seen.position).xy, footprint,
                   mat3(tangent, bitangent, normal), flat_shape(normal, du, dv));
}

// The hit on a flat face, after travelling so far. It is hit_after, with no turning to do.
Hit face_hit(Face face, Surface seen, mat2x3 steps, vec3 direction, float travelled, Focus focus) {
    Surface surface = face_surface(face, seen, steps, direction);
    CurvedRay ray = face_ray(face, WorldRay(seen.position, direction));
    vec3 point = curve_at(ray, travelled);
    mat3 axes = mat3(surface.shape.du, surface.shape.dv, surface.shape.normal);
    vec2 travel = ray.velocity.xy / max(abs(ray.velocity.z), MIN_COSINE * length(face.depth.xyz));
    return Hit(false, point.xy, point.z, seen.position + direction * travelled, surface.frame, axes,
               surface.footprint, travel, focus);
}

#endif
