#include "surface/curvature.h"

#include "surface/portable/curvature.h"

Curvature *curvature_estimate(const Mesh *mesh, Error *error) {
    const Vertex *first = mesh->vertices;
    Curvature *curvatures = calloc(mesh->vertex_count + 1, sizeof *curvatures);
    int status = SD_NO_MEMORY;
    if (curvatures)
        status = sd_fit_curvature(curvatures->du.raw, mesh->indices, mesh->index_count,
                                  first->position.raw, first->normal.raw, first->uv.raw,
                                  first->tangent.raw, mesh->vertex_count, sizeof *first);
    if (status == SD_OK)
        return curvatures;
    free(curvatures);
    error_set(error, "%s",
              status == SD_NO_MEMORY ? "out of memory for a mesh's curvature"
                                     : "a mesh has a bad index, or a vertex that is not finite");
    return NULL;
}
