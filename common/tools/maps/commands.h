// The four commands. Each prints its results, and returns main's exit status.
#pragma once

#include "base/path.h"

typedef struct {
    const char *const *paths;
    int path_count;
    Path output; // where the last path leads, for a command that writes
    bool as_json, clamps, replaces;
} Call;

int command_check(const Call *call);
int command_fix(const Call *call);
int command_heights(const Call *call);
int command_pack(const Call *call);
