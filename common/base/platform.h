// Internal. Everything that differs between Windows, macOS and Linux. Paths are UTF-8 on all of
// them.
#pragma once

#include "base/linkage.h"

#include <stdbool.h>
#include <stdio.h>

BEGIN_C_DECLARATIONS

enum { PATH_SIZE = 1024 };

// A path held by value, so that functions can return one.
typedef struct {
    char text[PATH_SIZE];
} Path;

FILE *platform_open(const char *path, const char *mode);

bool platform_is_folder(const char *path);

// Its parent must exist. True if it is a folder afterwards. Sets errno on failure.
bool platform_make_folder(const char *path);

// The one spelling of a path: absolute, with forward slashes. Empty if nothing is there, or if
// that spelling is longer than a Path holds.
Path platform_real_path(const char *path);

// True if both name one file that exists, even through a hard link.
bool platform_same_file(const char *first, const char *second);

// True if it starts at the root, or on Windows with a drive.
bool platform_is_absolute(const char *path);

// True for a slash, and on Windows for a backslash. Elsewhere that is a letter like any other.
bool platform_is_separator(char letter);

// False for a folder, a pipe and a device, and if nothing is there.
bool platform_is_plain_file(const char *path);

// False for those too, and for a file that is read-only.
bool platform_is_writable_file(const char *path);

// Renames `from` to `to` in one step, over any file that is there. Sets errno on failure.
bool platform_replace(const char *from, const char *to);

// Gives `to` the permissions of `from`, if that exists, so that a private file stays private.
void platform_copy_permissions(const char *from, const char *to);

void platform_remove(const char *path);

int platform_process_id(void);

// True if a person is watching the stream, and not a pipe or a file.
bool platform_is_terminal(FILE *stream);

// The running program, or an empty path where there is no such file.
Path platform_executable(void);

// Calls `visit` with each name in a folder, in no particular order.
bool platform_list_folder(const char *folder, void (*visit)(const char *name, void *context),
                          void *context);

// Call it first. Returns main's arguments as UTF-8, which last as long as the program.
char **platform_arguments(int argc, char **argv);

// Seconds on a clock that never goes back.
double platform_seconds(void);

END_C_DECLARATIONS
