#include "asset/subject.h"

#include "asset/model.h"
#include "base/text.h"

bool is_model_name(const char *path) {
    return text_ends_with(path, ".gltf") || text_ends_with(path, ".glb") ||
           text_ends_with(path, ".obj") || text_ends_with(path, ".fbx");
}

mat4s placement_transform(const Placement *placement) {
    mat4s transform;
    memcpy(transform.raw, placement->transform, sizeof placement->transform);
    return transform;
}

void placement_set_transform(Placement *placement, mat4s transform) {
    memcpy(placement->transform, transform.raw, sizeof placement->transform);
}

bool subject_add_material(Subject *subject, Material *material, Error *error) {
    size_t count = (size_t)subject->material_count + 1;
    Material *larger = realloc(subject->materials, count * sizeof *larger);
    if (!larger) {
        material_free(material);
        return error_set(error, "out of memory");
    }
    subject->materials = larger;
    subject->materials[subject->material_count++] = *material;
    return true;
}

static void show_nothing(const char *job, float done) {
    (void)job;
    (void)done;
}

bool subject_load(const Sources *sources, Subject *subject, Report *report, Progress *progress,
                  Error *error) {
    *subject = (Subject){0};
    if (!progress)
        progress = show_nothing;
    bool ok;
    if (sources->model.text[0]) {
        ok = model_load(sources, subject, report, progress, error);
    } else {
        progress("Reading maps", 0);
        ok = subject_add_material(subject, &(Material){0}, error) &&
             material_load(&sources->maps, &subject->materials[0], error);
    }
    if (!ok)
        subject_free(subject);
    return ok;
}

static EdgeCount count_edges(const Subject *subject, int material) {
    const Image *normals = &subject->materials[material].maps.normals;
    EdgeCount count = {0};
    for (int i = 0; normals->rgba && i < subject->part_count; i++)
        if (subject->parts[i].material == material)
            doctor_count_edges(normals, &subject->parts[i].mesh, &count);
    return count;
}

bool subject_examine(const Subject *subject, Report *report, Progress *progress) {
    int depth_maps = 0;
    for (int i = 0; i < subject->material_count; i++) {
        if (progress)
            progress("Examining", (float)i / (float)subject->material_count);
        if (subject->material_count > 1)
            report_add(report, "\nmaterial %d of %d\n", i + 1, subject->material_count);
        depth_maps += material_examine(&subject->materials[i], count_edges(subject, i), report);
    }
    return depth_maps == subject->material_count;
}

void subject_free(Subject *subject) {
    for (int i = 0; i < subject->material_count; i++)
        material_free(&subject->materials[i]);
    for (int i = 0; i < subject->part_count; i++)
        part_free(&subject->parts[i]);
    free(subject->materials);
    free(subject->parts);
    free(subject->placements);
    *subject = (Subject){0};
}
