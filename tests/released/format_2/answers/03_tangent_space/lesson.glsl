// The way out of tangent space and into it, on any mesh. The frame is that of Mikkelsen,
// "Simulation of Wrinkled Surfaces Revisited" (2008).
#ifndef TANGENT_FRAME_GLSL
#define TANGENT_FRAME_GLSL

// The frame that MikkTSpace bakers use: T and N just as they were interpolated, and B built here.
mat3 tangent_frame(vec3 normal, vec4 tangent) {
    vec3 bitangent = cross(normal, tangent.xyz) * tangent.w;
    return mat3(tangent.xyz, bitangent, normal);
}

// A normal from the map, as a unit vector in the frame's space.
vec3 mapped_normal(mat3 tbn, vec3 normal_ts) {
    return normalize(tbn * normal_ts);
}

// The same frame with unit axes at right angles, for going the other way.
mat3 orthonormal_frame(vec3 normal, vec4 tangent) {
    vec3 unit_normal = normalize(normal);
    vec3 along = normalize(tangent.xyz - unit_normal * dot(unit_normal, tangent.xyz));
    return tangent_frame(unit_normal, vec4(along, tangent.w));
}

// The transpose is the inverse only if the frame is orthonormal.
vec3 to_tangent_space(mat3 tbn, vec3 vector_ws) {
    return transpose(tbn) * vector_ws;
}

#endif
