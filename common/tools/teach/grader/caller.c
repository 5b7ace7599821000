#include "teach/grader/caller.h"

#include <string.h>

// The rows of common/shaders/tools/call.glsl. A sample is a block of pixels.
enum { ROW_VALUE, ROW_ABOUT, ROWS, BLOCK = 2 };

// Clear of the texture units and the binding points that the chapters use.
enum { FIRST_MAP_UNIT = 7, SPARE_BINDING = 23 };

// What a pixel holds if the shader never wrote it.
#define UNWRITTEN (-777777.0f)

static void fill(const Caller *caller, const Target *target) {
    target_bind(target);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(caller->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static bool make_map(const Caller *caller, const TaskMap *map, Target *target, Error *error) {
    glActiveTexture(GL_TEXTURE0 + FIRST_MAP_UNIT);
    if (!target_create_textured(target, map->width, map->height, TARGET_HALF_FLOATS, error))
        return false;
    GLuint program = map_program_build(map, error);
    if (!program)
        return error_set(error, "the grader's map %s: %s", map->name, error->text);
    glUseProgram(program);
    uniform_vec2(program, "map_size", (vec2s){{(float)map->width, (float)map->height}});
    fill(caller, target);
    glDeleteProgram(program);
    glBindTexture(GL_TEXTURE_2D, target->color_texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return true;
}

bool caller_open(Caller *caller, const Grader *grader, Error *error) {
    enum { LARGEST_BLOCK = 16384 };
    *caller = (Caller){.grader = grader};
    glGenVertexArrays(1, &caller->vertex_array);
    glGenBuffers(1, &caller->uniform_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, SPARE_BINDING, caller->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, LARGEST_BLOCK, NULL, GL_STATIC_DRAW);
    for (int i = 0; i < grader->task->map_count; i++)
        if (!make_map(caller, &grader->task->maps[i], &caller->maps[i], error))
            return false;
    glActiveTexture(GL_TEXTURE0);
    return target_create(&caller->results, BLOCK * SWEEP_SAMPLES, BLOCK * ROWS, TARGET_FLOATS,
                         error);
}

void caller_close(Caller *caller) {
    glDeleteVertexArrays(1, &caller->vertex_array);
    glDeleteBuffers(1, &caller->uniform_buffer);
    for (int i = 0; i < MAX_TASK_MAPS; i++)
        target_delete(&caller->maps[i]);
    target_delete(&caller->results);
}

static void use_program(const Caller *caller, GLuint program) {
    glUseProgram(program);
    uniform_float(program, "call_samples", SWEEP_SAMPLES);
    for (int i = 0; i < caller->grader->task->map_count; i++) {
        char sampler[32];
        snprintf(sampler, sizeof sampler, "call_map_%d", i);
        uniform_texture(program, sampler, FIRST_MAP_UNIT + i, caller->maps[i].color_texture);
    }
    glActiveTexture(GL_TEXTURE0);
    // No call depends on a uniform block, but WebGL draws only if each has a buffer.
    GLint blocks = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
    for (GLint block = 0; block < blocks; block++)
        glUniformBlockBinding(program, (GLuint)block, SPARE_BINDING);
}

static Samples take_samples(const Caller *caller, const LoopList *loops) {
    target_bind(&caller->results);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){UNWRITTEN, UNWRITTEN, UNWRITTEN, UNWRITTEN});
    fill(caller, &caller->results);
    float pixels[BLOCK * ROWS][BLOCK * SWEEP_SAMPLES][4];
    target_read_floats(&caller->results, pixels[0][0]);

    Samples samples = {.components = 1};
    for (int i = 0; i < SWEEP_SAMPLES; i++) {
        const float *value = pixels[BLOCK * ROW_VALUE][BLOCK * i];
        const float *about = pixels[BLOCK * ROW_ABOUT][BLOCK * i];
        memcpy(samples.values[i], value, sizeof samples.values[i]);
        samples.was_discarded[i] = value[0] == UNWRITTEN;
        samples.swept[i] = about[1];
        if (about[0] >= 1 && about[0] <= 4)
            samples.components = (int)about[0];
        if (loops && !samples.stopped_loop)
            samples.stopped_loop = loop_guard_stopped(loops, value);
    }
    return samples;
}

bool caller_ask(const Caller *caller, Variant variant, const Question *questions, int count,
                Samples *answers, Error *error) {
    if (count == 0)
        return true;
    GLuint program = call_program_build(caller->grader, variant, questions, count, error);
    if (!program)
        return false;
    memset(answers, 0, (size_t)count * sizeof *answers);
    use_program(caller, program);
    for (int i = 0; i < count; i++) {
        uniform_int(program, "call_index", i);
        answers[i] = take_samples(caller, variant.loops);
        if (answers[i].stopped_loop)
            break;
    }
    glDeleteProgram(program);
    return true;
}
