#include "stage/gpu_shell.h"

#include "gfx/texture.h"
#include "stage/curvature_buffer.h"
#include "surface/curvature.h"

bool shell_build(const Mesh *mesh, SdShell *shell, Error *error) {
    const Vertex *first = mesh->vertices;
    int status =
        sd_build_shell(shell, mesh->indices, mesh->index_count, first->position.raw,
                       first->normal.raw, first->uv.raw, mesh->vertex_count, sizeof *first);
    if (status == SD_NO_MEMORY)
        return error_set(error, "out of memory for a mesh's shell");
    if (status == SD_BAD_ARGUMENT)
        return error_set(error, "a mesh has too many hard edges for corners: over half a million "
                                "triangles have one");
    return status == SD_OK ||
           error_set(error, "a mesh has a bad index, or a vertex that is not finite");
}

// The caller frees them.
static void *copy_for_shell(const SdShell *shell, const void *values, size_t size, Error *error) {
    char *copies = malloc(shell->vertex_count * size + 1);
    if (!copies)
        error_set(error, "out of memory for a mesh's shell");
    for (size_t i = 0; copies && i < shell->vertex_count; i++)
        memcpy(copies + i * size, (const char *)values + shell->vertices[i].source * size, size);
    return copies;
}

static GLuint buffer_of(const void *values, size_t size) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, values, GL_STATIC_DRAW);
    return buffer;
}

GLuint shell_buffer_create(const SdShell *shell, const void *values, size_t size, Error *error) {
    void *copies = copy_for_shell(shell, values, size, error);
    GLuint buffer = copies ? buffer_of(copies, shell->vertex_count * size) : 0;
    free(copies);
    return buffer;
}

static GLuint upload_map(const SdShell *shell) {
    GLuint map;
    glGenTextures(1, &map);
    glBindTexture(GL_TEXTURE_2D, map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, SD_SHELL_MAP_WIDTH, shell->map_height, 0, GL_RGBA,
                 GL_FLOAT, shell->map);
    texture_filter_nearest();
    return map;
}

bool gpu_shell_upload(const Mesh *mesh, const SdShell *shell, GpuShell *made, Error *error) {
    if (!texture_check_size("a mesh's shell map", SD_SHELL_MAP_WIDTH, shell->map_height, error))
        return false;
    Mesh lifted = {copy_for_shell(shell, mesh->vertices, sizeof(Vertex), error), shell->indices,
                   shell->vertex_count, shell->index_count};
    if (!lifted.vertices)
        return false;
    made->mesh = gpu_mesh_create(&lifted);
    free(lifted.vertices);
    made->map = upload_map(shell);

    made->tags = buffer_of(shell->vertices, shell->vertex_count * sizeof(SdShellVertex));
    glEnableVertexAttribArray(SHELL_TAGS_LOCATION);
    glVertexAttribPointer(SHELL_TAGS_LOCATION, 3, GL_FLOAT, GL_FALSE, sizeof(SdShellVertex),
                          (void *)offsetof(SdShellVertex, tags));

    Curvature *curvatures = curvature_estimate(mesh, error);
    if (curvatures)
        made->curvatures = shell_buffer_create(shell, curvatures, sizeof *curvatures, error);
    free(curvatures);
    if (made->curvatures)
        curvature_attributes_enable();
    return made->curvatures != 0;
}

bool gpu_shell_create(const Mesh *mesh, GpuShell *made, Error *error) {
    SdShell shell;
    bool ok = shell_build(mesh, &shell, error) && gpu_shell_upload(mesh, &shell, made, error);
    sd_free_shell(&shell);
    return ok;
}

void gpu_shell_delete(GpuShell *shell) {
    gpu_mesh_delete(&shell->mesh);
    glDeleteBuffers(2, (GLuint[]){shell->curvatures, shell->tags});
    glDeleteTextures(1, &shell->map);
    *shell = (GpuShell){0};
}
