// Writing files without losing any.
#include "base/file.h"
#include "support/files.h"

#include <string.h>

static void count_entry(const char *name, void *count) {
    *(int *)count += strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

static void expect_folder(const char *path, const char *text, int entries) {
    char *found = read_text(path);
    assert_string_equal(found, text);
    free(found);
    int count = 0;
    platform_list_folder(path_folder(path).text, count_entry, &count);
    assert_int_equal(count, entries);
}

// A draft has a short name, so a name that is too long fails only at the very last step.
TEST(a_set_of_files_appears_whole_or_not_at_all) {
    char too_long[300] = "set/";
    memset(too_long + 4, 'x', sizeof too_long - 5);
    const FileContents files[] = {{"set/a", "new", 3}, {"set/b", "new", 3}, {too_long, "new", 3}};
    must(file_make_folders, "set/a");
    write_text("set/a", "old");
    Error error;
    assert_false(file_write_all(files, 3, &error));
    expect_text(error.text, too_long);
    expect_folder("set/a", "old", 1);
    must(file_write_all, files, 2);
    expect_folder("set/a", "new", 2);
}

TEST(only_a_detour_through_a_missing_folder_is_removed) {
    static const char *const cases[][2] = {
        {"new/../old", "old"},           {"new/..", "."},  {"old/a/b/.//../../c", "old/c"},
        {"new/../old/../x", "old/../x"}, {"../x", "../x"}, {"new/...", "new/..."}};
    must(file_make_folders, "old/a");
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(path_without_detours(cases[i][0]).text, cases[i][1]);
}

int main(void) {
    RUN_TESTS(CASE(a_set_of_files_appears_whole_or_not_at_all),
              CASE(only_a_detour_through_a_missing_folder_is_removed));
}
