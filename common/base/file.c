#include "base/file.h"

#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    *size = 0;
    if (path_exists(path) && !platform_is_plain_file(path)) { // opening a pipe would wait for ever
        error_set(error, "%s: %s", path,
                  platform_is_folder(path) ? "is a folder, not a file" : "not a regular file");
        return NULL;
    }
    FILE *file = platform_open(path, "rb");
    if (!file) {
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0 || fseek(file, 0, SEEK_SET) != 0) {
        error_set(error, "%s: not a regular file", path);
    } else if ((*size = (size_t)length) > limit) {
        error_set(error, "%s: larger than the limit of %d MB", path, (int)(limit / MEGABYTE));
    } else if ((bytes = malloc(*size + 1)) && fread(bytes, 1, *size, file) == *size) {
        bytes[*size] = '\0';
    } else {
        error_set(error, "%s: %s", path, bytes ? "could not be read" : "out of memory");
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

char *file_read_text(const char *path, Error *error) {
    size_t size = 0;
    char *text = file_read(path, TEXT_LIMIT, &size, error);
    if (size > TEXT_LIMIT)
        error_set(error, "%s:1: larger than the limit of 1 MB", path);
    if (!text)
        return NULL;
    if (strlen(text) != size) {
        error_set(error, "%s:%d: not UTF-8 text (UTF-16, or binary); save it as UTF-8", path,
                  text_line_number(text, text + strlen(text)));
        free(text);
        return NULL;
    }
    char *out = text;
    for (const char *in = text + (text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0); *in; in++)
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    *out = '\0';
    return text;
}

// A link is followed, so that the file behind it is replaced and the link stays.
static Path destination_of(const char *path) {
    Path real = platform_real_path(path);
    return real.text[0] ? real : path_from(path);
}

// Beside the destination, since a rename is atomic only within one file system.
static Path draft_of(const char *path) {
    Path destination = destination_of(path);
    const char *name = path_name(destination.text);
    char draft[64];
    snprintf(draft, sizeof draft, ".%d-%08x.partial", platform_process_id(),
             (unsigned)text_hash(name, strlen(name)));
    return path_join(path_folder(destination.text).text, draft);
}

static bool cannot_write(const char *path, Error *error) {
    return error_set(error, "%s: cannot write: %s", path, strerror(errno));
}

FILE *file_create(const char *path, Error *error) {
    if (path_exists(path) && !platform_is_writable_file(path)) {
        error_set(error, "%s: cannot write: it is read-only, or not a plain file", path);
        return NULL;
    }
    FILE *file = platform_open(draft_of(path).text, "wb");
    if (!file)
        cannot_write(path, error);
    return file;
}

bool file_finish(FILE *file, const char *path, Error *error) {
    Path draft = draft_of(path);
    bool failed = ferror(file);
    if (fclose(file) == 0 && !failed && platform_replace(draft.text, destination_of(path).text))
        return true;
    cannot_write(path, error);
    platform_remove(draft.text);
    return false;
}

void file_abandon(FILE *file, const char *path) {
    fclose(file);
    platform_remove(draft_of(path).text);
}
