#include "corner_votes.h"

// atan2f for y >= 0, without branches, and several times quicker than the library's. The polynomial
// is a fit to atan from 0 to 1, good to 0.004%. Where there is no angle, it gives a right angle.
static float sd_angle_of(float y, float x) {
    const float half_turn = 3.14159265f;
    float run = fabsf(x);
    float t = (y < run ? y : run) / ((y > run ? y : run) + FLT_MIN), s = t * t;
    float narrow =
        t * (0.99997f + s * (-0.331702f + s * (0.18522f + s * (-0.091934f + s * 0.023867f))));
    float acute = (y < run ? 0 : half_turn / 2) + (y < run ? narrow : -narrow);
    return (x < 0 ? half_turn : 0) + (x < 0 ? -acute : acute);
}

// One vector for each corner, and a fourth as padding. Stored axis by axis, so that the compiler
// can work on all the corners at once.
typedef struct {
    float x[4], y[4], z[4];
} SdLanes;

static SdLanes sd_lanes_of(SdVec3 a, SdVec3 b, SdVec3 c) {
    SdLanes lanes = {{a.x, b.x, c.x, c.x}, {a.y, b.y, c.y, c.y}, {a.z, b.z, c.z, c.z}};
    return lanes;
}

static SdVec3 sd_lane(const SdLanes *lanes, int i) {
    return sd_vec3(lanes->x[i], lanes->y[i], lanes->z[i]);
}

// The angle between two edges, as seen looking down the normal.
static float sd_corner_angle(SdVec3 edge1, SdVec3 edge2, SdVec3 normal) {
    float size = fabsf(edge1.x) + fabsf(edge1.y) + fabsf(edge1.z) + FLT_MIN;
    edge1 = sd_scale(edge1, 1 / size); // so that products neither overflow nor vanish
    // The sine and the cosine, both times the edges' lengths, which cancel in the angle.
    return sd_angle_of(fabsf(sd_dot(sd_cross(edge1, edge2), normal)),
                       sd_dot(sd_flatten(edge1, normal), edge2));
}

void sd_corner_votes(const SdVec3 positions[3], SdVec3 tangent, const SdVec3 normals[3],
                     SdTangent votes[3]) {
    const SdVec3 *p = positions;
    SdLanes here = sd_lanes_of(p[0], p[1], p[2]), next = sd_lanes_of(p[1], p[2], p[0]),
            previous = sd_lanes_of(p[2], p[0], p[1]);
    SdLanes up = sd_lanes_of(normals[0], normals[1], normals[2]), result;
    for (int i = 0; i < 4; i++) {
        SdVec3 corner = sd_lane(&here, i), normal = sd_lane(&up, i),
               flat = sd_flatten(tangent, normal);
        float angle = sd_corner_angle(sd_sub(sd_lane(&next, i), corner),
                                      sd_sub(sd_lane(&previous, i), corner), normal);
        SdVec3 vote = sd_scale(flat, angle / sqrtf(sd_dot(flat, flat) + FLT_MIN));
        result.x[i] = vote.x, result.y[i] = vote.y, result.z[i] = vote.z;
    }
    for (int i = 0; i < 3; i++) {
        votes[i].along = sd_lane(&result, i);
        votes[i].w = 0;
    }
}
