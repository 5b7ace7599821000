#include "teach/edits.h"

#include "base/source_text.h"
#include "base/text.h"
#include "teach/answer.h"

#include <string.h>

const char *edits_read_line(Edits *edits, const char *line) {
    if (line[0] != (edits->awaits_after ? '+' : '-'))
        return edits->awaits_after ? "expected `+ new text`" : "expected `- old text`";
    if (strlen(line) >= LINE_SIZE)
        return "the line is longer than 255 bytes";
    const char *text = line + 1 + strspn(line + 1, " \t");
    if (edits->awaits_after) {
        snprintf(edits->items[edits->count - 1].after, LINE_SIZE, "%s", text);
    } else if (!*text) {
        return "the text to replace is empty";
    } else if (edits->count == MAX_EDITS) {
        return "more than 4 edits";
    } else {
        snprintf(edits->items[edits->count++].before, LINE_SIZE, "%s", text);
    }
    edits->awaits_after = !edits->awaits_after;
    return NULL;
}

// The first place at or after `from` that holds `wanted`, or NULL.
static const char *find(const ShaderText *stage, const char *from, const char *wanted,
                        const char *spared_answer) {
    for (const char *at = from; *wanted && (at = strstr(at, wanted)); at++)
        if (!spared_answer || !answer_owns(spared_answer, stage, text_line_number(stage->text, at)))
            return at;
    return NULL;
}

static bool fits(Edit edit, const ShaderText *stages, int stage_count, const char *spared_answer) {
    const char *before = source_code_of_line(edit.before);
    bool is_found = false;
    for (const ShaderText *stage = stages; stage < stages + stage_count; stage++) {
        const char *match = find(stage, stage->text, before, spared_answer);
        if (match && find(stage, match + 1, before, spared_answer))
            return false;
        is_found |= match != NULL;
    }
    return is_found;
}

static bool apply(Edit edit, ShaderText *stage, const char *spared_answer) {
    const char *before = source_code_of_line(edit.before);
    const char *match = find(stage, stage->text, before, spared_answer);
    return !match ||
           shader_text_replace(stage, match, strlen(before), source_code_of_line(edit.after));
}

bool edits_apply(const Edits *edits, ShaderText *stages, int stage_count,
                 const char *spared_answer) {
    for (int i = 0; i < edits->count; i++)
        if (!fits(edits->items[i], stages, stage_count, spared_answer))
            return false;
    for (int i = 0; i < edits->count; i++)
        for (int stage = 0; stage < stage_count; stage++)
            if (!apply(edits->items[i], &stages[stage], spared_answer))
                return false;
    return true;
}
