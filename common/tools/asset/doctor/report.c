#include "asset/doctor/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Report *report, size_t extra) {
    size_t needed = report->length + extra + 1;
    if (needed <= report->capacity)
        return true;
    char *larger = realloc(report->text, 2 * needed);
    if (!larger)
        return false;
    report->text = larger;
    report->capacity = 2 * needed;
    return true;
}

static void add_formatted(Report *report, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0 || !make_room(report, (size_t)length))
        return;
    vsnprintf(report->text + report->length, (size_t)length + 1, format, arguments);
    report->length += (size_t)length;
}

void report_add(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(report, format, arguments);
    va_end(arguments);
}

void report_add_once(Report *report, const char *format, ...) {
    size_t start = report->length;
    va_list arguments;
    va_start(arguments, format);
    add_formatted(report, format, arguments);
    va_end(arguments);
    if (report->text && strstr(report->text, report->text + start) < report->text + start) {
        report->length = start;
        report->text[start] = '\0';
    }
}

const char *report_text(const Report *report) {
    return report->text ? report->text : "";
}

void report_free(Report *report) {
    free(report->text);
    *report = (Report){0};
}
