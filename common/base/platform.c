#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

#include <errno.h>
#include <io.h>
#include <shellapi.h>

typedef struct {
    wchar_t text[PATH_SIZE];
} WidePath;

static WidePath widen(const char *text) {
    WidePath wide = {0};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_SIZE - 1);
    return wide;
}

static char *with_forward_slashes(char *text) {
    for (char *slash = text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return text;
}

static Path narrow(const wchar_t *wide) {
    Path path = {0};
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path.text, PATH_SIZE - 1, NULL, NULL);
    with_forward_slashes(path.text);
    return path;
}

FILE *platform_open(const char *path, const char *mode) {
    return _wfopen(widen(path).text, widen(mode).text);
}

bool platform_is_folder(const char *path) {
    DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool platform_make_folder(const char *path) {
    errno = EACCES;
    return CreateDirectoryW(widen(path).text, NULL) || platform_is_folder(path);
}

Path platform_real_path(const char *path) {
    WidePath full = {0};
    bool found = *path && // or it would be taken for the current folder
                 _wfullpath(full.text, widen(path).text, PATH_SIZE) &&
                 GetFileAttributesW(full.text) != INVALID_FILE_ATTRIBUTES;
    return narrow(found ? full.text : L"");
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
    const DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(widen(path).text, 0, shared, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL); // which opens folders too
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return known;
}

bool platform_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(first, &a) && identify(second, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

bool platform_is_absolute(const char *path) {
    return path[0] == '/' || (path[0] && path[1] == ':');
}

bool platform_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

bool platform_is_plain_file(const char *path) {
    return !(GetFileAttributesW(widen(path).text) & FILE_ATTRIBUTE_DIRECTORY);
}

bool platform_is_writable_file(const char *path) {
    const DWORD unwritable = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY;
    return !(GetFileAttributesW(widen(path).text) & unwritable);
}

bool platform_replace(const char *from, const char *to) {
    errno = EACCES; // the usual cause: another program has the file open
    return MoveFileExW(widen(from).text, widen(to).text, MOVEFILE_REPLACE_EXISTING);
}

// Here a file has those of its folder.
void platform_copy_permissions(const char *from, const char *to) {
    (void)from;
    (void)to;
}

void platform_remove(const char *path) {
    DeleteFileW(widen(path).text);
}

int platform_process_id(void) {
    return (int)GetCurrentProcessId();
}

bool platform_is_terminal(FILE *stream) {
    return _isatty(_fileno(stream));
}

Path platform_executable(void) {
    WidePath path = {0};
    GetModuleFileNameW(NULL, path.text, PATH_SIZE - 1);
    return narrow(path.text);
}

bool platform_list_folder(const char *folder, void (*visit)(const char *, void *), void *context) {
    char pattern[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(pattern).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    do
        visit(narrow(entry.cFileName).text, context);
    while (FindNextFileW(search, &entry));
    return FindClose(search);
}

char **platform_arguments(int argc, char **argv) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 0; i < argc && count == argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        char *text = malloc((size_t)size);
        if (text && WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text, size, NULL, NULL))
            argv[i] = with_forward_slashes(text);
    }
    LocalFree(wide);
    SetConsoleOutputCP(CP_UTF8);
    return argv;
}

double platform_seconds(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

#else
#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

FILE *platform_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool platform_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool platform_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || (errno == EEXIST && platform_is_folder(path));
}

Path platform_real_path(const char *path) {
    Path real = {0};
    char *resolved = realpath(path, NULL);
    if (resolved && strlen(resolved) < sizeof real.text)
        snprintf(real.text, sizeof real.text, "%s", resolved);
    free(resolved);
    return real;
}

bool platform_same_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool platform_is_absolute(const char *path) {
    return path[0] == '/';
}

bool platform_is_separator(char letter) {
    return letter == '/';
}

bool platform_is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool platform_is_writable_file(const char *path) {
    return platform_is_plain_file(path) && access(path, W_OK) == 0;
}

bool platform_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void platform_copy_permissions(const char *from, const char *to) {
    struct stat status;
    if (stat(from, &status) == 0)
        chmod(to, status.st_mode);
}

void platform_remove(const char *path) {
    remove(path);
}

int platform_process_id(void) {
    return (int)getpid();
}

bool platform_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

Path platform_executable(void) {
    char path[PATH_SIZE] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return platform_real_path(path);
}

bool platform_list_folder(const char *folder, void (*visit)(const char *, void *), void *context) {
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    for (struct dirent *entry; (entry = readdir(entries));)
        visit(entry->d_name, context);
    return closedir(entries) == 0;
}

char **platform_arguments(int argc, char **argv) {
    (void)argc;
    signal(SIGXFSZ, SIG_IGN); // a write past the size limit then fails, and can be cleared up
    return argv;
}

double platform_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif
