#include "base/source_text.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

// What web pages and word processors put in place of plain characters.
static const struct {
    const char *bytes, *name, *replacement;
} look_alikes[] = {
    {"\xC2\xA0", "a no-break space", "a plain space"},
    {"\xA0", "a no-break space", "a plain space"}, // as Windows-1252 saves it
    {"\xE2\x80\x89", "a thin space", "a plain space"},
    {"\xE2\x80\xAF", "a narrow no-break space", "a plain space"},
    {"\xE2\x80\x8B", "an invisible zero-width space", "the line again"},
    {"\xEF\xBB\xBF", "an invisible byte-order mark", "the line again"},
    {"\xE2\x88\x92", "a Unicode minus sign", "-"},
    {"\xE2\x80\x93", "an en dash", "-"},
    {"\xE2\x80\x94", "an em dash", "-"},
    {"\xC3\x97", "a Unicode multiplication sign", "*"},
    {"\xC2\xB7", "a middle dot", "* or dot()"},
    {"\xE2\x80\x9C", "a curly quote", "\""},
    {"\xE2\x80\x9D", "a curly quote", "\""},
};

static bool reject_character(const char *path, const char *text, const char *at, Error *error) {
    const char *name = "a character outside ASCII", *replacement = "a plain one";
    for (size_t i = 0; i < sizeof look_alikes / sizeof *look_alikes; i++) {
        if (text_starts_with(at, look_alikes[i].bytes)) {
            name = look_alikes[i].name;
            replacement = look_alikes[i].replacement;
        }
    }
    const char *line_start = at;
    while (line_start > text && line_start[-1] != '\n')
        line_start--;
    return error_set(
        error, "%s:%d: column %d has %s, perhaps pasted from a web page. Type %s in its place",
        path, text_line_number(text, at), (int)(at - line_start) + 1, name, replacement);
}

static char *blank_until(char *at, const char *end) {
    for (; at < end; at++)
        if (*at != '\n')
            *at = ' ';
    return at;
}

// Past the closing quote, or at the end of the line if there is none.
static char *skip_string(char *at) {
    for (at++; *at && *at != '\n'; at++) {
        if (*at == '"')
            return at + 1;
        if (at[0] == '\\' && at[1] == '"')
            at++;
    }
    return at;
}

bool source_strip_comments(const char *path, char *text, Error *error) {
    char *at = text;
    while (*at) {
        if (at[0] == '/' && at[1] == '/') {
            at = blank_until(at, at + strcspn(at, "\n"));
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            if (!end)
                return error_set(error, "%s:%d: this comment is never closed", path,
                                 text_line_number(text, at));
            at = blank_until(at, end + 2);
        } else if (*at == '"') {
            at = skip_string(at); // a file's name may have any letters
        } else if ((unsigned char)*at > 127) {
            return reject_character(path, text, at, error);
        } else {
            at++;
        }
    }
    return true;
}

char *source_code_of_line(char *line) {
    source_strip_comments("", line, &(Error){0}); // what it refuses, the compiler will too
    return text_trim(line);
}

static bool is_word_character(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

size_t source_word_length(const char *text) {
    size_t length = 0;
    while (is_word_character(text[length]))
        length++;
    return length;
}

bool source_is_word(const char *text, const char *word) {
    return text_starts_with(text, word) && !is_word_character(text[strlen(word)]);
}

const char *source_find_word(const char *text, const char *from, const char *word) {
    size_t length = strlen(word);
    for (const char *at = from; length > 0 && (at = strstr(at, word)); at++) {
        bool starts_here = at == text || !is_word_character(at[-1]);
        if (starts_here && !is_word_character(at[length]))
            return at;
    }
    return NULL;
}

const char *source_closing_bracket(const char *opening) {
    char closing = *opening == '(' ? ')' : '}';
    int depth = 0;
    for (const char *at = opening; *at; at++) {
        if (*at == *opening)
            depth++;
        if (*at == closing && --depth == 0)
            return at;
    }
    return NULL;
}

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\n");
}

// The { after `name {` or `name(...) {`, or NULL.
static const char *body_after(const char *name) {
    const char *at = skip_space(name + source_word_length(name));
    if (*at == '(') {
        const char *closing = source_closing_bracket(at);
        if (!closing)
            return NULL;
        at = skip_space(closing + 1);
    }
    return *at == '{' ? at : NULL;
}

const char *source_find_definition(const char *text, const char *name) {
    for (const char *at = text; (at = source_find_word(text, at, name)); at++)
        if (body_after(at))
            return at;
    return NULL;
}

const char *source_end_of_main(const char *text) {
    const char *name = source_find_definition(text, "main");
    const char *body = name ? body_after(name) : NULL;
    return body ? source_closing_bracket(body) : NULL;
}
