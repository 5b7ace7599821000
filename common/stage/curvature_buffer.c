#include "stage/curvature_buffer.h"

#include "surface/curvature.h"

enum { FIRST_LOCATION = 4, VECTORS = 5 };

void curvature_attributes_enable(void) {
    for (GLuint i = 0; i < VECTORS; i++) {
        glEnableVertexAttribArray(FIRST_LOCATION + i);
        glVertexAttribPointer(FIRST_LOCATION + i, 3, GL_FLOAT, GL_FALSE, sizeof(Curvature),
                              (void *)(i * sizeof(vec3s)));
    }
}

GLuint curvature_buffer_attach(const Mesh *mesh, const GpuMesh *buffers, Error *error) {
    Curvature *curvatures = curvature_estimate(mesh, error);
    if (!curvatures)
        return 0;
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_count * sizeof *curvatures), curvatures,
                 GL_STATIC_DRAW);
    free(curvatures);

    glBindVertexArray(buffers->vertex_array);
    curvature_attributes_enable();
    return buffer;
}
