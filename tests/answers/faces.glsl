#include "common/shaders/relief/trace.glsl"

// A face's u, v and depth all change evenly across space. So each of them is dot(row, vec4(p, 1))
// at a point p in the world, even beyond the face's edges.
struct Face {
    vec4 u, v, depth;
};

// A ray in the world. The direction is of unit length.
struct WorldRay {
    vec3 origin, direction;
};

// Where the search of one face ended.
struct Stop {
    int face;
    float travelled;
    bool is_solid; // it met that face's ground, and did not leave through its shell
};

// (u, v, depth) of a point in the world, for one face.
vec3 face_point(Face face, vec3 position) {
    return vec4(position, 1.0) * mat3x4(face.u, face.v, face.depth);
}

// The ray in a face's texture space. Its depth falls if the face looks away from the eye.
CurvedRay face_ray(Face face, WorldRay ray) {
    vec3 velocity = ray.direction * mat3(face.u.xyz, face.v.xyz, face.depth.xyz);
    return CurvedRay(face_point(face, ray.origin), velocity, vec3(0.0));
}

// How far a point is above a face's ground: negative under it.
float face_gap(sampler2D height_map, Face face, vec3 position, Focus focus) {
    vec3 here = face_point(face, position);
    return -here.z + ground_depth(height_map, here.xy, focus);
}

// At an inner corner, the ground of either face stops a ray, and the air of either lets it go on.
// True if the `other` face's search is the one that counts.
bool takes_over(Stop other, Stop own) {
    if (other.is_solid != own.is_solid)
        return other.is_solid;
    return own.is_solid ? other.travelled < own.travelled : own.travelled < other.travelled;
}
