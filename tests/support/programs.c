#include "support/programs.h"

#include "base/source_text.h"
#include "teach/grader/task.h"

#include <ctype.h>
#include <string.h>
#include <sys/wait.h>

enum { MOST_CHAPTERS = 100, WORD_SIZE = 64 };

// A chapter's number is its place here.
static void note_chapter(const char *name, void *folders) {
    if (isdigit((unsigned char)name[0]) && path_exists(chapter_file(name, "main.c").text))
        ((Path *)folders)[strtol(name, NULL, 10) % MOST_CHAPTERS] = path_from(name);
}

const char *const *all_chapters(void) {
    static Path folders[MOST_CHAPTERS];
    static const char *names[MOST_CHAPTERS + 1];
    platform_list_folder(source_path("chapters").text, note_chapter, folders);
    int count = 0;
    for (int i = 0; i < MOST_CHAPTERS; i++)
        if (folders[i].text[0])
            names[count++] = folders[i].text;
    require(count >= 10, "only %d chapters were found", count);
    return names;
}

#define SEPARATORS " ,"

// Copies the next word of a list, and moves `list` past it. False if there is none.
static bool take_word(const char **list, char word[WORD_SIZE]) {
    *list += strspn(*list, SEPARATORS);
    int length = (int)strcspn(*list, SEPARATORS);
    snprintf(word, WORD_SIZE, "%.*s", length, *list);
    *list += length;
    return length > 0;
}

bool names_chapter(const char *list, const char *chapter) {
    for (char word[WORD_SIZE]; take_word(&list, word);) {
        char *end = NULL;
        long number = strtol(word, &end, 10);
        if (strcmp(word, chapter) == 0 || (!*end && number == strtol(chapter, NULL, 10)))
            return true;
    }
    return false;
}

const char *unknown_chapter(const char *list) {
    static char word[WORD_SIZE];
    while (take_word(&list, word)) {
        const char *const *chapter = all_chapters();
        while (*chapter && !names_chapter(word, *chapter))
            chapter++;
        if (!*chapter)
            return word;
    }
    return NULL;
}

const char *const *chosen_chapters(void) {
    static const char *names[MOST_CHAPTERS + 1];
    const char *chosen = getenv("COURSE_CHAPTERS");
    if (!chosen || !chosen[strspn(chosen, SEPARATORS)])
        return all_chapters();
    const char *unknown = unknown_chapter(chosen);
    require(!unknown, "COURSE_CHAPTERS: there is no chapter '%s'", unknown);
    int count = 0;
    for (const char *const *chapter = all_chapters(); *chapter; chapter++)
        if (names_chapter(chosen, *chapter))
            names[count++] = *chapter;
    return names;
}

Path challenge_answer(const char *chapter, const char *ending) {
    char name[128];
    snprintf(name, sizeof name, "tests/answers/challenges/%s%s", chapter, ending);
    return source_path(name);
}

Path chapter_file(const char *chapter, const char *name) {
    return path_join(path_join(source_path("chapters").text, chapter).text, name);
}

Path chapter_technique(const char *chapter) {
    static Task task;
    memset(&task, 0, sizeof task);
    must(task_load, chapter_file(chapter, "exercise.txt").text, &task);
    if (!task.exists)
        return (Path){0};
    return strchr(task.replaces, '/') ? source_path(task.replaces)
                                      : chapter_file(chapter, task.replaces);
}

const Experiments *chapter_experiments(const char *chapter) {
    static Experiments experiments;
    data_locate(SOURCE_FOLDER);
    must(experiments_load, chapter_file(chapter, "experiments.txt").text, &experiments, NULL);
    return &experiments;
}

static const char *run_list(int status, const char *more, const char *format, va_list arguments) {
    static char output[1 << 16];
    static char start[1 << 15], command[1 << 16];
    vsnprintf(start, sizeof start, format, arguments);
    snprintf(command, sizeof command, "(%s %s) 2>&1", start, more);
    FILE *pipe = popen(command, "r");
    require(pipe, "cannot run %s", command);
    output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
    int result = pclose(pipe);
    require(WIFEXITED(result) && WEXITSTATUS(result) == status, "%s\nexited with %d, not %d:\n%s",
            command, WEXITSTATUS(result), status, output);
    return output;
}

const char *run(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *output = run_list(status, "", format, arguments);
    va_end(arguments);
    return output;
}

Image shoot(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    run_list(0, "--screenshot shot.png", format, arguments);
    va_end(arguments);
    return load_image("shot.png");
}

void shoot_floats(Shot shot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    run_list(0, "--size 240x150 --screenshot shot.pfm", format, arguments);
    va_end(arguments);
    FILE *file = fopen("shot.pfm", "rb");
    require(file, "no shot.pfm");
    char header[3][32];
    for (int i = 0; i < 3; i++)
        require(fgets(header[i], sizeof header[i], file), "shot.pfm has no header");
    assert_string_equal(header[0], "PF\n");
    assert_string_equal(header[1], "240 150\n");
    assert_int_equal(fread(shot, sizeof *shot, SHOT_PIXELS, file), SHOT_PIXELS);
    fclose(file);
}

double changed_share(Image first, Image second, int levels) {
    require(first.width == second.width && first.height == second.height, "the sizes differ");
    int changed = 0, pixels = first.width * first.height;
    for (int i = 0; i < 4 * pixels; i += 4) {
        bool differs = false;
        for (int c = i; c < i + 3; c++)
            differs |= abs(first.rgba[c] - second.rgba[c]) > levels;
        changed += differs;
    }
    return (double)changed / pixels;
}

double commands_differ(const char *first, const char *second, int levels) {
    Image images[2] = {shoot("%s --size 320x200", first), shoot("%s --size 320x200", second)};
    double share = changed_share(images[0], images[1], levels);
    free(images[0].rgba);
    free(images[1].rgba);
    return share;
}

bool copy_with_mistake(const char *from, const char *to, const Experiment *mistake) {
    char *text = read_text(from);
    must(source_strip_comments, from, text);
    write_text(to, text);
    free(text);
    for (int i = 0; i < mistake->edits.count; i++)
        if (mistake->in_c ||
            !copy_edited(to, to, mistake->edits.items[i].before, mistake->edits.items[i].after))
            return false;
    return true;
}

static double hills(double u, double v) {
    return 0.5 + 0.5 * sin(4 * GLM_PI * u) * sin(6 * GLM_PI * v);
}

const char *small_maps(void) {
    HeightMap map = heights_from(64, 64, hills);
    save_heights("hills.png", &map);
    free(map.texels);
    return "--height hills.png";
}

const char *quick_version(const char *chapter) {
    static char command[256];
    bool is_renderer = strcmp(chapter, "15_renderer") == 0;
    snprintf(command, sizeof command, "%s %s %s", chapter, small_maps(),
             is_renderer ? "--set shadow_side=256 --set bays=1" : "");
    return command;
}
