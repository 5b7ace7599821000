// Runs the draw check in a headless context, and captures what it prints.
#pragma once

#include "gfx/gl.h"

extern char *said;

// Each leaves what was printed in `said`, and requires that there is no OpenGL error.
int check(void);
void describe(void);
void expect_silence(void);

// Binds a new framebuffer with one colour attachment of this format.
void bind_target(GLenum format);

// The body of main: opens the context, binds a target and runs the tests.
int run_in_context(int (*run_cases)(void));
