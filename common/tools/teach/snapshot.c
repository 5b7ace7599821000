#include "teach/snapshot.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static char *copy_of(const char *text, const char *path, Error *error) {
    char *copy = text_copy(text);
    if (!copy)
        error_set(error, "%s: out of memory", path);
    return copy;
}

char *snapshot_read(const char *path, void *snapshot, Error *error) {
    Snapshot *files = snapshot;
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->paths[i].text, path) == 0)
            return copy_of(files->texts[i], path, error);
    char *text = file_read_text(path, error);
    if (!text || files->count == MAX_SNAPSHOT_FILES)
        return text;
    files->paths[files->count] = path_from(path);
    files->texts[files->count++] = text;
    return copy_of(text, path, error);
}

void snapshot_clear(Snapshot *snapshot) {
    for (int i = 0; i < snapshot->count; i++)
        free(snapshot->texts[i]);
    snapshot->count = 0;
}
