#include "teach/run/option_files.h"

#include "app/run_state.h"
#include "base/image_save.h"
#include "base/path.h"
#include "base/text.h"

#include <string.h>

// The course's own maps are some chapter's input, even if this run reads none of them.
static bool is_course_map(const char *path) {
    Path material = path_folder(platform_real_path(path).text);
    return path_exists(path) &&
           path_same_file(path_folder(material.text).text, data_path("assets").text);
}

// True if the value of some other flag is this file too, whether or not that one gets read.
static bool is_named_twice(const CommandLine *line, const char *output) {
    for (int i = 1; i < line->argc; i++) {
        bool is_output = strcmp(line->argv[i - 1], "--screenshot") == 0;
        if (line->argv[i] != output && !is_output && path_same_file(line->argv[i], output))
            return true;
    }
    return false;
}

static bool check_not_input(const CommandLine *line, const char *output, Error *error) {
    if (is_course_map(output) || is_named_twice(line, output))
        return error_set(error, "%s: saving would overwrite this input file", output);
    return true;
}

static bool is_beside(const char *output, const char *map) {
    return map &&
           path_same_file(path_folder(platform_real_path(output).text).text, path_folder(map).text);
}

// `input` is a material's folder or a model's file. Either may keep its maps in folders below.
static bool is_within(const char *output, const char *input) {
    Path folder = platform_real_path(platform_is_folder(input) ? input : path_folder(input).text);
    return folder.text[0] &&
           text_starts_with(platform_real_path(output).text, path_join(folder.text, "").text);
}

static bool is_among_inputs(const CommandLine *line, const char *output) {
    for (const Flag *flag = line->chapter->flags; flag && flag->name; flag++)
        if (flag->value && *flag->value && !flag->is_output && path_exists(*flag->value) &&
            is_within(output, *flag->value))
            return true;
    return is_beside(output, app_run_state.albedo) || is_beside(output, app_run_state.normal) ||
           is_beside(output, app_run_state.height_map);
}

// A material has more maps than any chapter reads. So among the user's files, a picture may only
// replace one that the course itself saved in the same way.
static bool check_not_material(const CommandLine *line, const char *output, SavedKind kind,
                               Error *error) {
    if (text_ends_with(output, ".png") && image_is_foreign(output, kind) &&
        is_among_inputs(line, output))
        return error_set(error,
                         "%s: saving would overwrite this file, which is among your maps. Choose "
                         "another name, or delete it first",
                         output);
    return true;
}

static void ignore(const char **file, const char *flag, const char *reason) {
    if (*file)
        fprintf(stderr, "%s %s is ignored: %s.\n", flag, *file, reason);
    *file = NULL;
}

static void drop_unused_maps(const Chapter *chapter) {
    int used = chapter->maps ? chapter->maps : ALL_MAPS;
    if (!(used & MAP_ALBEDO))
        ignore(&app_run_state.albedo, "--albedo", "this chapter uses no colour map");
    if (!(used & MAP_NORMALS))
        ignore(&app_run_state.normal, "--normal", "this chapter reads no normal map");
    bool derives_normals = (used & MAP_NORMALS) && !app_run_state.normal;
    if (!(used & MAP_HEIGHTS) && !derives_normals)
        ignore(&app_run_state.height_map, "--height", "this chapter uses no height map");
}

static bool check_tasks(const CommandLine *line, const Options *options, Error *error) {
    const char *name = path_name(line->chapter->folder);
    bool exercise = options->exercise || options->check;
    bool challenge = options->challenge || options->check_challenge;
    if (exercise && !line->has_exercise)
        return error_set(error, "%s has no exercise", name);
    if (challenge && !line->has_challenge)
        return error_set(error, "%s has no challenge", name);
    if (exercise && challenge)
        return error_set(error, "give either the exercise or the challenge, not both");
    return true;
}

bool option_files_check(const CommandLine *line, Options *options, Error *error) {
    if (!check_tasks(line, options, error))
        return false;
    const char *shot = options->screenshot;
    if (shot && !text_ends_with(shot, ".png") && (options->check || !text_ends_with(shot, ".pfm")))
        return error_set(error, "%s: a screenshot's name must end in .png%s", shot,
                         options->check ? "" : " or .pfm");
    if (options->check) {
        char *picture = options->check_picture.text;
        snprintf(picture, PATH_SIZE, shot ? "%s" : "%s-check.png",
                 shot ? shot : path_name(line->chapter->folder));
        shot = picture;
    }
    return !shot || check_not_input(line, shot, error);
}

bool option_files_protect(const CommandLine *line, const Options *options, Error *error) {
    const char *shot = options->screenshot;
    if (shot && !check_not_material(line, shot, SAVED_SCREENSHOT, error))
        return false;
    for (const Flag *flag = line->chapter->flags; flag && flag->name; flag++) {
        const char *output = flag->is_output ? *flag->value : NULL;
        if (output && (!check_not_input(line, output, error) ||
                       !check_not_material(line, output, SAVED_MAP, error)))
            return false;
    }
    drop_unused_maps(line->chapter);
    return true;
}
