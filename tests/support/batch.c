#include "support/batch.h"

#include "base/text.h"

#include <string.h>

static int add(Batch *batch, const char *format, va_list arguments) {
    char flags[4096];
    vsnprintf(flags, sizeof flags, format, arguments);
    text_append(batch->flags, sizeof batch->flags, "%s %s", batch->count ? " --then" : "", flags);
    require(batch->count < MAX_BATCH && strlen(batch->flags) + 64 < sizeof batch->flags,
            "too many jobs");
    return batch->count++;
}

int batch_add(Batch *batch, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int job = add(batch, format, arguments);
    va_end(arguments);
    return job;
}

int batch_add_shot(Batch *batch, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int job = add(batch, format, arguments);
    va_end(arguments);
    text_append(batch->flags, sizeof batch->flags, " --screenshot job_%d.png", job);
    return job;
}

void batch_grade(Batch *batch, int status, const char *program) {
    static char output[1 << 16];
    snprintf(output, sizeof output, "\n%s", run(status, "%s %s", program, batch->flags));
    int found = 0;
    for (char *line = output; (line = strchr(line, '\n')); line++) {
        if (found < MAX_BATCH &&
            (text_starts_with(line, "\nPASS") || text_starts_with(line, "\nFAIL"))) {
            *line = '\0';
            batch->verdicts[found++] = line + 1;
        }
    }
    require(found == batch->count, "%d verdicts for %d answers:\n%s", found, batch->count,
            run(status, "%s %s", program, batch->flags));
}

const char *batch_shoot(const Batch *batch, const char *program) {
    return run(0, "%s %s", program, batch->flags);
}

static Image load_shot(int job) {
    char name[32];
    snprintf(name, sizeof name, "job_%d.png", job);
    return load_image(name);
}

double batch_shots_differ(int first, int second, int levels) {
    Image images[2] = {load_shot(first), load_shot(second)};
    double share = changed_share(images[0], images[1], levels);
    free(images[0].rgba);
    free(images[1].rgba);
    return share;
}
