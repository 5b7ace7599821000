#include "teach/experiments.h"

#include "base/file.h"
#include "base/path.h"
#include "base/source_text.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Experiments *all;
    Watch *watch;
    bool is_included;
    const char *path;
    int line;
    bool line_has_no_break_space; // which looks like a space, but parts no words
    Experiment *open;             // the entry that lines are being added to
    bool open_is_view;
} Parser;

static bool parse_file(Parser parser, Error *error);

int experiment_find(const ExperimentList *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return i;
    return -1;
}

static bool reject(const Parser *parser, const char *cause, Error *error) {
    const char *note = parser->line_has_no_break_space ? "; this line has a no-break space" : "";
    return error_set(error, "%s:%d: %s%s", parser->path, parser->line, cause, note);
}

static bool copy_line(char to[LINE_SIZE], char *from) {
    snprintf(to, LINE_SIZE, "%s", text_trim(from));
    return true;
}

static bool close_entry(Parser *parser, Error *error) {
    const Experiment *entry = parser->open;
    parser->open = NULL;
    if (!entry)
        return true;
    bool has_edits = entry->edits.count > 0 && !entry->edits.awaits_after;
    if (parser->open_is_view ? entry->expression[0] != '\0' : has_edits)
        return true;
    return error_set(error, "%s: %s needs %s", entry->origin, entry->name,
                     parser->open_is_view ? "a line `= expression`"
                                          : "a `-` line and a `+` line for each edit");
}

static bool open_entry(Parser *parser, ExperimentList *list, char *heading, Error *error) {
    if (!close_entry(parser, error))
        return false;
    char *colon = strchr(heading, ':');
    if (!colon)
        return reject(parser, "expected `name: what it shows`", error);
    *colon = '\0';
    const char *name = text_trim(heading);
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    if (length == 0 || length >= NAME_SIZE || name[length])
        return reject(parser, "a name is 1 to 47 letters, digits and underscores", error);
    if (experiment_find(list, name) >= 0)
        return reject(parser, "this name is already taken", error);
    if (list->count == MAX_EXPERIMENTS)
        return reject(parser, "more than 31 entries of this kind", error);
    parser->open = &list->items[list->count++];
    text_append(parser->open->origin, PATH_SIZE, "%s:%d", parser->path, parser->line);
    parser->open_is_view = list == &parser->all->views || list == &parser->all->probes;
    memcpy(parser->open->name, name, length + 1);
    return copy_line(parser->open->summary, colon + 1);
}

static bool parse_view_line(Parser *parser, char *line, Error *error) {
    Experiment *view = parser->open;
    if (line[0] == '=' && !view->expression[0])
        return copy_line(view->expression, source_code_of_line(line + 1));
    const char *maximum = text_after_keyword(line, "heat");
    if (!maximum)
        return reject(parser, "a view takes one `= expression` and may have `heat MAXIMUM`", error);
    char *end = NULL;
    view->heat_max = strtof(maximum, &end);
    return (!*end && isfinite(view->heat_max) && view->heat_max > 0) ||
           reject(parser, "heat needs a number above 0", error);
}

static bool parse_mistake_line(Parser *parser, char *line, Error *error) {
    Experiment *mistake = parser->open;
    char *rest = text_after_keyword(line, "in");
    if (rest && strcmp(rest, "main.c") == 0) {
        mistake->in_c = true;
        return true;
    }
    if ((rest = text_after_keyword(line, "except")))
        return strchr(rest, '=') ? copy_line(mistake->except, rest)
                                 : reject(parser, "expected `except control=value`", error);
    const char *fault = edits_read_line(&mistake->edits, line);
    return !fault || reject(parser, fault, error);
}

static bool parse_include(Parser *parser, const char *name, Error *error) {
    if (parser->is_included)
        return reject(parser, "an included file cannot include another", error);
    Path path = data_find(path_folder(parser->path).text, name);
    if (!path.text[0] || platform_is_folder(path.text))
        return error_set(error, "%s:%d: cannot find the include %s", parser->path, parser->line,
                         name);
    Parser inner = {
        .all = parser->all, .watch = parser->watch, .is_included = true, .path = path.text};
    return close_entry(parser, error) && parse_file(inner, error);
}

static bool parse_line(Parser *parser, char *line, Error *error) {
    if (!line[0] || line[0] == '#')
        return true;
    if (strlen(line) >= LINE_SIZE)
        return reject(parser, "the line is longer than 255 bytes", error);
    char *rest = NULL;
    if ((rest = text_after_keyword(line, "view")))
        return open_entry(parser, &parser->all->views, rest, error);
    if ((rest = text_after_keyword(line, "probe")))
        return open_entry(parser, &parser->all->probes, rest, error);
    if ((rest = text_after_keyword(line, "mistake")))
        return open_entry(parser, &parser->all->mistakes, rest, error);
    if ((rest = text_after_keyword(line, "slip")))
        return open_entry(parser, &parser->all->slips, rest, error);
    if ((rest = text_after_keyword(line, "include")))
        return parse_include(parser, rest, error);
    if (!parser->open)
        return reject(parser, "expected `view name: ...`, `mistake name: ...` or `include file`",
                      error);
    return (parser->open_is_view ? parse_view_line : parse_mistake_line)(parser, line, error);
}

static bool parse_file(Parser parser, Error *error) {
    watch_add(parser.watch, parser.path);
    char *text = file_read_text(parser.path, error), *rest = text;
    bool ok = text;
    for (char *line; ok && (line = text_next_line(&rest));) {
        parser.line++;
        parser.line_has_no_break_space = strstr(line, "\xC2\xA0") != NULL;
        ok = parse_line(&parser, text_trim(line), error);
    }
    free(text);
    return ok && close_entry(&parser, error);
}

bool experiments_load(const char *path, Experiments *experiments, Watch *watch, Error *error) {
    memset(experiments, 0, sizeof *experiments);
    experiments->views.items[experiments->views.count++] = (Experiment){.name = "lit"};
    experiments->mistakes.items[experiments->mistakes.count++] = (Experiment){.name = "none"};
    experiments->slips.count = experiments->probes.count = 1;
    return !path || parse_file((Parser){.all = experiments, .watch = watch, .path = path}, error);
}

bool experiment_count_fetches(ShaderText *fragment) {
    const char *counter = source_find_word(fragment->text, fragment->text, "COUNTED_FETCH");
    const char *after_views = counter ? strchr(counter, '\n') : NULL;
    return !after_views || shader_text_rename(fragment, after_views, "textureLod", "COUNTED_FETCH");
}

// Puts one of the macros of views.glsl at `place`.
static bool insert_view(const Experiment *view, bool raw, const char *place, ShaderText *fragment) {
    char statement[2 * LINE_SIZE];
    if (view->heat_max > 0 && !raw)
        snprintf(statement, sizeof statement, "SHOW_HEAT((%s), %e);", view->expression,
                 view->heat_max);
    else
        snprintf(statement, sizeof statement, "SHOW_VALUE((%s));", view->expression);
    return shader_text_replace(fragment, place, 0, statement) && experiment_count_fetches(fragment);
}

bool experiment_show_view(const Experiment *view, bool raw, ShaderText *fragment) {
    const char *end = source_end_of_main(fragment->text);
    if (!end)
        return experiment_show_inner_view(view, raw, fragment);
    return insert_view(view, raw, end, fragment);
}

bool experiment_show_inner_view(const Experiment *view, bool raw, ShaderText *fragment) {
    const char *last = NULL;
    for (const char *at = fragment->text; (at = source_find_word(fragment->text, at, "frag_color"));
         at++)
        last = at;
    const char *end = last ? strchr(last, ';') : NULL;
    return end && insert_view(view, raw, end + 1, fragment);
}
