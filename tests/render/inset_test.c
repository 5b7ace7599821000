// The plot of one pixel's ray, in the corner of the chapters that march.
#include "support/programs.h"

#include <string.h>

static const char *const with_inset[] = {"06_steep_parallax", "07_parallax_occlusion",
                                         "09_cone_stepping"};

// The inset is in the bottom right quarter, and each of its parts has a colour of its own.
#define GROUND "\x8A\x5A\x44"
#define SAMPLE_IN_AIR "\x6C\xC4\xFF"
#define SAMPLE_UNDERGROUND "\xFF\x8A\x80"

typedef struct {
    int pixels, left, right;
} Patch;

static Patch find_patch(Image image, const char *color) {
    Patch patch = {.left = image.width};
    for (int y = 0; y < image.height / 2; y++)
        for (int x = image.width / 2; x < image.width; x++)
            if (memcmp(image.rgba + 4 * (y * image.width + x), color, 3) == 0) {
                patch.pixels++;
                patch.left = x < patch.left ? x : patch.left;
                patch.right = x > patch.right ? x : patch.right;
            }
    return patch;
}

static int count_inset_ground(Image image) {
    int pixels = find_patch(image, GROUND).pixels;
    free(image.rgba);
    return pixels;
}

static double deep(double u, double v) {
    (void)u, (void)v;
    return 0.1;
}

TEST(the_inset_plots_the_ground_and_only_on_request) {
    HeightMap map = heights_from(4, 4, deep);
    save_heights("deep.png", &map);
    free(map.texels);
    for (int i = 0; i < COUNT(with_inset); i++) {
        const char *name = with_inset[i];
        int hidden = count_inset_ground(shoot("%s %s --size 480x270", name, small_maps()));
        int low =
            count_inset_ground(shoot("%s --height deep.png --size 480x270 --set hud=on", name));
        int hilly =
            count_inset_ground(shoot("%s %s --size 480x270 --set hud=on", name, small_maps()));
        require(hidden == 0 && low > 1000 && hilly > 2 * low, "%s: %d, %d and %d pixels of ground",
                name, hidden, low, hilly);
    }
}

// The ground is drawn for a way beyond each end of the ray, where no march has any business.
TEST(every_sample_in_the_inset_lies_on_the_ray) {
    for (int i = 0; i < COUNT(with_inset); i++) {
        Image image = shoot("%s %s --size 960x540 --set hud=on", with_inset[i], small_maps());
        Patch ground = find_patch(image, GROUND);
        Patch samples[] = {find_patch(image, SAMPLE_IN_AIR), find_patch(image, SAMPLE_UNDERGROUND)};
        free(image.rgba);
        int margin = (ground.right - ground.left) / 20;
        require(samples[0].pixels > 0, "%s: no sample is drawn", with_inset[i]);
        for (int kind = 0; kind < COUNT(samples); kind++)
            require(samples[kind].left > ground.left + margin &&
                        samples[kind].right < ground.right - margin,
                    "%s: a sample is off the ray", with_inset[i]);
    }
}

int main(void) {
    RUN_TESTS(CASE(the_inset_plots_the_ground_and_only_on_request),
              CASE(every_sample_in_the_inset_lies_on_the_ray));
}
