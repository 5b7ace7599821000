// What the program's own names and shader text say about its variables.
#pragma once

#include "context.h"

#include <ctype.h>

// Copies the next word in lower case, and returns the rest of the name. "uNormalMap", "NORMAL_MAP"
// and "normal2" all hold the word "normal".
static const char *sdc_next_word(const char *name, char word[SDC_NAME_SIZE]) {
    const unsigned char *letter = (const unsigned char *)name;
    while (*letter && !isalpha(*letter))
        letter++;
    int length = 0;
    while (isalpha(*letter) && length < SDC_NAME_SIZE - 1) {
        word[length++] = (char)tolower(*letter++);
        if (isupper(*letter) && (islower(letter[-1]) || islower(letter[1])))
            break;
    }
    word[length] = '\0';
    return (const char *)letter;
}

// `words` is a list with a space after each. One that ends in * matches anywhere inside a word.
static bool sdc_says(const char *name, const char *words) {
    char word[SDC_NAME_SIZE], wanted[SDC_NAME_SIZE];
    for (const char *list = words; *list; list = strchr(list, ' ') + 1) {
        bool inside = *sdc_next_word(list, wanted) == '*';
        for (const char *rest = name; *rest;) {
            rest = sdc_next_word(rest, word);
            if (inside ? strstr(word, wanted) != NULL : strcmp(word, wanted) == 0)
                return true;
        }
    }
    return false;
}

#define SDC_COLOUR_WORDS "albedo* diffuse* color* colour* col diff emiss* paint tint rgb rgba "
#define SDC_NORMAL_WORDS "normal* norm nrm nrml nor nmap "
#define SDC_HEIGHT_WORDS "height* depth* disp displace* parallax* relief* elevation hmap "
#define SDC_LIGHT_WORDS "light* shadow* lamp* sun spot "

static bool sdc_is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// Drops comments, and every space that does not stand between two names.
static void sdc_squeeze(char *text) {
    char *end = text;
    bool after_gap = false;
    for (const char *next = text; *next;) {
        if (next[0] == '/' && (next[1] == '/' || next[1] == '*')) {
            const char *closing = next[1] == '/' ? "\n" : "*/";
            const char *found = strstr(next + 2, closing);
            next = found ? found + strlen(closing) : next + strlen(next);
            after_gap = true;
        } else if (isspace((unsigned char)*next)) {
            next++;
            after_gap = true;
        } else {
            if (after_gap && end > text && sdc_is_name_letter(end[-1]) && sdc_is_name_letter(*next))
                *end++ = ' ';
            *end++ = *next++;
            after_gap = false;
        }
    }
    *end = '\0';
}

// The caller frees it. NULL if memory has run out.
static char *sdc_read_source(GLuint program) {
    GLuint shaders[16];
    GLsizei count = 0;
    glGetAttachedShaders(program, 16, &count, shaders);
    GLint size = 1;
    for (GLsizei i = 0; i < count; i++) {
        GLint length = 0;
        glGetShaderiv(shaders[i], GL_SHADER_SOURCE_LENGTH, &length);
        size += length + 1;
    }
    char *source = (char *)calloc((size_t)size, 1);
    if (!source)
        return NULL;
    GLsizei used = 0;
    for (GLsizei i = 0; i < count; i++) {
        GLsizei length = 0;
        glGetShaderSource(shaders[i], size - used, &length, source + used);
        used += length;
        source[used++] = '\n';
    }
    sdc_squeeze(source);
    return source;
}

// The next place at or after `from` where `name` stands as a whole name, or NULL.
static const char *sdc_find_name(const SdcDraw *draw, const char *from, const char *name) {
    for (const char *at = strstr(from, name); at; at = strstr(at + 1, name)) {
        bool starts = at == draw->source || !sdc_is_name_letter(at[-1]);
        if (starts && !sdc_is_name_letter(at[strlen(name)]))
            return at;
    }
    return NULL;
}

// Whether the shaders have `name`, then `sign`, then `second` unless that is NULL.
static bool sdc_source_has(const SdcDraw *draw, const char *name, char sign, const char *second) {
    const char *at = draw->source;
    while ((at = sdc_find_name(draw, at, name)) != NULL) {
        at += strlen(name);
        if (*at == sign && (!second || sdc_find_name(draw, at, second) == at + 1))
            return true;
    }
    return false;
}

// Whether some call that is given this sampler has only its .r taken, and none has more.
static bool sdc_reads_one_channel(const SdcDraw *draw, const char *sampler) {
    bool found = false;
    const char *at = draw->source;
    while ((at = sdc_find_name(draw, at, sampler)) != NULL) {
        bool is_argument = at > draw->source && at[-1] == '(';
        bool asks_size = at - draw->source > 5 && strncmp(at - 5, "Size(", 5) == 0;
        at += strlen(sampler);
        if (!is_argument || asks_size)
            continue;
        const char *end = at;
        for (int depth = 1; *end && depth > 0; end++)
            depth += (*end == '(') - (*end == ')');
        if (end[0] != '.' || (end[1] != 'r' && end[1] != 'x') || sdc_is_name_letter(end[2]))
            return false;
        found = true;
    }
    return found;
}

// Whether the shaders might turn v or green round, as in `1.0 - uv.y`, `n.g *= -1.0` or
// `vec3(1, -1, 1)`. Without their text, they might.
static bool sdc_may_flip_y(const SdcDraw *draw) {
    if (!draw->source[0] || strstr(draw->source, ",-1") || strstr(draw->source, ".y*=") ||
        strstr(draw->source, ".g*=") || strstr(draw->source, "-cross("))
        return true;
    for (const char *at = strchr(draw->source, '-'); at; at = strchr(at, '-')) {
        for (at++; sdc_is_name_letter(*at);)
            at++;
        if (at[0] == '.' && at[1] && strchr("ygtw", at[1]) && !sdc_is_name_letter(at[2]))
            return true;
    }
    return false;
}

typedef struct {
    char name[SDC_NAME_SIZE]; // an array's ends in [0]
    GLenum type;
    GLint location; // -1 in a uniform block
} SdcUniform;

static SdcUniform sdc_uniform(const SdcDraw *draw, GLint index) {
    SdcUniform uniform;
    GLint size;
    glGetActiveUniform(draw->program, (GLuint)index, SDC_NAME_SIZE, NULL, &size, &uniform.type,
                       uniform.name);
    uniform.location = glGetUniformLocation(draw->program, uniform.name);
    return uniform;
}

static bool sdc_same_subject(const char *first, const char *second) {
    static const char *const subjects[] = {SDC_COLOUR_WORDS, SDC_NORMAL_WORDS "bump* ",
                                           SDC_HEIGHT_WORDS "pom ", SDC_LIGHT_WORDS,
                                           "bone* skin* joint* "};
    for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++) {
        if (sdc_says(first, subjects[i]) && sdc_says(second, subjects[i]))
            return true;
    }
    char word[SDC_NAME_SIZE], list[SDC_NAME_SIZE + 2];
    for (const char *rest = first; *rest;) {
        rest = sdc_next_word(rest, word);
        snprintf(list, sizeof list, "%s ", word);
        bool is_telling = strlen(word) > 1 && !sdc_says(word, "map tex texture sampler material ");
        if (is_telling && sdc_says(second, list))
            return true;
    }
    return false;
}

// A right program may leave `normal_map` unset while its `has_normal_map` is false. With no name,
// asks whether anything at all is said to be missing.
static bool sdc_is_switched_off(const SdcDraw *draw, const char *name) {
    GLint count = sdc_program_integer(draw, GL_ACTIVE_UNIFORMS);
    for (GLint i = 0; i < count; i++) {
        SdcUniform uniform = sdc_uniform(draw, i);
        bool is_number = uniform.type == GL_INT || uniform.type == GL_FLOAT;
        bool is_switch = uniform.type == GL_BOOL ||
                         (is_number && sdc_says(uniform.name, "has use enable enabled on "));
        if (sdc_says(uniform.name, "flip* inver* swap* show debug* view limit* no "))
            continue; // these change how it is read, and not whether
        bool is_about_it =
            name ? sdc_same_subject(name, uniform.name) : sdc_says(uniform.name, "has ");
        if (!is_switch || uniform.location < 0 || !is_about_it)
            continue;
        GLfloat value = 1;
        glGetUniformfv(draw->program, uniform.location, &value);
        if (value == 0)
            return true;
    }
    return false;
}
