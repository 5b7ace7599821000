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

// A hidden name beside the destination, since a rename is atomic only within one file system.
static Path hidden_beside(const char *path, const char *ending) {
    char name[64];
    snprintf(name, sizeof name, ".%d-%08x.%s", platform_process_id(),
             (unsigned)text_hash(path, strlen(path)), ending);
    return path_join(path_folder(destination_of(path).text).text, name);
}

static Path draft_of(const char *path) {
    return hidden_beside(path, "partial");
}

// Call it straight after the failure, since even following a link may change errno.
static bool cannot_write(const char *path, Error *error) {
    return error_set(error, "%s: cannot write: %s", path, strerror(errno));
}

FILE *file_create(const char *path, Error *error) {
    if (path_exists(path) && !platform_is_writable_file(path)) {
        error_set(error, "%s: cannot write: it is read-only, or not a plain file", path);
        return NULL;
    }
    Path draft = draft_of(path);
    FILE *file = platform_open(draft.text, "wb");
    if (file)
        platform_copy_permissions(path, draft.text);
    else
        cannot_write(path, error);
    return file;
}

static bool close_draft(FILE *file, const char *path, Error *error) {
    bool ok = !ferror(file) || cannot_write(path, error);
    bool is_closed = fclose(file) == 0;
    return ok && (is_closed || cannot_write(path, error));
}

bool file_finish(FILE *file, const char *path, Error *error) {
    bool ok = close_draft(file, path, error);
    Path draft = draft_of(path);
    ok = ok &&
         (platform_replace(draft.text, destination_of(path).text) || cannot_write(path, error));
    if (!ok)
        platform_remove(draft.text);
    return ok;
}

void file_abandon(FILE *file, const char *path) {
    fclose(file);
    platform_remove(draft_of(path).text);
}

static bool make_folders(const char *folder, Error *error) {
    if (!*folder || platform_is_folder(folder))
        return true;
    Path parent = path_folder(folder);
    if (strlen(parent.text) < strlen(folder) && !make_folders(parent.text, error))
        return false;
    return platform_make_folder(folder) ||
           error_set(error, "%s: cannot make this folder: %s", folder, strerror(errno));
}

bool file_make_folders(const char *path, Error *error) {
    if (path_is_too_long(path))
        return error_set(error, "%s: cannot write: the path is too long", path);
    return make_folders(path_folder(path).text, error);
}

static bool write_draft(const FileContents *contents, Error *error) {
    FILE *file = file_create(contents->path, error);
    if (!file)
        return false;
    fwrite(contents->bytes, 1, contents->size, file);
    return close_draft(file, contents->path, error);
}

// Each old file is set aside, and put back if this draft or a later one cannot take its place. The
// last has nothing after it to fail, and is replaced in one step.
static bool publish_drafts(const FileContents *files, int count, Error *error) {
    Path destination = destination_of(files->path), draft = draft_of(files->path);
    Path aside = hidden_beside(files->path, "old");
    bool keeps_old = count > 1 && path_exists(destination.text);
    if (keeps_old && !platform_replace(destination.text, aside.text))
        return cannot_write(files->path, error);
    bool is_placed =
        platform_replace(draft.text, destination.text) || cannot_write(files->path, error);
    bool ok = is_placed && (count == 1 || publish_drafts(files + 1, count - 1, error));
    if (keeps_old && ok)
        platform_remove(aside.text);
    else if (keeps_old)
        platform_replace(aside.text, destination.text);
    else if (is_placed && !ok)
        platform_remove(destination.text);
    return ok;
}

bool file_write_all(const FileContents *files, int count, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = write_draft(&files[i], error);
    ok = ok && (count == 0 || publish_drafts(files, count, error));
    for (int i = 0; !ok && i < count; i++)
        platform_remove(draft_of(files[i].path).text);
    return ok;
}
