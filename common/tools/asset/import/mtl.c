#include "asset/import/mtl.h"

#include "base/text.h"

#define SPACES " \t"

// A stretch of a line.
typedef struct {
    const char *start;
    size_t length;
} Word;

// It is empty at the end of the line.
static Word next_word(const char **rest) {
    *rest += strspn(*rest, SPACES);
    Word word = {*rest, strcspn(*rest, SPACES)};
    *rest += word.length;
    return word;
}

static Path text_of(Word word) {
    Path text = {0};
    text_append(text.text, PATH_SIZE, "%.*s", (int)word.length, word.start);
    return text;
}

// In any letter case.
static bool word_is(Word word, const char *wanted) {
    return word.length == strlen(wanted) && text_ends_with(text_of(word).text, wanted);
}

// Takes as many as there are, up to `most`. A name such as "2.png" is not a number.
static void take_numbers(const char **rest, float *numbers, int most) {
    for (int i = 0; i < most; i++) {
        const char *after = *rest;
        Word word = next_word(&after);
        char *end;
        float number = strtof(word.start, &end);
        if (word.length == 0 || end != after || !isfinite(number))
            return;
        numbers[i] = number;
        *rest = after;
    }
}

static bool is_one_of(Word word, const char *const *list) {
    while (*list && !word_is(word, *list))
        list++;
    return *list;
}

// False, with nothing taken, if the word is not an option.
static bool take_option(Word option, const char **rest, MapReference *map, Report *report) {
    static const char *const without_effect[] = {"-blendu", "-blendv", "-cc", "-texres", NULL};
    static const char *const with_a_word[] = {"-imfchan", "-type", NULL};
    static const char *const with_numbers[] = {"-mm", "-t", "-boost", NULL};
    float numbers[3] = {0, 0, 0}, scale[3] = {1, 1, 1};
    if (word_is(option, "-bm")) {
        take_numbers(rest, &map->scale, 1);
    } else if (word_is(option, "-o")) {
        take_numbers(rest, numbers, 3);
        map->transform.offset = (vec2s){{numbers[0], numbers[1]}};
    } else if (word_is(option, "-s")) {
        take_numbers(rest, scale, 3);
        map->transform.along_u.x = scale[0];
        map->transform.along_v.y = scale[1];
    } else if (word_is(option, "-clamp")) {
        Wrap wrap = word_is(next_word(rest), "on") ? WRAP_CLAMP : WRAP_REPEAT;
        map->sampling.wrap_u = map->sampling.wrap_v = wrap;
    } else if (is_one_of(option, without_effect)) {
        next_word(rest);
    } else if (is_one_of(option, with_a_word) || is_one_of(option, with_numbers)) {
        if (is_one_of(option, with_a_word))
            next_word(rest);
        else
            take_numbers(rest, numbers, 3);
        report_add_once(report, "ignored: the map option %s\n", text_of(option).text);
    } else {
        return false;
    }
    return true;
}

// Options may come before or after the name, which may have spaces in it.
static MapReference read_map(const char *rest, Report *report) {
    MapReference map = NO_MAP;
    Word name = {rest, 0};
    for (Word word = next_word(&rest); word.length; word = next_word(&rest)) {
        if (take_option(word, &rest, &map, report))
            continue;
        if (word.start[0] == '#' && word.length == 1) // a comment
            break;
        if (name.length == 0)
            name.start = word.start;
        name.length = (size_t)(rest - name.start);
    }
    map.name = text_of(name);
    return map;
}

static void read_statement(Word keyword, const char *rest, ModelMaterial *material, Path *mask,
                           Report *report) {
    static const char *const normals[] = {"norm", "map_Kn", "map_norm", "map_normal", NULL};
    if (word_is(keyword, "map_Kd"))
        material->maps[ROLE_ALBEDO] = read_map(rest, report);
    else if (is_one_of(keyword, normals))
        material->maps[ROLE_NORMAL] = read_map(rest, report);
    else if (word_is(keyword, "disp") || word_is(keyword, "map_disp"))
        material->maps[ROLE_HEIGHT] = read_map(rest, report);
    else if (word_is(keyword, "bump") || word_is(keyword, "map_bump"))
        material->bump = read_map(rest, report);
    else if (word_is(keyword, "map_d"))
        *mask = read_map(rest, report).name;
    else if (word_is((Word){keyword.start, strlen("map_")}, "map_"))
        report_add_once(report, "ignored: maps of the kind %s\n", text_of(keyword).text);
}

void mtl_read_maps(const char *text, const char *material_name, ModelMaterial *material,
                   Report *report) {
    bool is_wanted = false;
    Path mask = {0}, wanted = path_from(material_name);
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        Path line = text_of((Word){text, length});
        text += length + (text[length] != '\0');
        const char *rest = text_trim(line.text);
        Word keyword = next_word(&rest);
        if (word_is(keyword, "newmtl"))
            is_wanted = strcmp(rest + strspn(rest, SPACES), text_trim(wanted.text)) == 0;
        else if (is_wanted)
            read_statement(keyword, rest, material, &mask, report);
    }
    if (!mask.text[0])
        return;
    if (strcmp(mask.text, material->maps[ROLE_ALBEDO].name.text) == 0) {
        material->alpha_cutoff = 0.5f;
        report_add_once(report, "applied: alpha masks\n");
    } else {
        report_add_once(report, "ignored: alpha masks that are not in the colour map (map_d)\n");
    }
}
