#include "teach/run/options.h"

#include "app/queries.h"
#include "app/run_state.h"
#include "base/image.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FLAGS = 32, MAX_BENCH_FRAMES = 1000000 };

static void print_help(const CommandLine *line, const Flag *flags) {
    printf("Usage: %s [flags]\n%s\n\nFlags:\n", path_name(line->chapter->folder),
           line->chapter->title);
    for (const Flag *flag = flags; flag->name; flag++)
        printf("  %-17s %-11s %s\n", flag->name, flag->argument ? flag->argument : "", flag->help);
    puts("\nControls, with their keys and defaults:");
    controls_restore(line->controls, &line->controls->defaults);
    for (const Control *control = line->controls->items; control->name; control++) {
        char range[1024];
        control_describe_range(control, range, sizeof range);
        printf("  %-14s %-3s %-9s %s (%s)\n", control->name, control->keys ? control->keys : "",
               control_text(control).text, control->help ? control->help : "", range);
    }
    puts("\nDrag to orbit, wheel to zoom, WASD to move, right drag to move the light.\n"
         "Space pauses, R resets, F12 saves a screenshot and Esc closes.");
}

// Reads digits that make a number from 1 to `max` and are followed by `stop`. Else returns 0.
static int whole_number(const char *text, char stop, int max) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    return *end == stop && value >= 1 && value <= max ? (int)value : 0;
}

static bool parse_size(const char *size, Options *options, Error *error) {
    const char *cross = size + strcspn(size, "xX");
    options->width = whole_number(size, *cross, MAX_IMAGE_SIDE);
    options->height = *cross ? whole_number(cross + 1, '\0', MAX_IMAGE_SIDE) : 0;
    return (options->width && options->height) ||
           error_set(error, "--size must be WIDTHxHEIGHT, each from 1 to %d, not '%s'",
                     MAX_IMAGE_SIDE, size);
}

static bool parse_time(const char *time, Options *options, Error *error) {
    char *end = NULL;
    options->time = strtof(time, &end);
    return (end != time && !*end && fabsf(options->time) <= 1e6f) ||
           error_set(error, "--time must be a number of seconds, at most a million, not '%s'",
                     time);
}

static bool parse_bench(const char *bench, Options *options, Error *error) {
    options->bench_frames = whole_number(bench, '\0', MAX_BENCH_FRAMES);
    return options->bench_frames ||
           error_set(error, "--bench must be a whole number from 1 to %d, not '%s'",
                     MAX_BENCH_FRAMES, bench);
}

static const Flag *find_flag(const Flag *flags, const char *name, Error *error) {
    error_set(error, "unknown flag '%s'; the flags are", name);
    for (const Flag *flag = flags; flag->name; flag++) {
        if (strcmp(flag->name, name) == 0) {
            *error = (Error){0};
            return flag;
        }
        text_append(error->text, sizeof error->text, " %s", flag->name);
    }
    return NULL;
}

static bool answer(const CommandLine *line, const Flag *flags, const char *question) {
    if (strcmp(question, "--help") == 0)
        print_help(line, flags);
    else if (strcmp(question, "--version") == 0)
        puts("Surface Detail " SURFACE_DETAIL_VERSION);
    else if (strcmp(question, "--controls") == 0)
        controls_write_json(line->controls, &line->controls->defaults, stdout);
    else
        return false;
    return true;
}

static void add_chapter_flags(Flag flags[MAX_FLAGS + 1], const Flag *own) {
    Flag *end = flags;
    while (end->name)
        end++;
    for (; own && own->name && end < flags + MAX_FLAGS; own++)
        *end++ = *own;
}

static bool take_value(const Flag *flag, const char *value, Error *error) {
    if (!value)
        return error_set(error, "%s needs a value: %s", flag->name, flag->argument);
    if (strlen(value) >= PATH_SIZE)
        return error_set(error, "%s %.60s...: longer than the limit of %d bytes for a path",
                         flag->name, value, PATH_SIZE - 1);
    *flag->value = value;
    return true;
}

// A chapter loads its maps and its own files once, as it starts.
static bool is_read_at_start(const Flag *flag, const CommandLine *line) {
    for (const Flag *own = line->chapter->flags; own && own->name; own++)
        if (own->name == flag->name)
            return true;
    return flag->value == &app_run_state.albedo || flag->value == &app_run_state.normal ||
           flag->value == &app_run_state.height_map;
}

static bool set_control(const Controls *controls, const char *assignment, Error *error) {
    for (const Control *control = controls->items; control->name; control++)
        if (text_starts_with(assignment, control->name) &&
            assignment[strlen(control->name)] == '=' && !app_was_set(control->name))
            app_run_state.set_controls[app_run_state.set_count++] = control->name;
    return controls_assign(controls, assignment, error);
}

static void begin_part(Options *options) {
    options->screenshot = options->check = options->check_challenge = NULL;
    options->bench_frames = options->job_count = 0;
    options->has_more = false;
}

bool options_read(const CommandLine *line, Options *options, Error *error) {
    bool is_first_part = !options->has_more;
    const char *assignment = NULL, *time = NULL, *bench = NULL;
    const char *size = is_first_part ? "1280x720" : NULL;
    Flag flags[MAX_FLAGS + 1] = {
        {.name = "--set",
         .argument = "NAME=VALUE",
         .help = "set a control; may be repeated",
         .value = &assignment},
        {.name = "--size",
         .argument = "WxH",
         .help = "size of the picture (1280x720)",
         .value = &size},
        {.name = "--time",
         .argument = "SECONDS",
         .help = "moment of the animation (0)",
         .value = &time},
        {.name = "--screenshot",
         .argument = "FILE",
         .help = "save one frame as .png, or its raw floats as .pfm, and exit",
         .value = &options->screenshot},
        {.name = "--bench",
         .argument = "FRAMES",
         .help = "time frames without a window and print the median",
         .value = &bench},
        {.name = "--albedo",
         .argument = "FILE",
         .help = "your own colour map",
         .value = &app_run_state.albedo},
        {.name = "--normal",
         .argument = "FILE",
         .help = "your own normal map, green up",
         .value = &app_run_state.normal},
        {.name = "--height",
         .argument = "FILE",
         .help = "your own height map, white is high",
         .value = &app_run_state.height_map},
        {.name = "--exercise",
         .argument = "FILE",
         .help = "run with FILE in place of the technique file",
         .value = &options->exercise},
        {.name = "--check",
         .argument = "FILE",
         .help = "grade FILE and save a picture of the difference",
         .value = &options->check},
        {.name = "--challenge",
         .argument = "FILE",
         .help = "run with FILE as the answer to the challenge",
         .value = &options->challenge},
        {.name = "--check-challenge",
         .argument = "FILE",
         .help = "grade FILE as that answer",
         .value = &options->check_challenge},
        {.name = "--then", .help = "with no window, go on to do what the next flags say"},
        {.name = "--controls", .help = "print the controls as JSON"},
        {.name = "--help", .help = "print this"},
        {.name = "--version", .help = "print the version"},
    };
    add_chapter_flags(flags, line->chapter->flags);
    begin_part(options);

    int next = is_first_part ? 1 : options->argc;
    while (next < line->argc && !options->answered && !options->has_more) {
        const Flag *flag = find_flag(flags, line->argv[next++], error);
        if (!flag)
            return false;
        if (!is_first_part && is_read_at_start(flag, line))
            return error_set(error, "%s must come before the first --then", flag->name);
        if (flag->value && !take_value(flag, next < line->argc ? line->argv[next++] : NULL, error))
            return false;
        if (flag->job && options->job_count < MAX_JOBS)
            options->jobs[options->job_count++] = flag->job;
        if (flag->value == &assignment && !set_control(line->controls, assignment, error))
            return false;
        options->answered = answer(line, flags, flag->name);
        options->has_more = strcmp(flag->name, "--then") == 0;
    }
    options->argc = next;
    return (!size || parse_size(size, options, error)) &&
           (!time || parse_time(time, options, error)) &&
           (!bench || parse_bench(bench, options, error));
}

const char *options_grade(const Options *options) {
    return options->check_challenge ? options->check_challenge : options->check;
}
