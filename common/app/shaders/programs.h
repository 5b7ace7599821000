// Internal. Loads a chapter's shaders, and links each pair into a program.
#pragma once

#include "app/chapter.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef struct {
    Path folder; // the chapter's
    const ShaderPair *pairs;
    Watch *watch; // is told of each file that is read, so that a save can be noticed
} ShaderFiles;

// One for each pair. Release them with programs_delete.
typedef struct {
    GLuint ids[MAX_PROGRAMS];
} Programs;

// A file in the chapter's folder, or else in the course's.
Path shader_files_find(const ShaderFiles *files, const char *name);

// Builds all of the pairs, or none.
bool programs_load(const ShaderFiles *files, Programs *programs, Error *error);

void programs_delete(Programs *programs);

END_C_DECLARATIONS
