#include "asset/doctor/report.h"

#include "base/array.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_SIZE = 2048 };

static Finding *append(Report *report, Finding finding, const char *message) {
    Finding *findings = array_make_room(report->findings, report->count, sizeof *findings);
    if (!findings)
        return &report->lost;
    report->findings = findings;
    finding.message = text_copy(message);
    if (!finding.message)
        return &report->lost;
    report->findings[report->count] = finding;
    return &report->findings[report->count++];
}

Finding *report_add(Report *report, FindingCode code, const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return append(report, (Finding){code, finding_code_severity(code)}, message);
}

void report_add_once(Report *report, FindingCode code, const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (int i = 0; i < report->count; i++)
        if (report->findings[i].code == code && strcmp(report->findings[i].message, message) == 0)
            return;
    report_add(report, code, "%s", message);
}

void report_add_all(Report *report, const Report *from) {
    for (int i = 0; i < from->count; i++)
        append(report, from->findings[i], from->findings[i].message);
}

void report_prefix(Report *report, int first, const char *name) {
    for (Finding *next = report->findings + first; next < report->findings + report->count;
         next++) {
        size_t size = strlen(name) + strlen(next->message) + sizeof ": ";
        char *longer = malloc(size);
        if (!longer)
            return;
        snprintf(longer, size, "%s: %s", name, next->message);
        free(next->message);
        next->message = longer;
    }
}

const Finding *report_find(const Report *report, FindingCode code) {
    for (int i = 0; i < report->count; i++)
        if (report->findings[i].code == code)
            return &report->findings[i];
    return NULL;
}

const char *report_text(Report *report) {
    size_t size = 1, length = 0;
    for (int i = 0; i < report->count; i++)
        size += strlen(finding_text(&report->findings[i]).text) + 1;
    free(report->text);
    report->text = calloc(size, 1);
    if (!report->text)
        return "out of memory\n";
    for (int i = 0; i < report->count; i++)
        length += (size_t)snprintf(report->text + length, size - length, "%s\n",
                                   finding_text(&report->findings[i]).text);
    return report->text;
}

void report_free(Report *report) {
    for (int i = 0; i < report->count; i++)
        free(report->findings[i].message);
    free(report->findings);
    free(report->text);
    *report = (Report){0};
}
