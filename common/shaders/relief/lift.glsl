// For the vertex shader. A trace can only carve into a polygon, so the mesh is first moved outward
// by the height of the relief. The moved mesh is called the shell. The lowest ground is then where
// the mesh was, and agrees with props, other meshes and an ordinary shadow map.
#ifndef RELIEF_LIFT_GLSL
#define RELIEF_LIFT_GLSL

// The smooth surface around a point: its unit normal, and the first and second derivatives of its
// position with respect to u and v. All are in one space, such as the world.
struct Curvature {
    vec3 normal;
    vec3 du, dv;
    vec3 duu, duv, dvv;
};

// The shell map is a long list of vec4s, cut into rows of 1024. sd_build_shell makes it, and says
// what is in it. A mask and a shift find the column and the row, since a GPU is slow to divide.
vec4 shell_texel(sampler2D shell_map, int index) {
    return texelFetch(shell_map, ivec2(index & 1023, index >> 10), 0);
}

// The shortest move that takes a point 1 unit out from each of two planes, given their unit normals.
vec3 mitre(vec3 a, vec3 b) {
    return (a + b) / max(1.0 + dot(a, b), 0.01);
}

// The same for three planes. Sliding along the edge of the first two keeps their distances.
vec3 corner_mitre(vec3 a, vec3 b, vec3 c) {
    vec3 move = mitre(a, b), edge = cross(a, b);
    float approach = dot(edge, c);
    return abs(approach) > 0.01 ? move + edge * (1.0 - dot(move, c)) / approach : move;
}

// A needle's tip would otherwise move without limit.
const float MITRE_LIMIT = 5.0;

// The third tag says which part of the shell a vertex is in. A skirt closes an open border, from the
// lifted mesh down to the plain one. A lining is a plain triangle under a curved one.
const float SHELL_TOP = 0.0;
const float SKIRT_TOP = 1.0;
const float SKIRT_FOOT = 2.0;
const float SHELL_LINING = 3.0;

struct LiftedVertex {
    vec3 position; // in the world
    vec2 uv;
};

// Moves a vertex out by `height`, in world units, which is the lift times the relief's depth.
// `position` and `normal` are the mesh's own, and `tags` is the attribute from sd_build_shell. With
// tags of zero it moves along its normal and reads no map, which is all that a smooth mesh needs.
LiftedVertex lift_vertex(sampler2D shell_map, vec3 tags, mat4 model, vec3 position, vec3 normal,
                         vec2 uv, float height) {
    mat3 to_mesh = inverse(mat3(model)), normal_matrix = transpose(to_mesh);
    vec3 outward = normalize(normal_matrix * normal);
    float lifted_by = tags.z >= SKIRT_FOOT ? 0.0 : height;

    vec3 move = outward;
    vec2 uv_shift = vec2(0.0);
    int record = int(tags.x);
    if (record != 0) {
        // The mitre is worked out here, since a scale that is not uniform changes the angles.
        vec3 a = normalize(normal_matrix * shell_texel(shell_map, record).xyz);
        vec3 b = normalize(normal_matrix * shell_texel(shell_map, record + 1).xyz);
        vec3 c = normalize(normal_matrix * shell_texel(shell_map, record + 2).xyz);
        move = corner_mitre(a, b, c);
        move *= min(MITRE_LIMIT / length(move), 1.0);

        // The face grows at its border. Its UVs grow with it, so that the texture stays in place.
        vec3 sideways = to_mesh * (move - outward * dot(move, outward));
        uv_shift = vec2(dot(shell_texel(shell_map, record + 3).xyz, sideways),
                        dot(shell_texel(shell_map, record + 4).xyz, sideways));
    }
    return LiftedVertex((model * vec4(position, 1.0)).xyz + move * lifted_by,
                        uv + uv_shift * lifted_by);
}

// The curvature of the shell, from that of the mesh. A lifted ball, for one, is a larger ball.
Curvature lift_curvature(Curvature shape, float height) {
    vec3 normal = normalize(shape.normal);
    float area = dot(cross(shape.du, shape.dv), normal);
    float per_area = area != 0.0 ? 1.0 / area : 0.0;
    vec3 u_gradient = cross(shape.dv, normal) * per_area;
    vec3 v_gradient = cross(normal, shape.du) * per_area;

    // How the normal turns as u and v grow: the Weingarten equations.
    vec3 turn_u = -dot(shape.duu, normal) * u_gradient - dot(shape.duv, normal) * v_gradient;
    vec3 turn_v = -dot(shape.duv, normal) * u_gradient - dot(shape.dvv, normal) * v_gradient;

    // At a pole or a tip, du and dv span almost no area, and the turn has no meaning. So the height
    // is limited, such that neither axis makes that area over three times as large.
    float by = min(height, 2.0 * abs(area) / max(length(shape.dv) * length(turn_u), 1e-20));
    by = min(by, 2.0 * abs(area) / max(length(shape.du) * length(turn_v), 1e-20));
    return Curvature(normal, shape.du + by * turn_u, shape.dv + by * turn_v,
                     shape.duu - by * dot(turn_u, turn_u) * normal,
                     shape.duv - by * dot(turn_u, turn_v) * normal,
                     shape.dvv - by * dot(turn_v, turn_v) * normal);
}

#endif
