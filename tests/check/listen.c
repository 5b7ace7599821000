#include "check/listen.h"

#include "app/window/headless.h"
#include "support/files.h"
#include "surface_detail_check.h"

#include <fcntl.h>
#include <unistd.h>

char *said;

static int start_listening(void) {
    int terminal = dup(STDERR_FILENO), file = open("said.txt", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(file, STDERR_FILENO);
    close(file);
    return terminal;
}

static void stop_listening(int terminal) {
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    free(said);
    said = read_text("said.txt");
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

int check(void) {
    int terminal = start_listening();
    int faults = sd_check_draw();
    stop_listening(terminal);
    return faults;
}

void describe(void) {
    int terminal = start_listening();
    sd_describe_draw();
    stop_listening(terminal);
}

void expect_silence(void) {
    int faults = check();
    require(faults == 0 && !said[0], "a false alarm: %s", said);
}

void bind_target(GLenum format) {
    GLuint framebuffer, image;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(1, &image);
    glBindRenderbuffer(GL_RENDERBUFFER, image);
    glRenderbufferStorage(GL_RENDERBUFFER, format, 96, 64);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, image);
    glViewport(0, 0, 96, 64);
}

int run_in_context(int (*run_cases)(void)) {
    Error error;
    require(headless_open(&error), "%s", error.text);
    bind_target(GL_RGBA8);
    int failures = run_cases();
    free(said);
    headless_close();
    return failures;
}
