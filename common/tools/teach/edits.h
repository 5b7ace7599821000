// Internal. The `-` and `+` lines of experiments.txt and challenge.txt: how they are read, and how
// they change a shader's text.
#pragma once

#include "base/shader_text.h"

enum { MAX_EDITS = 4, LINE_SIZE = 256 };

typedef struct {
    char before[LINE_SIZE], after[LINE_SIZE];
} Edit;

// Starts zeroed.
typedef struct {
    Edit items[MAX_EDITS];
    int count;
    bool awaits_after; // the last line was a `-`, so the next must be its `+`
} Edits;

// Takes the next line, which is trimmed. Returns what is wrong with it, or NULL.
const char *edits_read_line(Edits *edits, const char *line);

// Makes all of the edits, or none. Each old text must be in one of the stages, and twice in none.
// Unless `spared_answer` is NULL, that learner's file and its own includes are not searched.
bool edits_apply(const Edits *edits, ShaderText *stages, int stage_count,
                 const char *spared_answer);
