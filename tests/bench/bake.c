// bench_bake [HEIGHT_MAP]: how the cone bakes' time and memory grow with the map's size.
#include "base/path.h"
#include "base/statistics.h"
#include "bench/peak_memory.h"
#include "support/truth.h"
#include "surface/cone_map.h"

#include <stdlib.h>

enum { BAKES = 2, SIZES = 4, SMALLEST = 512, ROUNDS = 5 };

static void bake(const void *map) {
    ConeMap cones;
    Error error;
    if (!cone_map_bake(map, &cones, NULL, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    free(cones.texels);
}

static void bake_compact(const void *map) {
    Image cones;
    Error error;
    if (!compact_cones_bake(map, SD_REPEAT, SD_REPEAT, &cones, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    free(cones.rgba);
}

static void (*const bakes[BAKES])(const void *map) = {bake, bake_compact};
static const char *const names[BAKES] = {"Lesson 09", "Compact"};

static bool resample(const HeightMap *source, int size, HeightMap *map, Error *error) {
    if (!height_map_create(size, size, map, error))
        return false;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            map->texels[y * size + x] =
                (uint16_t)(65535 *
                           (1 - truth_depth_at(source, (x + 0.5) / size, (y + 0.5) / size)));
    return true;
}

static void measure(const HeightMap maps[SIZES]) {
    double bytes[BAKES][SIZES], seconds[BAKES][SIZES][ROUNDS], medians[BAKES][SIZES];
    for (int kind = 0; kind < BAKES; kind++)
        for (int i = 0; i < SIZES; i++)
            bytes[kind][i] = peak_memory(bakes[kind], &maps[i]) / maps[i].width / maps[i].height;
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < SIZES; i++)
            for (int kind = 0; kind < BAKES; kind++) {
                double start = platform_seconds();
                bakes[kind](&maps[i]);
                seconds[kind][i][round] = platform_seconds() - start;
            }
    puts("| Cones | Side | Bake, s | Against a quarter of the texels | Against lesson 09 "
         "| Peak bytes a texel |\n|---|---|---|---|---|---|");
    for (int kind = 0; kind < BAKES; kind++)
        for (int i = 0; i < SIZES; i++) {
            double median = medians[kind][i] = percentile(seconds[kind][i], ROUNDS, 0.5);
            printf("| %s | %d | %.3f | ", names[kind], maps[i].width, median);
            if (i > 0)
                printf("%.1f", median / medians[kind][i - 1]);
            printf(" | %.2f | %.0f |\n", median / medians[0][i], bytes[kind][i]);
        }
}

int main(int argc, char **argv) {
    data_locate(SURFACE_DETAIL_DATA);
    HeightMap source = {0}, maps[SIZES] = {0};
    Error error;
    bool ok = height_map_load(argc > 1 ? argv[1] : data_path("assets/cobbles/height.png").text,
                              &source, &error);
    for (int i = 0; i < SIZES && ok; i++)
        ok = resample(&source, SMALLEST << i, &maps[i], &error);
    if (ok)
        measure(maps);
    else
        fprintf(stderr, "%s\n", error.text);
    for (int i = 0; i < SIZES; i++)
        free(maps[i].texels);
    free(source.texels);
    return !ok;
}
