#include "gfx/lines.h"

#include "base/path.h"
#include "gfx/shader.h"

#include <stddef.h>

enum { MAX_POINTS = 3 << 16, MASK_UNIT = 15 };

typedef struct {
    vec3s position;
    uint8_t color[4];
    vec2s mask_uv; // negative for no mask
} Point;

static struct {
    GLuint program, vertex_array, buffer, mask;
    Point points[MAX_POINTS];
    int count;
} lines;

bool lines_init(Error *error) {
    glGenVertexArrays(1, &lines.vertex_array);
    glBindVertexArray(lines.vertex_array);
    glGenBuffers(1, &lines.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, lines.buffer);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Point), NULL);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Point),
                          (void *)offsetof(Point, color));
    glEnableVertexAttribArray(2);
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, sizeof(Point),
                          (void *)offsetof(Point, mask_uv));
    lines.program = shader_load(data_path("common/shaders/lines.vert").text,
                                data_path("common/shaders/lines.frag").text, error);
    return lines.program;
}

void lines_cleanup(void) {
    glDeleteProgram(lines.program);
    glDeleteVertexArrays(1, &lines.vertex_array);
    glDeleteBuffers(1, &lines.buffer);
}

void lines_use_mask(GLuint texture) {
    lines.mask = texture;
    glActiveTexture(GL_TEXTURE0 + MASK_UNIT);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void lines_masked_point(vec3s position, vec2s mask_uv, uint32_t color) {
    if (lines.count < MAX_POINTS)
        lines.points[lines.count++] =
            (Point){.position = position,
                    .color = {color >> 24, color >> 16 & 255, color >> 8 & 255, color & 255},
                    .mask_uv = mask_uv};
}

void lines_point(vec3s position, uint32_t color) {
    lines_masked_point(position, (vec2s){{-1, -1}}, color);
}

void lines_draw(GLenum mode, mat4s to_clip) {
    glUseProgram(lines.program);
    uniform_mat4(lines.program, "to_clip", to_clip);
    uniform_texture(lines.program, "mask", MASK_UNIT, lines.mask);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(lines.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, lines.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(lines.count * sizeof(Point)), lines.points,
                 GL_STREAM_DRAW);
    glDrawArrays(mode, 0, lines.count);
    lines.count = 0;
}
