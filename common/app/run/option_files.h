// Internal. Checks the files that the command line names, before any is read or written.
#pragma once

#include "app/run/options.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// message, each map that the chapter has no use for.
bool option_files_check(const CommandLine *line, Options *options, Error *error);

// The same for the files that the chapter's own flags write.
bool option_files_check_jobs(const Chapter *chapter, const Options *options, Error *error);

END_C_DECLARATIONS
