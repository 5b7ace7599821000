// Internal. The files of a shader as they were when it last worked, so that it can be built again
// after the learner has saved one that does not.
#pragma once

#include "base/error.h"
#include "base/platform.h"

enum { MAX_SNAPSHOT_FILES = 128 };

// Starts zeroed. Release it with snapshot_clear.
typedef struct {
    Path paths[MAX_SNAPSHOT_FILES];
    char *texts[MAX_SNAPSHOT_FILES];
    int count;
} Snapshot;

// Fits ShaderText's `read`. A file is read from the disk the first time, and then from `snapshot`.
char *snapshot_read(const char *path, void *snapshot, Error *error);

void snapshot_clear(Snapshot *snapshot);
