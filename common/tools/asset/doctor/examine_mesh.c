#include "asset/doctor/doctor.h"

#include "surface/triangle_tangent.h"

static void compare_tangent(const Vertex *vertex, vec4s ours, MeshFindings *findings) {
    vec3s theirs = gram_schmidt(vertex->normal, glms_vec3(vertex->tangent));
    // From the chord, since acos of a dot product loses small angles.
    float half_chord = glms_vec3_distance(theirs, glms_vec3(ours)) / 2;
    double degrees = 2 * glm_deg(asinf(fminf(half_chord, 1)));
    findings->corners_compared++;
    findings->corners_close += degrees <= 1;
    findings->corners_flipped += vertex->tangent.w != ours.w;
    findings->worst_degrees = fmax(findings->worst_degrees, degrees);
}

static void examine_face(const Mesh *mesh, size_t first, bool has_uvs, const vec4s *ours,
                         MeshFindings *findings) {
    Triangle triangle;
    for (int i = 0; i < 3; i++) {
        triangle.position[i] = mesh->vertices[mesh->indices[first + i]].position;
        triangle.uv[i] = mesh->vertices[mesh->indices[first + i]].uv;
    }
    const vec3s *p = triangle.position;
    bool flat = is_zero(glms_vec3_cross(direction_of(glms_vec3_sub(p[1], p[0])),
                                        direction_of(glms_vec3_sub(p[2], p[0]))));
    float area = triangle_uv_area(&triangle);
    findings->triangles++;
    findings->degenerate += flat;
    findings->degenerate_uvs += has_uvs && !flat && area == 0;
    findings->mirrored += area < 0;
    if (!ours || flat || area == 0)
        return;
    for (size_t corner = first; corner < first + 3; corner++) {
        const Vertex *vertex = &mesh->vertices[mesh->indices[corner]];
        if (vertex->tangent.w != 0)
            compare_tangent(vertex, ours[corner], findings);
    }
}

void doctor_examine_mesh(const Mesh *mesh, bool has_uvs, const vec4s *our_tangents,
                         MeshFindings *findings) {
    for (size_t first = 0; first < mesh->index_count; first += 3)
        examine_face(mesh, first, has_uvs, our_tangents, findings);
}

static void report_tangents(const MeshFindings *found, Report *report) {
    if (!found->corners_compared) {
        report_add(report, FOUND_FACT, "tangents: none in the file, so ours are used");
        return;
    }
    double percent = 100.0 / (double)found->corners_compared;
    bool agree = found->corners_close == found->corners_compared && !found->corners_flipped;
    Finding *finding = report_add(
        report, agree ? FOUND_FACT : FOUND_OTHER_TANGENTS,
        "tangents: %.1f%% within 1 degree of ours, the worst %.1f off, %.1f%% with the other w",
        percent * (double)found->corners_close, found->worst_degrees,
        percent * (double)found->corners_flipped);
    finding->fix.our_tangents = !agree;
}

void doctor_report_meshes(const MeshFindings *found, Report *report) {
    report_add(report, FOUND_FACT,
               "faces: %zu triangles, %zu degenerate, %zu with no UV area, %zu mirrored",
               found->triangles, found->degenerate, found->degenerate_uvs, found->mirrored);
    if (found->not_triangles)
        report_add(report, FOUND_NOT_TRIANGLES, "%zu lines and points are not drawn",
                   found->not_triangles);
    if (found->missing_normals)
        report_add(report, FOUND_MISSING_NORMALS,
                   "missing normals on %zu vertices; they take their faces'",
                   found->missing_normals);
    if (found->without_uvs)
        report_add(report, FOUND_MISSING_UVS, "missing UVs on %zu triangles, which can show no map",
                   found->without_uvs);
    if (found->repaired_tangents)
        report_add(report, FOUND_ZERO_TANGENTS,
                   "zero-length tangents on %zu vertices; they are repaired with ours, and the "
                   "rest are kept",
                   found->repaired_tangents);
    report_tangents(found, report);
}
