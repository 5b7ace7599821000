// The surface, from common/stage/shell.vert.
#ifndef TRACED_INPUTS_GLSL
#define TRACED_INPUTS_GLSL

#include "inputs.glsl"

in vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;

Surface surface_here() {
    float bends = silhouettes ? 1.0 : 0.0;
    Curvature shape =
        Curvature(mesh_normal_ws, du_ws, dv_ws, duu_ws * bends, duv_ws * bends, dvv_ws * bends);
    return curved_surface(position_ws, uv, mesh_tangent_ws, shape);
}

#endif
