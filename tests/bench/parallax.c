// bench_parallax [--size WxH] [HEIGHT_MAP...]: every technique's error and time, as Markdown
// tables. docs/performance.md describes the suite.
#include "app/window/headless.h"
#include "base/path.h"
#include "base/statistics.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BASELINE, SEARCHES = 13, ROUNDS = 9, MAX_MAPS = 16 };

static const Search searches[SEARCHES] = {
    [BASELINE] = {"Textbook POM, 8-32", OCCLUSION, 32},
    {"No parallax", "0.0", 0},
    {"One sample", "parallax(height_map, uv)", 0},
    {"Steep, 8-32", STEEP, 32},
    {"Relief, 8-32 + 6", RELIEF, 32},
    {"POM, 16-64", OCCLUSION, 64},
    {"POM, 32-128", OCCLUSION, 128},
    {"POM, 512", EVEN_OCCLUSION, 512},
    {"Cone stepping", CONES, 512},
    {"Compact cones", COMPACT_CONES, 512},
    {"Material", MATERIAL, 48},
    {"Quick cones", QUICK_CONES, 512},
    {"Maximum mipmap", MAX_MIPMAP, 2048},
};

static GLuint programs[SEARCHES];

static struct {
    Score sums[SEARCHES];
    double log_ratios[SEARCHES], log_baseline;
    int scenes;
} total;

static double time_draw(const Suite *suite, int search) {
    GLuint query;
    GLuint64 nanoseconds = 0;
    glGenQueries(1, &query);
    double start = platform_seconds();
    glBeginQuery(GL_TIME_ELAPSED, query);
    suite_draw(suite, programs[search], searches[search].count);
    glEndQuery(GL_TIME_ELAPSED);
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
    glDeleteQueries(1, &query);
    // llvmpipe's queries time only a small part of the draw, so there the wall clock stands in.
    if (strstr((const char *)glGetString(GL_RENDERER), "llvmpipe"))
        return 1000 * (platform_seconds() - start);
    return (double)nanoseconds / 1e6;
}

static void print_row(const char *scene, int search, Score score, double ratio) {
    printf("| %s | %s | %.5f%% | %.3f | %.1f | %.2f |\n", scene, searches[search].name,
           100 * score.wrong, score.p99, score.fetches, ratio);
}

static bool measure_scene(Suite *suite, const char *name, Error *error) {
    double times[SEARCHES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) // interleaved, so that all meet the same noise
        for (int search = 0; search < SEARCHES; search++)
            times[search][round] = time_draw(suite, search);
    double baseline = percentile(times[BASELINE], ROUNDS, 0.5);
    for (int search = 0; search < SEARCHES; search++) {
        Score score;
        if (!suite_score(suite, searches[search], &score, error))
            return false;
        double ratio = percentile(times[search], ROUNDS, 0.5) / baseline;
        print_row(name, search, score, ratio);
        total.sums[search].wrong += score.wrong;
        total.sums[search].p99 += score.p99;
        total.sums[search].fetches += score.fetches;
        total.log_ratios[search] += log(ratio);
    }
    total.log_baseline += log(baseline);
    total.scenes++;
    fflush(stdout);
    return true;
}

static bool measure_map(const char *path, const HeightMap *map, int index, const int size[2],
                        Error *error) {
    Path folder = path_folder(path);
    const char *label = path_name(strcmp(path_name(path), "height.png") == 0 ? folder.text : path);
    Suite suite;
    bool ok = suite_open(&suite, map, size[0], size[1], error);
    for (int i = 0; i < SUITE_ANGLES && ok; i++) {
        char name[PATH_SIZE + 16];
        snprintf(name, sizeof name, "%s at %.0f", label, suite_angles[i]);
        ok =
            suite_aim(&suite, suite_angles[i], suite_azimuths[(index + i) % SUITE_ANGLES], error) &&
            measure_scene(&suite, name, error);
    }
    suite_close(&suite);
    return ok;
}

static void print_means(void) {
    double scenes = total.scenes;
    for (int search = 0; search < SEARCHES; search++) {
        Score sum = total.sums[search];
        print_row("all", search,
                  (Score){sum.wrong / scenes, sum.p99 / scenes, sum.fetches / scenes},
                  exp(total.log_ratios[search] / scenes));
    }
    printf("\nTextbook POM takes %.3f ms.\n", exp(total.log_baseline / scenes));
}

static bool run(char **paths, int count, const int size[2], Error *error) {
    HeightMap maps[MAX_MAPS] = {0};
    bool ok = count <= MAX_MAPS || error_set(error, "at most %d height maps, please", MAX_MAPS);
    for (int i = 0; i < count && ok; i++)
        ok = height_map_load(paths[i], &maps[i], error);
    ok = ok && headless_open(error);
    for (int i = 0; i < SEARCHES && ok; i++) {
        char hit[256];
        snprintf(hit, sizeof hit, "uv + ray * %s, 0.0, 1.0", searches[i].depth);
        programs[i] = suite_compile(hit, false, error);
        ok = programs[i];
    }
    if (ok)
        printf("%s, %dx%d\n\n| Scene | Technique | Wrong | 99th percentile, texels | Fetches | "
               "Time |\n|---|---|---|---|---|---|\n",
               (const char *)glGetString(GL_RENDERER), size[0], size[1]);
    for (int i = 0; i < count && ok; i++)
        ok = measure_map(paths[i], &maps[i], i, size, error);
    if (ok)
        print_means();
    for (int i = 0; i < MAX_MAPS; i++)
        free(maps[i].texels);
    headless_close();
    return ok;
}

int main(int argc, char **argv) {
    int size[2] = {640, 360}, first = 1;
    if (argc > 2 && strcmp(argv[1], "--size") == 0) {
        char *end = NULL;
        size[0] = (int)strtol(argv[2], &end, 10);
        size[1] = *end == 'x' ? (int)strtol(end + 1, NULL, 10) : 0;
        first = 3;
    }
    if (size[0] < 1 || size[1] < 1 || size[0] > 8192 || size[1] > 8192 ||
        (first < argc && argv[first][0] == '-')) {
        fputs("Usage: bench_parallax [--size WxH] [HEIGHT_MAP...], at most 8192 a side\n", stderr);
        return 2;
    }
    data_locate(SURFACE_DETAIL_DATA);
    Path own[] = {data_path("assets/bricks/height.png"), data_path("assets/cobbles/height.png")};
    Error error;
    if (first < argc ? run(argv + first, argc - first, size, &error)
                     : run((char *[]){own[0].text, own[1].text}, 2, size, &error))
        return 0;
    fprintf(stderr, "%s\n", error.text);
    return 1;
}
