// Public. What a file's name says about the map in it, in the words of texture sites, bakers and
// game engines.
#pragma once

#include "base/linkage.h"
#include "base/path.h"

BEGIN_C_DECLARATIONS

// ROLE_COUNT also stands for a file that has none of these roles.
typedef enum { ROLE_ALBEDO, ROLE_NORMAL, ROLE_HEIGHT, ROLE_COUNT } Role;

extern const char *const role_names[ROLE_COUNT];

// From the best source to the worst.
typedef enum {
    NO_ROUGHNESS,
    ROUGHNESS_ALONE,
    ROUGHNESS_AS_GLOSS, // which is 1 minus roughness
    ROUGHNESS_IN_GREEN,
    ROUGHNESS_IN_RED,
    ROUGHNESS_AS_GLOSS_IN_ALPHA,
    ROUGHNESS_IN_DOUBT, // the name lists the channels in another order than glTF has them
} RoughnessPlace;

typedef struct {
    Role role;
    const char *other; // what it holds instead, such as "roughness". NULL if the name does not say
    int rank;          // of two files with one role, the higher is preferred
    bool says_depth, says_green_down;
    bool is_detail;     // a normal map that holds only the finest relief
    bool packs_heights; // beside other maps, in this channel: 0 for red, up to 3 for alpha
    int height_channel;
    bool is_tile; // of a larger surface: "rock_height.1002", "hill_x0_y1" or "head_u1_v2"
    long lod;     // of the mesh that it was baked for: 2 in "rock_Normal_LOD2". 0 if none is named
    // In lower-case letters and digits, without the ending: "Wall_01_N.png" is "wall01n", and its
    // stem, which the other maps of the material share, is "wall01".
    Path whole, stem;
    Path without_lod; // the whole name, less "lod" and its number
    // Like the stem, but without any word for any kind of map: "Wall_BaseColor", "wall_nor_gl" and
    // "wall_ao" all give "wall". Each word that followed comes after a bar: "wall_n_2k" gives
    // "wall|2|k".
    Path material;
    // Two starts of the name, with a space after each word: as far as the material's own words go,
    // and on to the end of the word that says what the map is. Both are empty if none says so.
    Path before_kind, through_kind;
    bool goes_on; // after that word, with more than numbers and sizes
    RoughnessPlace roughness;
} NameMeaning;

NameMeaning name_meaning(const char *path);

// True if the word for a map's kind is really part of the material's name, as a normal or height
// map beside it shows. "Speed_Bump_Dirt" is no bump map beside "Speed_Bump_Normal".
bool word_names_material(const NameMeaning *name, const NameMeaning *beside);

END_C_DECLARATIONS
