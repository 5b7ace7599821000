#include "base/watch.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// An unreadable file hashes to 0.
static uint64_t hash_file(const char *path) {
    size_t size = 0;
    char *bytes = file_read(path, TEXT_LIMIT, &size, &(Error){0});
    uint64_t hash = bytes ? text_hash(bytes, size) : 0;
    free(bytes);
    return hash;
}

void watch_add(Watch *watch, const char *path) {
    if (!watch || watch->count == MAX_WATCHED)
        return;
    for (int i = 0; i < watch->count; i++)
        if (strcmp(watch->paths[i].text, path) == 0)
            return;
    watch->paths[watch->count] = path_from(path);
    watch->hashes[watch->count++] = hash_file(path);
}

bool watch_changed(Watch *watch) {
    bool changed = false;
    for (int i = 0; i < watch->count; i++) {
        uint64_t hash = hash_file(watch->paths[i].text);
        changed |= hash != watch->hashes[i];
        watch->hashes[i] = hash;
    }
    return changed;
}
