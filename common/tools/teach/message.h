// Internal. News for the user that is no error: a verdict, or "Saved".
#pragma once

#include "base/text.h"

typedef struct {
    char text[2048];
} Message;

// Appends to a Message, or to anything else with an array named `text`.
#define say(message, ...) text_append((message)->text, sizeof(message)->text, __VA_ARGS__)
