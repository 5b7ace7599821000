#include "gpu_part.h"

#include "stage/curvature_buffer.h"
#include "surface/weld.h"

#include <stddef.h>

// As in lab.vert.
enum { COLOR_LOCATION = 9, ALBEDO_UV_LOCATION = 10 };

// A vertex array may draw its attributes from any number of buffers. This adds one to the array
// that is bound.
static GLuint attach_paint(const Part *part) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(part->mesh.vertex_count * sizeof(Paint)),
                 part->paint, GL_STATIC_DRAW);
    glEnableVertexAttribArray(COLOR_LOCATION);
    glVertexAttribPointer(COLOR_LOCATION, 4, GL_FLOAT, GL_FALSE, sizeof(Paint),
                          (void *)offsetof(Paint, color));
    glEnableVertexAttribArray(ALBEDO_UV_LOCATION);
    glVertexAttribPointer(ALBEDO_UV_LOCATION, 2, GL_FLOAT, GL_FALSE, sizeof(Paint),
                          (void *)offsetof(Paint, albedo_uv));
    return buffer;
}

static uint64_t scrambled(uint64_t number) {
    for (int i = 0; i < 2; i++)
        number = (number ^ number >> 29) * 0x9E3779B97F4A7C15u;
    return number;
}

// In a closed mesh, each edge from a to b is cancelled by one from b to a.
static bool is_closed(const Mesh *mesh) {
    SdMesh places = mesh_view(mesh, WELD_WITHOUT_TANGENT);
    places.normals = places.uvs = places.positions; // so that seams do not count
    uint32_t *first = sd_first_equals(&places);
    uint64_t balance = 0;
    for (uint32_t corner = 0; first && corner < mesh->index_count; corner++) {
        uint64_t from = first[mesh->indices[corner]],
                 to = first[mesh->indices[next_corner(corner)]];
        balance += scrambled(from << 32 | to) - scrambled(to << 32 | from);
    }
    bool closed = first && balance == 0;
    free(first);
    return closed;
}

static bool upload(const Part *part, PartOptions options, GpuPart *made, Error *error) {
    made->mesh = gpu_mesh_create(&part->mesh);
    if (part->paint)
        made->paint = attach_paint(part);
    if (!options.curvature)
        return true;
    made->is_closed = is_closed(&part->mesh);
    made->curvature = curvature_buffer_attach(&part->mesh, &made->mesh, error);
    return made->curvature != 0;
}

bool gpu_part_create(const Part *part, PartOptions options, GpuPart *made, Error *error) {
    if (part->has_tangents && !options.our_tangents)
        return upload(part, options, made, error);
    Part ours;
    bool ok = part_with_our_tangents(part, &ours, error) && upload(&ours, options, made, error);
    part_free(&ours);
    return ok;
}

void gpu_part_draw(const GpuPart *part) {
    // An attribute that has no buffer takes this one value at every vertex.
    glVertexAttrib4f(COLOR_LOCATION, 1, 1, 1, 1);
    gpu_mesh_draw(&part->mesh);
}

void gpu_part_delete(GpuPart *part) {
    gpu_mesh_delete(&part->mesh);
    glDeleteBuffers(1, &part->paint);
    glDeleteBuffers(1, &part->curvature);
    *part = (GpuPart){0};
}
