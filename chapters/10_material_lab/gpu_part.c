#include "gpu_part.h"

#include "stage/curvature_buffer.h"
#include "surface/weld.h"

#include <stddef.h>

// As in lab.vert.
enum { COLOR_LOCATION = 9, ALBEDO_UV_LOCATION = 10 };

// A vertex array may draw its attributes from any number of buffers. This points two attributes of
// the array that is bound at the buffer that is bound.
static void enable_paint(void) {
    glEnableVertexAttribArray(COLOR_LOCATION);
    glVertexAttribPointer(COLOR_LOCATION, 4, GL_FLOAT, GL_FALSE, sizeof(Paint),
                          (void *)offsetof(Paint, color));
    glEnableVertexAttribArray(ALBEDO_UV_LOCATION);
    glVertexAttribPointer(ALBEDO_UV_LOCATION, 2, GL_FLOAT, GL_FALSE, sizeof(Paint),
                          (void *)offsetof(Paint, albedo_uv));
}

static GLuint attach_paint(const Part *part) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(part->mesh.vertex_count * sizeof(Paint)),
                 part->paint, GL_STATIC_DRAW);
    enable_paint();
    return buffer;
}

// A shell has one depth all over, so it needs one width of a tile: that of a square tile which
// covers as much of the mesh as its own tiles do.
static float mean_tile_width(const Mesh *mesh) {
    double area = 0, uv_area = 0;
    for (size_t corner = 0; corner < mesh->index_count; corner += 3) {
        const Vertex *a = &mesh->vertices[mesh->indices[corner]],
                     *b = &mesh->vertices[mesh->indices[corner + 1]],
                     *c = &mesh->vertices[mesh->indices[corner + 2]];
        area += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(b->position, a->position),
                                               glms_vec3_sub(c->position, a->position)));
        uv_area += fabsf(glms_vec2_cross(glms_vec2_sub(b->uv, a->uv), glms_vec2_sub(c->uv, a->uv)));
    }
    return uv_area > 0 ? (float)sqrt(area / uv_area) : 0;
}

static bool upload_shell(const Part *part, GpuPart *made, Error *error) {
    made->tile_width = mean_tile_width(&part->mesh);
    SdShell shell;
    bool ok = shell_build(&part->mesh, &shell, error) &&
              gpu_shell_upload(&part->mesh, &shell, &made->shell, error);
    if (ok && part->paint) {
        made->shell_paint = shell_buffer_create(&shell, part->paint, sizeof(Paint), error);
        ok = made->shell_paint != 0;
    }
    if (made->shell_paint)
        enable_paint();
    sd_free_shell(&shell);
    return ok;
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
    if (options.shell && !upload_shell(part, made, error))
        return false;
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

void gpu_part_draw(const GpuPart *part, bool as_shell) {
    // An attribute that has no buffer takes this one value at every vertex.
    glVertexAttrib4f(COLOR_LOCATION, 1, 1, 1, 1);
    gpu_mesh_draw(as_shell ? &part->shell.mesh : &part->mesh);
}

void gpu_part_delete(GpuPart *part) {
    gpu_mesh_delete(&part->mesh);
    gpu_shell_delete(&part->shell);
    glDeleteBuffers(3, (GLuint[]){part->paint, part->curvature, part->shell_paint});
    *part = (GpuPart){0};
}
