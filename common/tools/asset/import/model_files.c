#include "asset/import/model_files.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *wanted;
    Path found;
} NameSearch;

static void match_name(const char *name, void *context) {
    NameSearch *search = context;
    if (strlen(name) == strlen(search->wanted) && text_ends_with(name, search->wanted))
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

Path model_find_file(const char *model, const char *name) {
    Path copy = path_from(name), folder = path_folder(model);
    for (char *c = copy.text; *c; c++) {
        if (*c == '\\')
            *c = '/';
        if (*c == '"')
            *c = ' ';
    }
    char *clean = text_trim(copy.text);
    Path found = find_near(folder.text, clean);
    if (found.text[0])
        return found;
    decode_percents(clean);
    return find_near(folder.text, clean);
}
