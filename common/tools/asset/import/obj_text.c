#include "asset/import/obj_text.h"

#include "base/array.h"
#include "base/text.h"

#define SPACES " \t"

typedef struct {
    Import *import;
    MtlMaterials *materials;
    FaceSizes *faces;
    int line_number;
    bool has_bad_normal;
} Tidying;

static void blank(char *text) {
    memset(text, ' ', strlen(text));
}

// A # after a decimal point is no comment: old Windows programs write NaN as -1.#IND00.
static void blank_comment(char *text) {
    char *mark = strchr(text, '#');
    if (mark && (mark == text || mark[-1] != '.'))
        blank(mark);
}

// tinyobjloader would read NaN, or any other word, as 0 and say nothing.
static bool tidy_numbers(char *numbers) {
    blank_comment(numbers);
    for (char *comma = strchr(numbers, ','); comma; comma = strchr(comma, ','))
        *comma = '.'; // as much of Europe writes decimals
    return numbers[strspn(numbers, SPACES "0123456789+-.eE")] == '\0';
}

static bool tidy_normal(Tidying *tidying, char *numbers) {
    if (tidy_numbers(numbers))
        return true;
    if (!tidying->has_bad_normal)
        report_add(tidying->import->report, FOUND_MISSING_NORMALS,
                   "a normal (vn) is NaN or not a number, first on line %d", tidying->line_number);
    tidying->has_bad_normal = true;
    blank(numbers);
    return true;
}

// Also takes off the slashes that end a corner, as in "1/1/", which would swallow the next one.
static uint32_t tidy_corners(char *corners) {
    blank_comment(corners);
    uint32_t count = 0;
    for (char *word = corners; *(word += strspn(word, SPACES)); count++) {
        char *end = word + strcspn(word, SPACES);
        for (char *last = end - 1; last > word && *last == '/'; last--)
            *last = ' ';
        word = end;
    }
    return count;
}

static bool add_face(Import *import, FaceSizes *faces, uint32_t corners) {
    uint32_t *sizes = array_make_room(faces->corners, faces->count, sizeof *sizes);
    if (!sizes)
        return error_set(import->error, "out of memory");
    faces->corners = sizes;
    faces->corners[faces->count++] = corners;
    faces->triangles += corners - 2;
    return import_check_size(import, faces->triangles);
}

// tinyobjloader takes only the first word of a material's name, and only in the same letter case.
static void turn_into_object(Tidying *tidying, char *line, char *name) {
    int material = mtl_find(tidying->materials, name, tidying->import->report);
    size_t length = strlen(line);
    snprintf(line, length + 1, "o %-*d", (int)length - 2, material);
}

static bool tidy_line(Tidying *tidying, char *line) {
    Import *import = tidying->import;
    char *rest;
    if ((rest = text_after_keyword(line, "v")) || (rest = text_after_keyword(line, "vt")))
        return tidy_numbers(rest) ||
               error_set(import->error, "line %d: a position or UV is NaN or not a number",
                         tidying->line_number);
    if ((rest = text_after_keyword(line, "vn")))
        return tidy_normal(tidying, rest);
    if ((rest = text_after_keyword(line, "usemtl"))) {
        turn_into_object(tidying, line, rest);
        return true;
    }
    if ((rest = text_after_keyword(line, "f"))) {
        uint32_t corners = tidy_corners(rest);
        if (corners >= 3)
            return add_face(import, tidying->faces, corners);
        import->findings.not_triangles++;
    } else if ((rest = text_after_keyword(line, "l"))) {
        uint32_t corners = tidy_corners(rest);
        import->findings.not_triangles += corners > 1 ? corners - 1 : 1;
    } else if ((rest = text_after_keyword(line, "p"))) {
        import->findings.not_triangles += tidy_corners(rest);
    } else if (text_after_keyword(line, "surf") || text_after_keyword(line, "curv")) {
        report_add_once(import->report, FOUND_IGNORED, "free-form curves and surfaces");
    }
    blank(line);
    return true;
}

static bool read_libraries(Tidying *tidying, char *line) {
    char *names = text_after_keyword(line, "mtllib");
    return !names || mtl_read_files(tidying->import, names, tidying->materials);
}

// The line's end. A face or a vertex goes on past a line that ends in a backslash.
static char *join_continued(char *line) {
    char *end = line + strcspn(line, "\r\n");
    while ((*line == 'f' || *line == 'v') && *end && end[-1] == '\\') {
        memset(end - 1, ' ', end[0] == '\r' && end[1] == '\n' ? 3 : 2);
        end += strcspn(end, "\r\n");
    }
    return end;
}

// `visit` gets each line without its indent, as a string whose length it must not change.
static bool visit_lines(Tidying *tidying, char *text, bool (*visit)(Tidying *, char *line)) {
    size_t size = strlen(text);
    tidying->line_number = 1;
    for (char *line = text; *(line += strspn(line, SPACES));) {
        char *end = join_continued(line), ending = *end;
        *end = '\0';
        if (!visit(tidying, line))
            return false;
        *end = ending;
        line = end + (ending != '\0') + (ending == '\r' && end[1] == '\n');
        if (++tidying->line_number % 65536 == 0)
            tidying->import->progress("Reading the model", (float)(end - text) / (float)size);
    }
    return true;
}

bool obj_text_tidy(Import *import, char *text, MtlMaterials *materials, FaceSizes *faces) {
    Tidying tidying = {import, materials, faces};
    // A `usemtl` may come before its `mtllib`.
    return visit_lines(&tidying, text, read_libraries) && visit_lines(&tidying, text, tidy_line);
}
