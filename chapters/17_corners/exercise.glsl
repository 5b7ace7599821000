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
    // TODO: each of the three comes from one row of the face.
    return vec3(0.0, 0.0, 1.0);
}

// The ray in a face's texture space. Its depth falls if the face looks away from the eye.
CurvedRay face_ray(Face face, WorldRay ray) {
    // TODO: how fast do u, v and depth change, for each unit along the direction?
    vec3 velocity = vec3(0.0, 0.0, 1.0);
    return CurvedRay(face_point(face, ray.origin), velocity, vec3(0.0));
}

// How far a point is above a face's ground: negative under it.
float face_gap(sampler2D height_map, Face face, vec3 position, Focus focus) {
    // TODO: ground_depth(height_map, uv, focus) reads the ground. For now, nothing is carved.
    return -1.0;
}

// At an inner corner, the ground of either face stops a ray, and the air of either lets it go on.
// True if the `other` face's search is the one that counts.
bool takes_over(Stop other, Stop own) {
    // TODO: a hit beats a miss. Of two hits, which? And of two misses?
    return false;
}
