// join_glsl ROOT OUTPUT plain|prefixed SHADER...: writes the techniques that shaders use as one
// file.
//
// Those are the pure files under chapters/ and common/shaders/relief/, and whatever they include. A
// file is pure if neither it nor any that it includes declares a uniform, an input or an output.
#include "prefix.h"

#include "base/file.h"
#include "base/path.h"
#include "base/shader_text.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// Each file comes after all that it includes.
typedef struct {
    Path paths[2 * MAX_SHADER_FILES];
    int count;
} Files;

static bool add_once(Files *files, const char *path, Error *error) {
    for (int i = 0; i < files->count; i++)
        if (path_same_file(files->paths[i].text, path))
            return true;
    if (files->count == 2 * MAX_SHADER_FILES)
        return error_set(error, "%s: too many files", path);
    files->paths[files->count++] = path_from(path);
    return true;
}

// Adds a file and its includes, as the chapters' own loader finds them. A file is complete at its
// last run of lines.
static bool add_with_includes(Files *files, const char *path, Error *error) {
    static ShaderText shader;
    shader = (ShaderText){0};
    bool ok = shader_text_begin(&shader, "", error) && shader_text_add_file(&shader, path, error);
    for (int run = 0; ok && run < shader.run_count; run++) {
        int file = shader.runs[run].file;
        bool is_last = true;
        for (int later = run + 1; later < shader.run_count; later++)
            is_last &= shader.runs[later].file != file;
        ok = !is_last || add_once(files, shader.files[file].text, error);
    }
    free(shader.text);
    return ok;
}

static bool declares_interface(const char *text) {
    static const char *const starts[] = {"#version", "uniform ", "layout",   "in ",
                                         "out ",     "flat ",    "centroid "};
    for (const char *line = text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
            if (text_starts_with(line, starts[i]))
                return true;
    }
    return false;
}

static bool add_if_pure(Files *files, const char *path, Error *error) {
    static Files parts;
    parts.count = 0;
    if (!add_with_includes(&parts, path, error))
        return false;
    for (int i = 0; i < parts.count; i++) {
        char *text = file_read_text(parts.paths[i].text, error);
        if (!text)
            return false;
        bool is_pure = !declares_interface(text);
        free(text);
        if (!is_pure)
            return true;
    }
    return add_with_includes(files, path, error);
}

static const char *name_in_course(const char *path) {
    return path + strlen(data_path("chapters").text) - strlen("chapters");
}

static bool find_techniques(char **shaders, int count, Files *techniques, Error *error) {
    static Files used;
    for (int i = 0; i < count; i++)
        if (!add_with_includes(&used, data_path(shaders[i]).text, error))
            return false;
    for (int i = 0; i < used.count; i++) {
        const char *name = name_in_course(used.paths[i].text);
        bool may_be_technique =
            text_starts_with(name, "chapters/") || text_starts_with(name, "common/shaders/relief/");
        if (may_be_technique && !add_if_pure(techniques, used.paths[i].text, error))
            return false;
    }
    return true;
}

// Babylon.js cuts a line of code at each semicolon, so the rest of such a comment would become
// code.
static void remove_semicolons_from_trailing_comment(char *line) {
    char *comment = strstr(line, "//");
    if (comment == line + strspn(line, " "))
        return;
    while (comment && (comment = strchr(comment, ';')))
        *comment = ',';
}

static bool append_file(char *joined, const char *path, Error *error) {
    char *text = file_read_text(path, error), *rest = text;
    if (!text)
        return false;
    text_append(joined, TEXT_LIMIT, "\n// ---- From %s ----\n\n", name_in_course(path));
    bool follows_include = false;
    for (char *line; (line = text_next_line(&rest));) {
        follows_include = text_starts_with(line, "#include") || (follows_include && !line[0]);
        remove_semicolons_from_trailing_comment(line);
        if (!follows_include)
            text_append(joined, TEXT_LIMIT, "%s\n", line);
    }
    free(text);
    return true;
}

static bool is_named(const Path *path, const char *name) {
    return strcmp(path_name(path->text), name) == 0;
}

// A vertex shader carries the tangent into the world, and lifts the mesh. That part comes first.
static bool join(const Files *techniques, char *joined, Error *error) {
    const Path *lift = NULL;
    bool has_vertex_part = false;
    for (int i = 0; i < techniques->count; i++) {
        if (is_named(&techniques->paths[i], "lift.glsl"))
            lift = &techniques->paths[i];
        has_vertex_part |= lift || is_named(&techniques->paths[i], "tangent_frame.glsl");
    }
    if (has_vertex_part) {
        if (!append_file(joined, data_path("common/shaders/transform.glsl").text, error) ||
            (lift && !append_file(joined, lift->text, error)))
            return false;
        text_append(
            joined, TEXT_LIMIT, "%s",
            "\n// The rest is for fragment shaders. In a vertex shader, define this name to "
            "leave it out.\n#ifndef SURFACE_DETAIL_VERTEX\n");
    }
    for (int i = 0; i < techniques->count; i++)
        if (&techniques->paths[i] != lift && !append_file(joined, techniques->paths[i].text, error))
            return false;
    if (has_vertex_part)
        text_append(joined, TEXT_LIMIT, "%s", "\n#endif // SURFACE_DETAIL_VERTEX\n");
    return true;
}

static bool save(const char *path, const char *joined, bool is_prefixed, Error *error) {
    FILE *out = file_create(path, error);
    if (!out)
        return false;
    if (!is_prefixed)
        fputs(joined, out);
    bool ok = !is_prefixed || write_with_prefixes(out, joined, error);
    return file_finish(out, path, error) && ok;
}

int main(int argc, char **argv) {
    if (argc < 5) {
        fputs("Usage: join_glsl ROOT OUTPUT plain|prefixed SHADER...\n", stderr);
        return 2;
    }
    argv = platform_arguments(argc, argv);
    data_locate(argv[1]);
    static Files techniques;
    static char joined[TEXT_LIMIT];
    Error error;
    if (find_techniques(argv + 4, argc - 4, &techniques, &error) &&
        join(&techniques, joined, &error) &&
        save(argv[2], joined, strcmp(argv[3], "prefixed") == 0, &error))
        return 0;
    fprintf(stderr, "%s\n", error.text);
    return 1;
}
