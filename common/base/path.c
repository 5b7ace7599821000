#include "base/path.h"

#include "base/text.h"

#include <string.h>

static Path data_folder;

// A path that was cut short could name some other file. This one names none, and says why in
// whatever message it ends up in.
static Path too_long(const char *start) {
    Path path = {0};
    text_append(path.text, sizeof path.text, "<a path over the limit of %d bytes>/%.60s...",
                PATH_SIZE - 1, start);
    return path;
}

Path path_from(const char *text) {
    Path path = {0};
    if (snprintf(path.text, sizeof path.text, "%s", text) >= PATH_SIZE)
        return too_long(text);
    return path;
}

Path path_join(const char *folder, const char *name) {
    if (platform_is_absolute(name))
        return path_from(name);
    const char *slash = text_ends_with(folder, "/") ? "" : "/";
    Path path = {0};
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >= PATH_SIZE)
        return too_long(folder);
    return path;
}

const char *path_name(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (platform_is_separator(*path))
            name = path + 1;
    return name;
}

Path path_folder(const char *path) {
    Path folder = path_from(path);
    size_t length = (size_t)(path_name(folder.text) - folder.text);
    if (length == 0)
        return path_from(".");
    folder.text[length > 1 ? length - 1 : 1] = '\0';
    return folder;
}

bool path_exists(const char *path) {
    return platform_same_file(path, path);
}

bool path_same_file(const char *first, const char *second) {
    return platform_same_file(first, second);
}

void data_locate(const char *fallback) {
    Path bin = path_folder(platform_executable().text);
    Path installed = path_join(bin.text, "../share/surface-detail");
    data_folder =
        path_exists(installed.text) ? platform_real_path(installed.text) : path_from(fallback);
}

Path data_path(const char *name) {
    return path_join(data_folder.text, name);
}

Path data_find(const char *folder, const char *name) {
    Path near = platform_real_path(path_join(folder, name).text);
    return near.text[0] ? near : platform_real_path(data_path(name).text);
}
