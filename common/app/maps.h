// Public. A surface's maps on their way from files to a shader: the course's own, or those given
// with --albedo, --normal and --height.
#pragma once

#include "app/chapter.h"
#include "base/linkage.h"
#include "base/platform.h"
#include "gfx/texture.h"
#include "surface/map_set.h"

BEGIN_C_DECLARATIONS

// Q and E, as a row of a chapter's table of controls.
#define HEIGHT_SCALE_CONTROL(variable)                                                             \
    {                                                                                              \
        .name = "height_scale", .as_float = &(variable), .min = 0, .max = MAPS_MAX_HEIGHT_SCALE,   \
        .keys = "QE", .help = "depth of the deepest groove, in tile widths"                        \
    }

// An empty path is a map that is not read.
typedef struct {
    Path albedo, normals, heights;
} MapPaths;

// Owns its textures: release them with maps_delete.
typedef struct {
    GLuint albedo, normals, heights;
    GLuint cones; // 0 unless the caller bakes them
    float aspect; // a tile's width over its height
} MapTextures;

// The `wanted` maps of assets/<material>.
MapPaths maps_built_in(const char *material, int wanted);

// The same, unless the command line gives any map: then only those that it gives.
MapPaths maps_chosen(const char *material, int wanted);

// Reads the files, and completes the set. Call maps_free whether or not it succeeds.
bool maps_read(MapPaths paths, Maps *maps, Error *error);

MapTextures maps_upload(const Maps *maps);

// maps_read and maps_upload in one.
bool maps_read_textures(MapPaths paths, MapTextures *textures, Error *error);

// Sets the samplers, `tile_aspect` and `uv_scale` of the program in use. It takes texture units 0
// to MAPS_FREE_UNIT - 1; bind further maps with uniform_texture, from that unit on.
void maps_bind(GLuint program, const MapTextures *textures);

void maps_delete(MapTextures *textures);

// True if the command line gives any map.
bool maps_are_own(void);

// Short for maps_read_textures of maps_chosen(material, wanted).
bool maps_load_textures(const char *material, int wanted, MapTextures *textures, Error *error);

END_C_DECLARATIONS
