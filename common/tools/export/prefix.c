#include "prefix.h"

#include "base/source_text.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAMES = 512 };

typedef struct {
    const char *start, *prefix;
    size_t length;
} Name;

typedef struct {
    Name all[MAX_NAMES];
    int count;
} Names;

// The prefix for a word outside all brackets, if it is being declared there.
static const char *prefix_for(const char *previous, const char *word, size_t length) {
    char next = word[length + strspn(word + length, " \n")];
    if (source_is_word(previous, "struct"))
        return "Sd";
    if (source_is_word(previous, "define") || next == '=')
        return "SD_";
    bool follows_type = previous + source_word_length(previous) + 1 == word;
    return next == '(' && follows_type ? "sd_" : NULL;
}

static bool find_names(const char *code, Names *names, Error *error) {
    const char *previous = "";
    for (const char *at = code; at && *at;) {
        size_t length = source_word_length(at);
        const char *prefix =
            length > 0 && isalpha((unsigned char)*at) ? prefix_for(previous, at, length) : NULL;
        if (prefix && names->count == MAX_NAMES)
            return error_set(error, "more than %d names", MAX_NAMES);
        if (prefix)
            names->all[names->count++] = (Name){at, prefix, length};
        if (length > 0)
            previous = at;
        if (*at == '(' || *at == '{')
            at = source_closing_bracket(at);
        else
            at += length > 0 ? length : 1;
    }
    return true;
}

static const char *prefix_of(const Names *names, const char *word, size_t length) {
    for (int i = 0; i < names->count; i++) {
        Name name = names->all[i];
        bool is_function = strcmp(name.prefix, "sd_") == 0; // a variable may share its name
        if (name.length == length && memcmp(name.start, word, length) == 0)
            return !is_function || word[length] == '(' ? name.prefix : "";
    }
    return "";
}

bool write_with_prefixes(FILE *out, const char *text, Error *error) {
    // The same text with its comments blanked, so a place in one is that place in the other.
    char *code = text_copy(text);
    if (!code)
        return error_set(error, "out of memory");
    Names names = {.count = 0};
    bool ok = source_strip_comments("surface_detail.glsl", code, error) &&
              find_names(code, &names, error);
    for (size_t at = 0; ok && text[at];) {
        size_t length = source_word_length(code + at);
        fputs(prefix_of(&names, code + at, length), out);
        length = length > 0 ? length : 1;
        fwrite(text + at, 1, length, out);
        at += length;
    }
    free(code);
    return ok;
}
