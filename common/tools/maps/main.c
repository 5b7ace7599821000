// surface-maps: the doctor of lesson 10 and the methods of lesson 16, with no window.
#include "base/path.h"
#include "commands.h"

#include <string.h>

static const char usage[] =
    "surface-maps check PATH... [--json]          examine every material and model under the "
    "paths\n"
    "surface-maps fix FOLDER OUT                  copy it, fixing what is shown to be wrong\n"
    "surface-maps heights NORMAL OUT.png [--clamp]  make 16-bit heights from a normal map\n"
    "surface-maps pack FOLDER OUT [--clamp]       write a material as DDS files for an engine\n"
    "\n"
    "  --clamp    the maps do not tile\n"
    "  --replace  write over other files that are in the way, though never over an input\n"
    "\n"
    "The exit status is 1 if check finds an error or a command fails, and 2 for a wrong call.\n";

typedef struct {
    const char *name;
    int (*run)(const Call *call);
    bool writes; // and so takes one input and one output
    bool takes_clamp;
} Command;

static const Command commands[] = {{"check", command_check},
                                   {"fix", command_fix, true},
                                   {"heights", command_heights, true, true},
                                   {"pack", command_pack, true, true}};

static int wrong_call(const char *complaint, const char *word) {
    fprintf(stderr, "%s%s\n\n%s", complaint, word, usage);
    return 2;
}

// The paths are gathered at the start of `words`.
static int run(const Command *command, int count, char **words) {
    Call call = {.paths = (const char *const *)words};
    bool flags_have_ended = false;
    for (int i = 0; i < count; i++) {
        char *word = words[i];
        if (!*word || strlen(word) >= PATH_SIZE)
            return wrong_call("A path is empty, or over the limit of 1023 bytes.", "");
        if (flags_have_ended || word[0] != '-')
            words[call.path_count++] = word;
        else if (strcmp(word, "--") == 0)
            flags_have_ended = true;
        else if (strcmp(word, "--json") == 0 && !command->writes)
            call.as_json = true;
        else if (strcmp(word, "--clamp") == 0 && command->takes_clamp)
            call.clamps = true;
        else if (strcmp(word, "--replace") == 0 && command->writes)
            call.replaces = true;
        else
            return wrong_call("This command does not take ", word);
    }
    if (command->writes ? call.path_count != 2 : call.path_count == 0)
        return wrong_call(command->name,
                          command->writes ? " takes an input and an output." : " needs a path.");
    if (command->writes)
        call.output = path_without_detours(words[1]);
    return command->run(&call);
}

static int answer(int argc, char **argv) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(usage, stdout);
            return 0;
        }
    if (argc < 2)
        return wrong_call("Which command?", "");
    if (strcmp(argv[1], "--version") == 0) {
        puts("surface-maps " COURSE_VERSION);
        return 0;
    }
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return run(&commands[i], argc - 2, argv + 2);
    return wrong_call("Unknown command ", argv[1]);
}

int main(int argc, char **argv) {
    int status = answer(argc, platform_arguments(argc, argv));
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    perror("cannot write the results");
    return 1;
}
