#include "asset/import/assimp_scene.h"

#include "asset/import/model_files.h"
#include "asset/import/triangle_count.h"
#include "base/file.h"
#include "base/text.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

#define UTF8_MARK "\xEF\xBB\xBF"
enum { MAX_LIBRARY_SIZE = 64 * MEGABYTE };

// Assimp reads through streams of ours, so that paths are UTF-8, a byte-order mark is skipped, and
// a missing or UTF-16 file is noticed.
typedef struct {
    Import *import;
    Report *libraries;
    Path last_library;
    bool has_failed; // and the import's error says why
} Reading;

typedef struct {
    struct aiFile calls; // first, so that a pointer to it is a pointer to the stream
    FILE *file;
    long start, size;
    Progress *progress;
} Stream;

static size_t stream_tell(struct aiFile *file) {
    Stream *stream = (Stream *)file;
    return (size_t)(ftell(stream->file) - stream->start);
}

static size_t stream_size(struct aiFile *file) {
    return (size_t)((Stream *)file)->size;
}

static size_t stream_read(struct aiFile *file, char *buffer, size_t size, size_t count) {
    Stream *stream = (Stream *)file;
    stream->progress("Reading the model", (float)stream_tell(file) / (float)(stream->size + 1));
    return fread(buffer, size, count, stream->file);
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    Stream *stream = (Stream *)file;
    int status;
    if (origin == aiOrigin_SET)
        status = fseek(stream->file, stream->start + (long)offset, SEEK_SET);
    else
        status = fseek(stream->file, (long)offset, origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END);
    return status == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

// Assimp opens each file twice: once to see whether it is there.
static void keep_library(Reading *reading, Path path) {
    if (strcmp(path.text, reading->last_library.text) == 0)
        return;
    reading->last_library = path;
    char *text = file_read(path.text, MAX_LIBRARY_SIZE, &(size_t){0}, reading->import->error);
    reading->has_failed |= !text;
    if (text)
        report_add(reading->libraries, "%s\n",
                   text + (text_starts_with(text, UTF8_MARK) ? strlen(UTF8_MARK) : 0));
    free(text);
}

// The length of a text file's byte-order mark.
static long check_mark(Reading *reading, FILE *file, const char *path) {
    char mark[4] = "";
    if (fread(mark, 1, 3, file) != 3)
        return 0;
    if (text_starts_with(mark, "\xFF\xFE") || text_starts_with(mark, "\xFE\xFF")) {
        error_set(reading->import->error, "%s: the text is UTF-16; save it as UTF-8", path);
        reading->has_failed = true;
    }
    return strcmp(mark, UTF8_MARK) == 0 ? 3 : 0;
}

static struct aiFile *stream_open(struct aiFileIO *io, const char *name, const char *mode) {
    (void)mode;
    Reading *reading = (Reading *)io->UserData;
    Import *import = reading->import;
    Path path = path_from(name), trimmed = path_from(name);
    if (!path_exists(name))
        path = model_find_file(import->paths->model.text, name);
    name = text_trim(trimmed.text);
    bool is_library = text_ends_with(name, ".mtl");

    FILE *file = platform_is_folder(path.text) ? NULL : platform_open(path.text, "rb");
    if (!file) {
        // After a miss Assimp tries a name of its own making, which is not worth a second warning.
        if (is_library && !strstr(report_text(import->report), "the material file"))
            report_add(import->report, "warning: the material file %s is missing\n",
                       path_name(name));
        return NULL;
    }
    Stream *stream = malloc(sizeof *stream);
    if (!stream) {
        fclose(file);
        return NULL;
    }
    if (is_library)
        keep_library(reading, path);
    long start = is_library || is_model_name(name) ? check_mark(reading, file, path.text) : 0;
    fseek(file, 0, SEEK_END);
    *stream = (Stream){.calls = {.ReadProc = stream_read,
                                 .TellProc = stream_tell,
                                 .FileSizeProc = stream_size,
                                 .SeekProc = stream_seek},
                       .file = file,
                       .start = start,
                       .size = ftell(file) - start,
                       .progress = import->progress};
    fseek(file, start, SEEK_SET);
    return &stream->calls;
}

static void stream_close(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    fclose(((Stream *)file)->file);
    free(file);
}

static uint64_t count_triangles(const char *path) {
    FILE *file = platform_open(path, "rb");
    if (!file)
        return 0;
    uint64_t triangles = 0;
    if (text_ends_with(path, ".obj"))
        triangles = count_obj_triangles(file, MAX_TRIANGLES);
    if (text_ends_with(path, ".fbx"))
        triangles = count_fbx_triangles(file, MAX_TRIANGLES);
    fclose(file);
    return triangles;
}

bool assimp_open(Import *import, AssimpFile *file) {
    *file = (AssimpFile){0};
    const char *path = import->paths->model.text;
    if (!import_check_size(import, count_triangles(path)))
        return false;
    Reading reading = {.import = import, .libraries = &file->libraries};
    struct aiFileIO io = {stream_open, stream_close, (char *)&reading};
    file->scene = aiImportFileEx(path, aiProcess_Triangulate, &io);
    if (reading.has_failed)
        return false;
    return file->scene ||
           error_set(import->error, "cannot read the model (%s)", aiGetErrorString());
}

void assimp_close(AssimpFile *file) {
    aiReleaseImport(file->scene);
    report_free(&file->libraries);
}
