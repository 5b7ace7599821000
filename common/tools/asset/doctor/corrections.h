// Public. The fixes that the doctor suggests. Each is a control of the material lab.
#pragma once

#include "base/linkage.h"
#include "surface/map_set.h"
#include "surface/tangent_math.h"

BEGIN_C_DECLARATIONS

// How a normal map's texels are read.
typedef enum {
    NORMALS_AS_IS,
    NORMALS_REBUILD_Z,   // from red and green alone
    NORMALS_UNDO_GAMMA,  // they were saved as if they were colours
    NORMALS_AS_HEIGHT,   // it is really a height map
    NORMALS_DERIVE,      // leave it aside, and make normals from the height map
    NORMALS_APPLY_GAMMA, // they were loaded as if they were colours, and saved like that
} NormalReading;

// Zeroed, it changes nothing. The fields are ints so that controls can point at them.
typedef struct {
    int normals;        // a NormalReading
    int green;          // a GreenAxis
    int red_left;       // red grows toward -u
    int is_depth;       // white is deep
    int smooth;         // round off the terraces of an 8-bit height map
    int stretch_range;  // make the lowest height black and the highest white
    int derive_heights; // leave the height map aside, and make one from the normals
} Corrections;

// True if `all` makes every change that `some` does.
bool corrections_include(Corrections all, Corrections some);

// False for the readings under which normals are made from heights.
bool reading_uses_normal_map(NormalReading reading);

// The vector that a texel stands for. It is not normalised.
vec3s corrected_texel(const uint8_t rgb[3], NormalReading reading);

typedef struct {
    int lowest, highest;
} HeightRange;

HeightRange height_range(const HeightMap *map);

// What most bakers leave between the islands of an atlas. It is no normal, so no fix changes it.
bool is_black_or_white(const uint8_t rgb[3]);

// In place, for a reading that uses the normal map.
void normals_correct(Image *normals, Corrections corrections);

// Makes a corrected and complete copy. Call maps_free on it whether or not this succeeds.
bool maps_correct(const Maps *source, Corrections corrections, Maps *maps, Error *error);

// One channel of an image as heights, which the caller frees. 0 is red and 3 is alpha.
bool heights_from_channel(const Image *image, int channel, HeightMap *heights, Error *error);

END_C_DECLARATIONS
