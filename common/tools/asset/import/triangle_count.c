#include "asset/import/triangle_count.h"

#include <ctype.h>
#include <stdbool.h>

uint64_t count_obj_triangles(FILE *file, uint64_t enough) {
    // A face's line is the word "f" and a word for each corner. Each past the second adds a
    // triangle.
    enum { WORDS_BEFORE_A_TRIANGLE = 3 };
    uint64_t triangles = 0, words = 0;
    bool is_face = false;
    int before = '\n';
    for (int c; triangles <= enough && (c = getc(file)) != EOF; before = c) {
        if (c == '\n' || c == '\r')
            words = 0;
        if (isspace(c))
            continue;
        bool starts_word = isspace(before);
        words += starts_word;
        if (words == 1)
            is_face = starts_word && c == 'f';
        if (c == '#')
            is_face = false;
        triangles += is_face && starts_word && words > WORDS_BEFORE_A_TRIANGLE;
    }
    return triangles;
}

// In a binary file the length follows an 'i' as four bytes. In a text file it reads ": *12".
static uint64_t read_array_length(FILE *file) {
    int mark = getc(file);
    uint64_t length = 0;
    unsigned char bytes[4];
    if (mark == 'i' && fread(bytes, 1, 4, file) == 4)
        for (int i = 3; i >= 0; i--)
            length = length << 8 | bytes[i];
    if (mark == ':' && getc(file) == ' ' && getc(file) == '*')
        for (int c = getc(file); length < UINT32_MAX && isdigit(c); c = getc(file))
            length = 10 * length + (uint64_t)(c - '0');
    return length;
}

uint64_t count_fbx_triangles(FILE *file, uint64_t enough) {
    static const char name[] = "PolygonVertexIndex"; // its P comes only once, so matching is simple
    uint64_t triangles = 0;
    size_t matched = 0;
    for (int c; triangles <= enough && (c = getc(file)) != EOF;) {
        if (c == name[matched])
            matched++;
        else
            matched = c == name[0];
        if (matched == sizeof name - 1) {
            triangles += read_array_length(file) / 3;
            matched = 0;
        }
    }
    return triangles;
}
