// Internal. Tells a learner's lines from the course's, in a shader that holds both.
#pragma once

#include "base/shader_text.h"

// True if that line of the text is from the file `answer`, or from a file of the learner's that it
// includes.
bool answer_owns(const char *answer, const ShaderText *shader, int line);

// A brace left open or a function renamed is reported in some later file. This points such a
// compile error at the answer's last line.
void answer_take_blame(const char *answer, const ShaderText *shader, Error *error);
