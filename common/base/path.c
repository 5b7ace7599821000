#include "base/path.h"

#include "base/text.h"

#include <string.h>

static Path data_folder;

#define TOO_LONG "<a path over the limit of "

// A path that was cut short could name some other file. This one names none, and says why in
// whatever message it ends up in.
static Path too_long(const char *start, const char *end) {
    Path path = {0};
    text_append(path.text, sizeof path.text, TOO_LONG "%d bytes>/%.60s...%.255s", PATH_SIZE - 1,
                start, path_name(end));
    return path;
}

bool path_is_too_long(const char *path) {
    return text_starts_with(path, TOO_LONG);
}

Path path_from(const char *text) {
    Path path = {0};
    if (snprintf(path.text, sizeof path.text, "%s", text) >= PATH_SIZE)
        return too_long(text, text);
    return path;
}

Path path_join(const char *folder, const char *name) {
    if (platform_is_absolute(name))
        return path_from(name);
    const char *slash = text_ends_with(folder, "/") ? "" : "/";
    Path path = {0};
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >= PATH_SIZE)
        return too_long(folder, name);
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

// A folder that exists may be a link, whose ".." only the system can follow, so that one is kept.
Path path_without_detours(const char *path) {
    Path direct = {0};
    while (*path) {
        size_t length = strcspn(path, "/");
        bool is_in_missing_folder = direct.text[0] && !path_exists(direct.text);
        bool is_dots = length <= 2 && strspn(path, ".") == length; // "", "." or ".."
        if (!is_in_missing_folder || !is_dots) {
            text_append(direct.text, PATH_SIZE, "%.*s", (int)length + 1, path);
        } else if (length == 2) {
            direct.text[strlen(direct.text) - 1] = '\0'; // its slash, and then its name
            direct.text[path_name(direct.text) - direct.text] = '\0';
        }
        path += length + (path[length] == '/');
    }
    return direct.text[0] ? direct : path_from(".");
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
