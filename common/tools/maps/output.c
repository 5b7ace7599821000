#include "output.h"

#include "base/dds.h"
#include "base/file.h"
#include "base/image_save.h"

bool output_list_inputs(const char *folder, const char *target, Library *library, Error *error) {
    if (!platform_is_folder(folder))
        return error_set(error, "%s: not a folder", folder);
    if (path_same_file(folder, target))
        return error_set(
            error, "%s: this is the input folder, and saving would overwrite its files", target);
    if (path_exists(target) && !platform_is_folder(target))
        return error_set(error, "%s: a file is in the way of this folder", target);
    library_add(library, folder, target);
    library_make_groups(library);
    if (library->is_out_of_memory)
        return error_set(error, "out of memory");
    for (int i = 0; i < library->count; i++)
        if (library->files[i].group && name_meaning(library->files[i].path).role != ROLE_COUNT)
            return true;
    return error_set(error, "%s: no image is named like a map (color, normal, height and so on)",
                     folder);
}

static bool check_inputs(Output output, const char *path, Error *error) {
    for (int i = 0; path_exists(path) && i < output.inputs->count; i++)
        if (path_same_file(path, output.inputs->files[i].path))
            return error_set(error, "%s: saving would overwrite this input file", path);
    return true;
}

static bool is_our_dds(const char *path) {
    uint8_t header[DDS_LONGEST_HEADER] = {0};
    FILE *file = platform_open(path, "rb");
    if (!file)
        return false;
    size_t size = fread(header, 1, sizeof header, file);
    fclose(file);
    return dds_is_ours(header, size);
}

bool output_check(Output output, const char *path, Error *error) {
    if (path_is_too_long(path))
        return error_set(error, "%s: cannot write: the path is too long", path);
    if (!check_inputs(output, path, error))
        return false;
    return output.replaces || !image_is_foreign(path, SAVED_HEIGHTS) || is_our_dds(path) ||
           error_set(error, "%s: another file is there already; add --replace to write over it",
                     path);
}

static bool holds(const char *path, const Bytes *wanted) {
    Bytes found;
    bool same = bytes_read(path, &found, &(Error){0}) && found.size == wanted->size &&
                memcmp(found.data, wanted->data, found.size) == 0;
    free(found.data);
    return same;
}

bool output_write(Output output, const OutputFile *files, int count, Error *error) {
    FileContents changed[MOST_OUTPUT_FILES];
    int changes = 0;
    for (const OutputFile *file = files; file < files + count; file++) {
        const char *path = file->path.text;
        if (!*path)
            continue;
        if (file->bytes.is_out_of_memory)
            return error_set(error, "%s: out of memory", path);
        // The folders come first, so that what is judged is the file that would be replaced.
        if (!file_make_folders(path, error) || !check_inputs(output, path, error))
            return false;
        if (holds(path, &file->bytes))
            continue;
        if (!output_check(output, path, error))
            return false;
        changed[changes++] = (FileContents){path, file->bytes.data, file->bytes.size};
    }
    return file_write_all(changed, changes, error);
}
