// tinyobjloader knows keywords only in one letter case, takes an option that follows a file's name
// for part of that name, and eats the name if an option before it has under three numbers.
#include "asset/import/mtl_text.h"

#include "asset/import/model_files.h"
#include "asset/import/tinyobj_adapter.h"
#include "base/file.h"
#include "base/text.h"

#define SPACES " \t"
enum { MAX_FILE_SIZE = 16 * MEGABYTE, LINE_SIZE = 2 * PATH_SIZE };

static const struct {
    const char *written, *tidy;
} map_keywords[] = {{"map_Kd", "map_Kd"}, {"norm", "norm"},       {"map_Kn", "norm"},
                    {"map_norm", "norm"}, {"map_normal", "norm"}, {"disp", "disp"},
                    {"map_disp", "disp"}, {"bump", "bump"},       {"map_bump", "bump"},
                    {"map_d", "map_d"},   {"refl", NULL},         {"decal", NULL}};

static const struct {
    const char *name;
    const char *filler; // for numbers that are left out
    int numbers;        // at most; with 0, it takes one word
    bool is_ignored;
} options[] = {{"-bm", "1", 1},
               {"-o", "0", 3},
               {"-s", "1", 3},
               {"-t", "0", 3, true},
               {"-mm", "1", 2, true},
               {"-boost", "1", 1, true},
               {"-type", .is_ignored = true},
               {"-imfchan", .is_ignored = true},
               {"-clamp"},
               {"-blendu"},
               {"-blendv"},
               {"-cc"},
               {"-texres"},
               {"-colorspace"}};

// Moves *rest past the word, which is empty at the end of the line.
static Path next_word(const char **rest) {
    *rest += strspn(*rest, SPACES);
    size_t length = strcspn(*rest, SPACES);
    Path word = {0};
    text_append(word.text, PATH_SIZE, "%.*s", (int)length, *rest);
    *rest += length;
    return word;
}

static bool is_number(const char *word) {
    return *word && word[strspn(word, "0123456789+-.eE")] == '\0';
}

// Moves an option's values from *rest to the tidy line. False if the word is not an option.
static bool move_option(const char *word, const char **rest, char *line, Report *report) {
    size_t i = 0, count = sizeof options / sizeof *options;
    while (i < count && !same_but_for_case(word, options[i].name))
        i++;
    if (i == count)
        return false;
    char option[LINE_SIZE] = "";
    if (options[i].numbers == 0) {
        Path value = next_word(rest);
        if (strcmp(options[i].name, "-clamp") == 0 && same_but_for_case(value.text, "on"))
            text_append(line, LINE_SIZE, " -clamp on");
    } else {
        text_append(option, sizeof option, " %s", options[i].name);
    }
    for (int n = 0; n < options[i].numbers; n++) {
        const char *after = *rest;
        Path value = next_word(&after);
        if (is_number(value.text))
            *rest = after;
        text_append(option, sizeof option, " %s",
                    is_number(value.text) ? value.text : options[i].filler);
    }
    if (options[i].is_ignored)
        report_add_once(report, FOUND_IGNORED, "the map option %s", options[i].name);
    else
        text_append(line, LINE_SIZE, "%s", option);
    return true;
}

// Appends the options to the line, and returns the file's name, which may have spaces in it.
static Path tidy_map(const char *rest, char *line, Report *report) {
    const char *start = NULL, *end = NULL;
    for (Path word = next_word(&rest); word.text[0]; word = next_word(&rest)) {
        if (word.text[0] == '#' && start && (!word.text[1] || memchr(start, '.', end - start)))
            break; // a comment
        if (move_option(word.text, &rest, line, report))
            continue;
        start = start ? start : rest - strlen(word.text);
        end = rest;
    }
    Path name = {0};
    if (start)
        text_append(name.text, PATH_SIZE, "%.*s", (int)(end - start), start);
    return name;
}

// False unless the keyword is a map's. *tidy is NULL for a kind of map that is not drawn.
static bool names_a_map(const char *keyword, const char **tidy) {
    *tidy = NULL;
    for (size_t i = 0; i < sizeof map_keywords / sizeof *map_keywords; i++)
        if (same_but_for_case(keyword, map_keywords[i].written)) {
            *tidy = map_keywords[i].tidy;
            return true;
        }
    char start[sizeof "map_"] = "";
    text_append(start, sizeof start, "%s", keyword);
    return same_but_for_case(start, "map_");
}

// `line` is left empty for a statement that is of no use.
static bool tidy_statement(Import *import, const char *statement, bool *in_material, char *line) {
    const char *rest = statement, *tidy_keyword;
    Path keyword = next_word(&rest);
    if (same_but_for_case(keyword.text, "newmtl")) {
        *in_material = true;
        text_append(line, LINE_SIZE, "newmtl unnamed\n" MTL_WHOLE_NAME " %s\nKd %g %g %g",
                    rest + strspn(rest, SPACES), MTL_GREY, MTL_GREY, MTL_GREY);
        return true;
    }
    if (!names_a_map(keyword.text, &tidy_keyword)) {
        text_append(line, LINE_SIZE, "%s", statement);
        return true;
    }
    char map_options[LINE_SIZE] = "";
    Path name = tidy_map(rest, map_options, import->report);
    if (!name.text[0])
        return true;
    if (!*in_material)
        report_add(import->report, FOUND_MATERIAL_MIX_UP,
                   "the map %s comes before any newmtl, so no material has it", name.text);
    else if (!tidy_keyword)
        report_add_once(import->report, FOUND_IGNORED, "maps of the kind %s", keyword.text);
    else
        text_append(line, LINE_SIZE, "%s%s %s", tidy_keyword, map_options, name.text);
    return import_list_file(import, name.text);
}

char *mtl_text_read(Import *import, const char *path) {
    char *text = model_read_text(path, MAX_FILE_SIZE, import->error);
    if (!text)
        return NULL;
    enum { MOST_GROWTH = 7 }; // of a line: "newmtl" grows most
    size_t size = MOST_GROWTH * (strlen(text) + 1) + 1, length = 0;
    char *tidy = calloc(size, 1);
    bool ok = tidy || error_set(import->error, "out of memory"), in_material = false;
    for (char *mark = strchr(text, '\r'); mark; mark = strchr(mark, '\r'))
        *mark = '\n';
    for (char *rest = text, *statement; tidy && ok && (statement = text_next_line(&rest));) {
        char line[LINE_SIZE] = "";
        ok = tidy_statement(import, text_trim(statement), &in_material, line);
        length += (size_t)snprintf(tidy + length, size - length, "%s\n", line);
    }
    free(text);
    if (ok)
        return tidy;
    free(tidy);
    return NULL;
}
