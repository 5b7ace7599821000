#include "app/run/option_files.h"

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
static bool is_named_twice(const Options *options, const char *output) {
    for (int i = 1; i < options->argc; i++) {
        bool is_output = strcmp(options->argv[i - 1], "--screenshot") == 0;
        if (options->argv[i] != output && !is_output && path_same_file(options->argv[i], output))
            return true;
    }
    return false;
}

static bool add_output(const Options *options, const char *path, Error *error) {
    if (is_course_map(path) || is_named_twice(options, path))
        return error_set(error, "%s: saving would overwrite this input file", path);
    return true;
}

static void ignore(const char **file, const char *flag, const char *reason) {
    if (*file)
        fprintf(stderr, "%s %s is ignored: %s.\n", flag, *file, reason);
    *file = NULL;
}

static void drop_unused_maps(const Chapter *chapter, Options *options) {
    int used = chapter->maps ? chapter->maps : ALL_MAPS;
    if (!(used & MAP_ALBEDO))
        ignore(&options->albedo, "--albedo", "this chapter uses no colour map");
    if (!(used & MAP_NORMALS))
        ignore(&options->normal, "--normal", "this chapter reads no normal map");
    bool derives_normals = (used & MAP_NORMALS) && !options->normal;
    if (!(used & MAP_HEIGHTS) && !derives_normals)
        ignore(&options->height_map, "--height", "this chapter uses no height map");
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
    if (shot && !add_output(options, shot, error))
        return false;
    drop_unused_maps(line->chapter, options);
    return true;
}

bool option_files_check_jobs(const Chapter *chapter, const Options *options, Error *error) {
    for (const Flag *flag = chapter->flags; flag && flag->name; flag++)
        if (flag->is_output && *flag->value && !add_output(options, *flag->value, error))
            return false;
    return true;
}
