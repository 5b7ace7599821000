// Runs the chapters' .glsl files on a height map and compares them with the truth. Tests and the
// benchmark share it. It needs a current context.
#pragma once

#include "gfx/target.h"
#include "support/truth.h"

// In degrees. Map m is seen at angle a from azimuth (m + a) % SUITE_ANGLES.
enum { SUITE_ANGLES = 3 };
extern const float suite_angles[SUITE_ANGLES], suite_azimuths[SUITE_ANGLES];

typedef struct {
    const char *name;
    const char *depth; // a GLSL expression at the end of suite.frag
    int count;
} Search;

#define STEEP "steep_parallax(height_map, uv, ray, layer_count(view_ts, count))"
#define OCCLUSION "parallax_occlusion(height_map, uv, ray, layer_count(view_ts, count))"
#define EVEN_OCCLUSION "parallax_occlusion(height_map, uv, ray, count)"
#define RELIEF "relief_mapping(height_map, uv, ray, layer_count(view_ts, count), 6)"
#define CONES "cone_step(cone_map, uv, ray, count)"
#define COMPACT_CONES "compact_cone_step(height_map, compact_cones, uv, ray, count)"
#define MATERIAL "material_depth(uv, view_ts, SEARCH_EXACT, true)" // its defaults
#define QUICK_CONES "quick_cone_step(cone_map, uv, ray, 2.0, count)"
#define MAX_MIPMAP "max_mipmap(height_map, maxima, top_level, uv, ray, count)"

typedef struct {
    const HeightMap *map;
    GLuint heights, cones, compact_cones, maxima, vertex_array;
    int top_level; // of the maxima
    Target target;
    float angle, azimuth; // of the camera, in degrees
    Ray *rays;            // for each pixel
    double *truth;
    float (*pixels)[4]; // what suite_evaluate read last
    size_t pixel_count;
} Suite;

typedef struct {
    double wrong;   // the share of pixels that are more than a texel from the truth
    double p99;     // the 99th percentile of that distance
    double fetches; // for each pixel
} Score;

// Call suite_close whether or not it succeeds.
bool suite_open(Suite *suite, const HeightMap *map, int width, int height, Error *error);
void suite_close(Suite *suite);

// Points the camera, and casts the true ray for each pixel.
bool suite_aim(Suite *suite, float angle, float azimuth, Error *error);

// A program that writes `vec4(expression)`. If `counted`, the expression may use debug_fetches.
GLuint suite_compile(const char *expression, bool counted, Error *error);
void suite_draw(const Suite *suite, GLuint program, int count);

// Compiles, draws, and fills `pixels`.
bool suite_evaluate(Suite *suite, const char *expression, int count, Error *error);
bool suite_score(Suite *suite, Search search, Score *score, Error *error);
