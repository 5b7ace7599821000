// The four commands. Each prints its results, and returns main's exit status.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *const *paths;
    int path_count;
    bool as_json, clamps, replaces;
} Call;

int command_check(const Call *call);
int command_fix(const Call *call);
int command_heights(const Call *call);
int command_pack(const Call *call);
