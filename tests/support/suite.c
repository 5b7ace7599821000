#include "support/suite.h"

#include "base/path.h"
#include "base/statistics.h"
#include "gfx/shader.h"
#include "gfx/texture.h"
#include "support/max_mipmap.h"
#include "teach/experiments.h"

#include <stdlib.h>
#include <string.h>

#define DISTANCE 2.857f
#define HALF_FIELD_OF_VIEW 5.0f
#define HEIGHT_SCALE 0.1f

const float suite_angles[SUITE_ANGLES] = {30, 60, 80},
            suite_azimuths[SUITE_ANGLES] = {27, 117, 238};

bool suite_open(Suite *suite, const HeightMap *map, int width, int height, Error *error) {
    data_locate(SURFACE_DETAIL_DATA);
    size_t count = (size_t)width * height;
    *suite = (Suite){.map = map,
                     .rays = calloc(count, sizeof(Ray)),
                     .truth = calloc(count, sizeof(double)),
                     .pixels = calloc(count, sizeof *suite->pixels),
                     .pixel_count = count};
    if (!suite->rays || !suite->truth || !suite->pixels)
        return error_set(error, "out of memory");
    glGenVertexArrays(1, &suite->vertex_array);
    suite->heights = texture_from_heights(map);
    suite->cones = texture_bake_cones(map, NULL, error);
    suite->compact_cones = texture_bake_compact_cones(map, SD_REPEAT, SD_REPEAT, error);
    suite->maxima = max_mipmap_create(map, &suite->top_level, error);
    return suite->cones && suite->compact_cones && suite->maxima &&
           target_create(&suite->target, width, height, TARGET_FLOATS, error);
}

void suite_close(Suite *suite) {
    glDeleteTextures(4,
                     (GLuint[]){suite->heights, suite->cones, suite->compact_cones, suite->maxima});
    glDeleteVertexArrays(1, &suite->vertex_array);
    target_delete(&suite->target);
    free(suite->rays);
    free(suite->truth);
    free(suite->pixels);
}

GLuint suite_compile(const char *expression, bool counted, Error *error) {
    ShaderText stages[2] = {0};
    bool ok =
        shader_text_begin(&stages[0], GLSL_330, error) &&
        shader_text_begin(&stages[1], GLSL_330, error) &&
        shader_text_add_file(&stages[0], data_path("tests/support/suite.vert").text, error) &&
        (!counted ||
         shader_text_add_file(&stages[1], data_path("common/shaders/views.glsl").text, error)) &&
        shader_text_add_file(&stages[1], data_path("tests/support/suite.frag").text, error) &&
        shader_text_replace(&stages[1], strstr(stages[1].text, "vec4(uv, ray)") + strlen("vec4("),
                            strlen("uv, ray"), expression) &&
        experiment_count_fetches(&stages[1]);
    GLuint program = ok ? shader_link(stages, error) : 0;
    free(stages[0].text);
    free(stages[1].text);
    return program;
}

void suite_draw(const Suite *suite, GLuint program, int count) {
    float angle = glm_rad(suite->angle), azimuth = glm_rad(suite->azimuth),
          spread = tanf(glm_rad(HALF_FIELD_OF_VIEW));
    vec3s back = {{sinf(angle) * cosf(azimuth), sinf(angle) * sinf(azimuth), cosf(angle)}};
    vec3s right = {{-sinf(azimuth), cosf(azimuth), 0}};
    glUseProgram(program);
    uniform_vec3(program, "eye", glms_vec3_muladds(back, DISTANCE, (vec3s){{0.5f, 0.5f, 0}}));
    uniform_vec3(program, "forward", glms_vec3_negate(back));
    uniform_vec3(
        program, "right",
        glms_vec3_scale(right, spread * (float)suite->target.width / (float)suite->target.height));
    uniform_vec3(program, "up", glms_vec3_scale(glms_vec3_cross(back, right), spread));
    uniform_float(program, "height_scale", HEIGHT_SCALE);
    uniform_int(program, "count", count);
    uniform_texture(program, "height_map", 0, suite->heights);
    uniform_texture_array(program, "cone_map", 1, suite->cones);
    uniform_texture(program, "maxima", 2, suite->maxima);
    uniform_texture(program, "compact_cones", 3, suite->compact_cones);
    uniform_int(program, "top_level", suite->top_level);
    target_bind(&suite->target);
    glBindVertexArray(suite->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

bool suite_evaluate(Suite *suite, const char *expression, int count, Error *error) {
    GLuint program = suite_compile(expression, true, error);
    if (!program)
        return false;
    suite_draw(suite, program, count);
    target_read_floats(&suite->target, suite->pixels[0]);
    glDeleteProgram(program);
    return true;
}

bool suite_aim(Suite *suite, float angle, float azimuth, Error *error) {
    suite->angle = angle;
    suite->azimuth = azimuth;
    if (!suite_evaluate(suite, "uv, ray", 0, error))
        return false;
#pragma omp parallel for schedule(dynamic, 4096)
    for (size_t i = 0; i < suite->pixel_count; i++) {
        const float *pixel = suite->pixels[i];
        suite->rays[i] = (Ray){pixel[0], pixel[1], pixel[2], pixel[3]};
        suite->truth[i] = truth_cast(suite->map, suite->rays[i]);
    }
    return true;
}

bool suite_score(Suite *suite, Search search, Score *score, Error *error) {
    char expression[256];
    snprintf(expression, sizeof expression, "%s, float(debug_fetches), 0.0, 1.0", search.depth);
    if (!suite_evaluate(suite, expression, search.count, error))
        return false;
    double *misses = calloc(suite->pixel_count, sizeof *misses),
           share = 1 / (double)suite->pixel_count;
    if (!misses)
        return error_set(error, "out of memory");
    *score = (Score){0};
    for (size_t i = 0; i < suite->pixel_count; i++) {
        misses[i] =
            truth_texels_between(suite->map, suite->rays[i], suite->pixels[i][0], suite->truth[i]);
        score->wrong += misses[i] <= 1 ? 0 : share;
        score->fetches += share * suite->pixels[i][1];
    }
    score->p99 = percentile(misses, suite->pixel_count, 0.99);
    free(misses);
    return true;
}
