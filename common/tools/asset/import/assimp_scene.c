#include "asset/import/assimp_scene.h"

#include "asset/import/model_files.h"
#include "base/file.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

// Assimp needs ten times as much memory as the file has bytes, or more.
enum { MAX_FILE_SIZE = 512 * MEGABYTE };

// Assimp reads through streams of ours, so that paths are UTF-8, a byte-order mark is skipped, and
// a UTF-16 file or a huge one is noticed.
typedef struct {
    Import *import;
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

// Finds where the contents start and how long they are.
static bool measure(Stream *stream, const char *path, Error *error) {
    char mark[4] = "";
    if (is_model_name(path) && fread(mark, 1, 3, stream->file) == 3 &&
        !model_check_encoding(path, mark, error))
        return false;
    stream->start = strcmp(mark, "\xEF\xBB\xBF") == 0 ? 3 : 0;
    fseek(stream->file, 0, SEEK_END);
    stream->size = ftell(stream->file) - stream->start;
    fseek(stream->file, stream->start, SEEK_SET);
    return (stream->size >= 0 && stream->size <= MAX_FILE_SIZE) ||
           error_set(error, "%s: larger than the limit of %d MB", path, MAX_FILE_SIZE / MEGABYTE);
}

static struct aiFile *stream_open(struct aiFileIO *io, const char *name, const char *mode) {
    (void)mode;
    Reading *reading = (Reading *)io->UserData;
    Import *import = reading->import;
    Path path =
        path_exists(name) ? path_from(name) : model_find_file(import->paths->model.text, name);
    FILE *file = platform_is_folder(path.text) ? NULL : platform_open(path.text, "rb");
    if (!file)
        return NULL;
    Stream *stream = malloc(sizeof *stream);
    if (stream) {
        *stream = (Stream){.calls = {.ReadProc = stream_read,
                                     .TellProc = stream_tell,
                                     .FileSizeProc = stream_size,
                                     .SeekProc = stream_seek},
                           .file = file,
                           .progress = import->progress};
        if (measure(stream, path.text, import->error) &&
            asset_list_file(import->asset, path.text, import->error))
            return &stream->calls;
        reading->has_failed = true;
    }
    free(stream);
    fclose(file);
    return NULL;
}

static void stream_close(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    fclose(((Stream *)file)->file);
    free(file);
}

const struct aiScene *assimp_open(Import *import) {
    Reading reading = {.import = import};
    struct aiFileIO io = {stream_open, stream_close, (char *)&reading};
    const struct aiScene *scene;
    // All of Assimp's callers share its one message.
#pragma omp critical(assimp)
    {
        scene = aiImportFileEx(import->paths->model.text, aiProcess_Triangulate, &io);
        if (!scene && !reading.has_failed)
            error_set(import->error, "cannot read the model (%s)", aiGetErrorString());
    }
    if (!reading.has_failed)
        return scene;
    aiReleaseImport(scene);
    return NULL;
}
