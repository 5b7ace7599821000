// Public. What a file's name says about the map in it, in the words of texture sites, bakers and
// game engines.
#pragma once

#include "base/linkage.h"
#include "base/path.h"

BEGIN_C_DECLARATIONS

// ROLE_COUNT also stands for a file that has none of these roles.
typedef enum { ROLE_ALBEDO, ROLE_NORMAL, ROLE_HEIGHT, ROLE_COUNT } Role;

extern const char *const role_names[ROLE_COUNT];

typedef struct {
    Role role;
    const char *other; // what it holds instead, such as "roughness". NULL if the name does not say
    int rank;          // of two files with one role, the higher is preferred
    bool says_depth, says_green_down;
    // In lower-case letters and digits, without the ending: "Wall_01_N.png" is "wall01n", and its
    // stem, which the other maps of the material share, is "wall01".
    Path whole, stem;
} NameMeaning;

NameMeaning name_meaning(const char *path);

END_C_DECLARATIONS
