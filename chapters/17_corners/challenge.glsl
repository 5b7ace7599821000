// Weather bleaches stone most along its edges. Two planes have the unit normals `a` and `b`, which
// are not parallel, and need not be at right angles.

// The shortest move that takes a point `out_a` away from the first plane and `out_b` from the second.
vec3 uneven_mitre(vec3 a, vec3 b, float out_a, float out_b) {
    // TODO: this is right only at a right angle.
    return a * out_a + b * out_b;
}

// How far a point is from the line where the planes meet. Each plane is its unit normal and an
// offset, so that dot(plane, vec4(point, 1.0)) is the point's height above it.
float distance_to_edge(vec4 plane_a, vec4 plane_b, vec3 point) {
    // TODO
    return 1.0;
}
