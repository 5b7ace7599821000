#include "asset/import/model_files.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *wanted;
    Path found;
} NameSearch;

bool same_but_for_case(const char *first, const char *second) {
    return strlen(first) == strlen(second) && text_ends_with(first, second);
}

static void match_name(const char *name, void *context) {
    NameSearch *search = context;
    if (same_but_for_case(name, search->wanted))
        search->found = path_from(name);
}

// As written, or else by its last part, in any letter case, in the usual places.
static Path find_near(const char *folder, const char *name) {
    Path exact = path_join(folder, name);
    if (path_exists(exact.text))
        return exact;
    const Path places[] = {path_folder(exact.text), path_from(folder),
                           path_join(folder, "textures"), path_join(folder, "Textures")};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        NameSearch search = {path_name(name)};
        platform_list_folder(places[i].text, match_name, &search);
        if (search.found.text[0])
            return path_join(places[i].text, search.found.text);
    }
    return (Path){0};
}

static void decode_percents(char *text) {
    for (; *text; text++)
        if (*text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            *text = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            memmove(text + 1, text + 3, strlen(text + 3) + 1);
        }
}

Path model_path(const char *name) {
    Path path = path_from(name);
    for (char *c = path.text; *c; c++)
        if (*c == '\\')
            *c = '/';
    return path;
}

Path model_find_file(const char *model, const char *name) {
    Path copy = model_path(name), folder = path_folder(model);
    for (char *c = copy.text; *c; c++)
        if (*c == '"')
            *c = ' ';
    char *clean = text_trim(copy.text);
    Path found = find_near(folder.text, clean);
    if (found.text[0])
        return found;
    decode_percents(clean);
    return find_near(folder.text, clean);
}

bool model_check_encoding(const char *path, const char *start, Error *error) {
    if (text_starts_with(start, "\xFF\xFE") || text_starts_with(start, "\xFE\xFF"))
        return error_set(error, "%s: the text is UTF-16; save it as UTF-8", path);
    return true;
}

char *model_read_text(const char *path, size_t limit, Error *error) {
    size_t size;
    char *text = file_read(path, limit, &size, error);
    bool ok = text && model_check_encoding(path, text, error);
    while (ok && size > 0 && text[size - 1] == '\0') // some exporters end with zeros
        size--;
    if (ok && strlen(text) != size)
        ok = error_set(error, "%s: not UTF-8 text (UTF-16, or binary); save it as UTF-8", path);
    if (!ok) {
        free(text);
        return NULL;
    }
    if (text_starts_with(text, "\xEF\xBB\xBF"))
        memset(text, ' ', 3);
    return text;
}
