// What a variable's name says about it, for the few questions that no experiment answers.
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
