#include "atlas.h"

#include "surface/portable/rims.h"

#define RAMP 0.03f     // of the map's width: about as wide as an atlas's relief is ever deep
#define MOST_FILL 0.9f // of the box round the UVs; over it they are one piece of a tiling map
#define UV_SLACK 0.01f

// False if the UVs leave the map, as those of a tiling material do, or are those of a single panel.
static bool measure_uvs(const LoadedAsset *asset, int material, float *box_area) {
    vec2s lowest = {{1, 1}}, highest = {{0, 0}};
    size_t triangles = 0;
    for (int i = 0; i < asset->part_count; i++) {
        const Mesh *mesh = &asset->parts[i].mesh;
        if (asset->parts[i].material != material)
            continue;
        triangles += mesh->index_count / 3;
        for (size_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
            lowest = glms_vec2_minv(lowest, mesh->vertices[vertex].uv);
            highest = glms_vec2_maxv(highest, mesh->vertices[vertex].uv);
        }
    }
    *box_area = (highest.x - lowest.x) * (highest.y - lowest.y);
    return triangles > 2 && fminf(lowest.x, lowest.y) > -UV_SLACK &&
           fmaxf(highest.x, highest.y) < 1 + UV_SLACK;
}

// Returns the share of the map that the islands cover.
static float mark_islands(const LoadedAsset *asset, int material, const HeightMap *map,
                          uint8_t *islands) {
    for (int i = 0; i < asset->part_count; i++) {
        const Mesh *mesh = &asset->parts[i].mesh;
        if (asset->parts[i].material == material)
            sd_mark_islands(islands, map->width, map->height, mesh->indices, mesh->index_count,
                            mesh->vertices->uv.raw, mesh->vertex_count, sizeof(Vertex));
    }
    size_t count = (size_t)map->width * map->height, covered = 0;
    for (size_t i = 0; i < count; i++)
        covered += islands[i];
    return (float)covered / (float)count;
}

bool atlas_raise_rims(const LoadedAsset *asset, int material, HeightMap *heights, bool *is_atlas,
                      Error *error) {
    *is_atlas = false;
    float box_area;
    if (heights->width == 1 || !measure_uvs(asset, material, &box_area))
        return true;
    uint8_t *islands = calloc((size_t)heights->width, (size_t)heights->height);
    bool ok = islands != NULL;
    *is_atlas = ok && mark_islands(asset, material, heights, islands) < MOST_FILL * box_area;
    if (*is_atlas)
        ok = sd_raise_rims(heights->texels, islands, heights->width, heights->height,
                           RAMP * (float)heights->width) == SD_OK;
    free(islands);
    return ok || error_set(error, "out of memory for a model's UV islands");
}
