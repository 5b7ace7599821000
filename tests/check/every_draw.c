// Loaded with LD_PRELOAD, this calls sd_check_draw before the draws of a program that knows nothing
// of it. It stands between the program's loader and the driver. With DESCRIBE_DRAWS set, it also
// calls sd_describe_draw.
#include <glad/gl.h>

#include "surface_detail_check.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

static GLADloadfunc real_loader;

// Later frames repeat the first, and each check reads every texture back.
static void check(void) {
    enum { MOST_CHECKS = 40 };
    static int checks;
    if (checks == 0) {
        gladLoadGL(real_loader); // this library's own copy
        fputs("every_draw: checking\n", stderr);
    }
    if (checks++ < MOST_CHECKS) {
        sd_check_draw();
        if (getenv("DESCRIBE_DRAWS"))
            sd_describe_draw();
    }
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    check();
    glDrawArrays(mode, first, count);
}

static void draw_array_instances(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    check();
    glDrawArraysInstanced(mode, first, count, instances);
}

static void draw_elements(GLenum mode, GLsizei count, GLenum type, const void *start) {
    check();
    glDrawElements(mode, count, type, start);
}

static void draw_element_instances(GLenum mode, GLsizei count, GLenum type, const void *start,
                                   GLsizei instances) {
    check();
    glDrawElementsInstanced(mode, count, type, start, instances);
}

static GLADapiproc look_up(const char *loader, const char *name) {
    void *address = dlsym(RTLD_NEXT, loader);
    memcpy(&real_loader, &address, sizeof real_loader);
    if (strcmp(name, "glDrawArrays") == 0)
        return (GLADapiproc)draw_arrays;
    if (strcmp(name, "glDrawArraysInstanced") == 0)
        return (GLADapiproc)draw_array_instances;
    if (strcmp(name, "glDrawElements") == 0)
        return (GLADapiproc)draw_elements;
    if (strcmp(name, "glDrawElementsInstanced") == 0)
        return (GLADapiproc)draw_element_instances;
    return real_loader(name);
}

EXPORTED GLADapiproc eglGetProcAddress(const char *name) {
    return look_up("eglGetProcAddress", name);
}

EXPORTED GLADapiproc glfwGetProcAddress(const char *name) {
    return look_up("glfwGetProcAddress", name);
}
