#include "app/chapter.h"

#include <assert.h>

GLuint frame_use_program(const Frame *frame, int index) {
    assert(index >= 0 && index < MAX_PROGRAMS);
    GLuint program = frame->programs[index];
    glUseProgram(program);
    uniform_mat4(program, "view_projection", frame->view_projection);
    uniform_vec3(program, "eye_ws", frame->eye_ws);
    uniform_vec3(program, "light_ws", frame->light_ws);
    uniform_vec3(program, "light_strength", frame->light_strength);
    return program;
}
