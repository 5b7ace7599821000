#include "results.h"

#include "base/text.h"
#include "console.h"

#include <cjson/cJSON.h>

int results_count_findings(const Result *results, int count, Severity severity) {
    int found = 0;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < results[i].report.count; k++)
            found += results[i].report.findings[k].severity == severity;
    return found;
}

void results_print_text(const Result *results, int count) {
    int checked = 0;
    for (const Result *result = results; result < results + count; result++) {
        if (!result->path.text[0])
            continue;
        checked++;
        printf("%s\n", result->path.text);
        for (int i = 0; i < result->files.count; i++)
            printf("%s%s%s", i == 0 ? "  files: " : "", path_name(result->files.files[i].path),
                   i + 1 < result->files.count ? ", " : "\n");
        for (int i = 0; i < result->report.count; i++)
            if (result->report.findings[i].severity != SEVERITY_FACT)
                console_finding("", &result->report.findings[i]);
    }
    printf("checked: %d, errors: %d, warnings: %d\n", checked,
           results_count_findings(results, count, SEVERITY_ERROR),
           results_count_findings(results, count, SEVERITY_WARNING));
}

// JSON must be UTF-8, and a file's name need not be.
static cJSON *make_text(const char *text) {
    cJSON *item = cJSON_CreateString(text);
    if (item)
        text_make_utf8(item->valuestring);
    return item;
}

static bool add_text(cJSON *object, const char *name, const char *text) {
    return object && cJSON_AddItemToObject(object, name, make_text(text));
}

static cJSON *add_object(cJSON *array) {
    cJSON *object = array ? cJSON_CreateObject() : NULL;
    cJSON_AddItemToArray(array, object);
    return object;
}

static bool add_finding(cJSON *findings, const Finding *finding) {
    FindingText message = {""};
    text_append(message.text, sizeof message.text, "%s%s%s", finding->message,
                finding->evidence[0] ? "; " : "", finding->evidence);
    cJSON *object = add_object(findings);
    return add_text(object, "code", finding_code_name(finding->code)) &&
           add_text(object, "severity", severity_name(finding->severity)) &&
           add_text(object, "message", message.text) &&
           add_text(object, "cure", finding_fix_text(finding).text);
}

bool results_print_json(const Result *results, int count) {
    cJSON *array = cJSON_CreateArray();
    bool ok = true;
    for (const Result *result = results; ok && result < results + count; result++) {
        if (!result->path.text[0])
            continue;
        cJSON *object = add_object(array);
        ok = add_text(object, "path", result->path.text);
        cJSON *files = cJSON_AddArrayToObject(object, "files");
        for (int i = 0; ok && i < result->files.count; i++)
            ok = cJSON_AddItemToArray(files, make_text(result->files.files[i].path));
        cJSON *findings = cJSON_AddArrayToObject(object, "findings");
        for (int i = 0; ok && i < result->report.count; i++)
            if (result->report.findings[i].severity != SEVERITY_FACT)
                ok = add_finding(findings, &result->report.findings[i]);
    }
    char *text = ok ? cJSON_Print(array) : NULL;
    ok = text && puts(text) >= 0;
    cJSON_free(text);
    cJSON_Delete(array);
    return ok;
}
