// For a vertex shader that lifts its mesh: passes on the curvature of the lifted surface.
#ifndef CURVATURE_VERTEX_GLSL
#define CURVATURE_VERTEX_GLSL

#include "common/shaders/relief/lift.glsl"
#include "common/shaders/vertex.glsl"

// From common/surface/curvature.h. An attribute with no buffer is zero.
layout(location = 4) in vec3 in_du;
layout(location = 5) in vec3 in_dv;
layout(location = 6) in vec3 in_duu;
layout(location = 7) in vec3 in_duv;
layout(location = 8) in vec3 in_dvv;

out vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;

// Derivatives of a position go through the model matrix, and are divided by any scale on UVs.
void pass_curvature(vec3 normal_ws, float height) {
    mat3 to_world = mat3(model);
    Curvature shape = Curvature(normal_ws, to_world * in_du, to_world * in_dv, to_world * in_duu,
                                to_world * in_duv, to_world * in_dvv);
    shape = lift_curvature(shape, height);
    du_ws = shape.du / uv_scale.x;
    dv_ws = shape.dv / uv_scale.y;
    duu_ws = shape.duu / (uv_scale.x * uv_scale.x);
    duv_ws = shape.duv / (uv_scale.x * uv_scale.y);
    dvv_ws = shape.dvv / (uv_scale.y * uv_scale.y);
}

#endif
