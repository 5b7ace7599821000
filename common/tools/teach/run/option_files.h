// Internal. Checks the files that the command line names, before any is read or written.
#pragma once

#include "teach/run/options.h"

// Refuses a wrong call, such as a screenshot that has the name of an input.
bool option_files_check(const CommandLine *line, Options *options, Error *error);

// Refuses any other output that would replace a file of the user's material. Then drops, with a
// message, each map that the chapter has no use for.
bool option_files_protect(const CommandLine *line, const Options *options, Error *error);
