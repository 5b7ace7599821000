#version 330 core
// Real triangles, lit in the same way. Whatever of a face is in a neighbour's air is cut away.
#include "sunlight.glsl"

uniform float face_tag;

bool is_carved_away(Relief relief, Shell shell, int face) {
    ivec2 edges = edges_of(shell_map, face);
    for (int i = edges.x; i < edges.y; i += EDGE_TEXELS) {
        Edge edge = read_edge(shell_map, shell, relief, i);
        if (dot(edge.depth, vec4(position_ws, 1.0)) >= 1.0)
            continue;
        Face neighbour = read_face(shell_map, shell, relief, edge.neighbour);
        if (face_gap(height_map, neighbour, position_ws, Focus(0.0, 1.0, 0.0)) > 0.0)
            return true;
    }
    return false;
}

void main() {
    Relief relief = relief_settings();
    Shell shell = Shell(vec3(0.0, face_tag, SHELL_TOP), lift, world_to_mesh, mat3(1.0));
    Face face = read_face(shell_map, shell, relief, int(face_tag));
    vec3 direction = gaze_at(position_ws, viewer_ws);
    mat2x3 steps = mat2x3(dFdx(position_ws), dFdy(position_ws));
    Surface drawn = flat_surface(position_ws, uv, mesh_normal_ws, mesh_tangent_ws);
    if (is_carved_away(relief, shell, int(face_tag)))
        discard;

    // The triangle is the relief, so the hit is right here.
    Focus focus = focus_on(height_map, relief, face_surface(face, drawn, steps, direction));
    Hit hit = face_hit(face, drawn, steps, direction, 0.0, focus);

    Spot spot = spot_at(hit);
    float lit = sunlight_on_shell(relief, shell, ShellHit(hit, int(face_tag)));
    frag_color = display(shade_hit(hit, spot, lit));
}
