#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_append(char *buffer, size_t size, const char *format, ...) {
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

char *text_copy(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

char *text_after_keyword(char *line, const char *keyword) {
    if (!text_starts_with(line, keyword))
        return NULL;
    char *rest = line + strlen(keyword);
    size_t blanks = strspn(rest, " \t");
    return blanks > 0 || !*rest ? rest + blanks : NULL;
}

bool text_ends_with(const char *text, const char *ending) {
    if (strlen(text) < strlen(ending))
        return false;
    for (text += strlen(text) - strlen(ending); *text; text++, ending++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*ending))
            return false;
    return true;
}

char *text_trim(char *text) {
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *text_next_line(char **rest) {
    char *line = *rest;
    if (!*line)
        return NULL;
    *rest += strcspn(line, "\n");
    if (**rest)
        *(*rest)++ = '\0';
    return line;
}

int text_line_number(const char *text, const char *position) {
    int line = 1;
    for (; text < position; text++)
        line += *text == '\n';
    return line;
}

// FNV-1a.
uint64_t text_hash(const char *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325u;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001B3u;
    return hash;
}

// How many bytes the character at `text` has in UTF-8, or 0 if it is not one.
static int character_length(const unsigned char *text) {
    int length = *text < 0x80 ? 1 : *text < 0xC2 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    uint32_t code = *text & 0xFF >> (length + 1);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    if (length == 3 && (code < 0x800 || (code >= 0xD800 && code < 0xE000)))
        return 0;
    return length == 4 && (*text > 0xF4 || code < 0x10000 || code > 0x10FFFF) ? 0 : length;
}

void text_make_utf8(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at; at += character_length(at))
        if (character_length(at) == 0)
            *at = '?';
}
