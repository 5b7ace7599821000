// make_materials FOLDER SIZE writes albedo.png, normal.png, height.png and, for some, roughness.png
// into a folder for each material in FOLDER, which must exist. The normals come from the heights,
// so the three agree.
#include "base/file.h"
#include "base/path.h"
#include "materials.h"
#include "surface/normal_map.h"

#include <png.h>
#include <stdlib.h>

#define HEIGHT_SCALE 0.08f // MAPS_HEIGHT_SCALE in common/app/maps.h
enum { FINEST = 2048 };    // samples across a tile, whatever the size of the maps

// libpng, since stb writes only 8 bits. A negative stride says that rows run from the bottom up.
static bool save(const char *folder, const char *name, int size, png_uint_32 format,
                 const void *texels, Error *error) {
    Path path = path_join(folder, name);
    png_image png = {.version = PNG_IMAGE_VERSION, .width = size, .height = size, .format = format};
    FILE *file = file_create(path.text, error);
    if (!file)
        return false;
    bool encoded = png_image_write_to_stdio(&png, file, 0, texels,
                                            -(png_int_32)PNG_IMAGE_ROW_STRIDE(png), NULL);
    return file_finish(file, path.text, error) &&
           (encoded || error_set(error, "%s: %s", path.text, png.message));
}

static bool save_rgb(const char *folder, const char *name, Image *image, Error *error) {
    for (size_t i = 0; i < (size_t)image->width * image->height * 3; i++)
        image->rgba[i] = image->rgba[i / 3 * 4 + i % 3];
    return save(folder, name, image->width, PNG_FORMAT_RGB, image->rgba, error);
}

static void paint(Sample (*material)(vec2s), Image *albedo, HeightMap *heights) {
    int size = heights->width, grid = FINEST / size;
    int y; // declared here, as MSVC insists
#pragma omp parallel for schedule(dynamic)
    for (y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            Sample mean = {0};
            float weight = 1 / (float)(grid * grid);
            for (int i = 0; i < grid * grid; i++) {
                int fine_x = x * grid + i % grid, fine_y = y * grid + i / grid;
                Sample sample = material((vec2s){{(float)fine_x / FINEST, (float)fine_y / FINEST}});
                mean.height += weight * sample.height;
                mean.color = glms_vec3_muladds(sample.color, weight, mean.color);
            }
            heights->texels[y * size + x] = (uint16_t)(65535 * glm_clamp_zo(mean.height));
            for (int c = 0; c < 3; c++)
                albedo->rgba[4 * (y * size + x) + c] =
                    (uint8_t)glm_clamp(mean.color.raw[c], 0, 255);
        }
}

// Dirt gathers, and sky light fails, where the ground all around is higher.
static void darken_hollows(Image *albedo, const HeightMap *heights) {
    enum { TAPS = 48 };
    int size = heights->width;
    int texel; // declared here, as MSVC insists
#pragma omp parallel for
    for (texel = 0; texel < size * size; texel++) {
        float enclosed = 0;
        for (int tap = 1; tap <= TAPS; tap++) {
            float reach = 0.03f * (float)tap / TAPS,
                  angle = 2.39996f * (float)tap; // the golden angle
            int x = texel % size + (int)roundf(reach * (float)size * cosf(angle)),
                y = texel / size + (int)roundf(reach * (float)size * sinf(angle));
            float rise = HEIGHT_SCALE *
                         (float)(height_map_texel(heights, x, y) - heights->texels[texel]) / 65535;
            enclosed += fmaxf(rise, 0) / hypotf(rise, reach) / TAPS;
        }
        for (int c = 0; c < 3; c++)
            albedo->rgba[4 * texel + c] =
                (uint8_t)((float)albedo->rgba[4 * texel + c] * (1 - 0.5f * enclosed));
    }
}

typedef float Roughness(vec2s uv, float height);

static bool save_roughness(Roughness *roughness, const HeightMap *heights, const char *folder,
                           Error *error) {
    int size = heights->width;
    Image grey;
    if (!image_create(size, size, &grey, error))
        return false;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            vec2s uv = {{(float)x / (float)size, (float)y / (float)size}};
            float height = (float)heights->texels[y * size + x] / 65535;
            grey.rgba[y * size + x] = (uint8_t)(255 * glm_clamp_zo(roughness(uv, height)));
        }
    bool ok = save(folder, "roughness.png", size, PNG_FORMAT_GRAY, grey.rgba, error);
    free(grey.rgba);
    return ok;
}

static bool make(Sample (*material)(vec2s), Roughness *roughness, const char *folder, int size,
                 Error *error) {
    Image albedo = {0}, normals = {0};
    HeightMap heights = {0};
    bool ok =
        image_create(size, size, &albedo, error) && height_map_create(size, size, &heights, error);
    if (ok) {
        paint(material, &albedo, &heights);
        darken_hollows(&albedo, &heights);
    }
    ok = ok &&
         normal_map_from_height(&heights, HEIGHT_SCALE, CENTRAL_DIFFERENCES, &normals, error) &&
         save_rgb(folder, "albedo.png", &albedo, error) &&
         save_rgb(folder, "normal.png", &normals, error) &&
         save(folder, "height.png", size, PNG_FORMAT_LINEAR_Y, heights.texels, error) &&
         (!roughness || save_roughness(roughness, &heights, folder, error));
    free(albedo.rgba);
    free(normals.rgba);
    free(heights.texels);
    return ok;
}

int main(int argc, char **argv) {
    long size = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (size < 1 || FINEST % size != 0) {
        fprintf(stderr, "Usage: make_materials FOLDER SIZE, with a power of two up to %d\n",
                FINEST);
        return 2;
    }
    // Rock is smooth and grain is repeated, so both make do with fewer texels.
    static const struct {
        const char *name;
        Sample (*at)(vec2s uv);
        int times_smaller;
        Roughness *roughness;
    } materials[] = {
        {"bricks", bricks_at, 1, bricks_roughness},
        {"cobbles", cobbles_at, 1, cobbles_roughness},
        {"ashlar", ashlar_at, 1, ashlar_roughness},
        {"rock", rock_face_at, 2},
        {"grain", grain_at, 4},
    };
    for (size_t i = 0; i < sizeof materials / sizeof *materials; i++) {
        int side = (int)size / materials[i].times_smaller;
        Path folder = path_join(argv[1], materials[i].name);
        Error error;
        if (!make(materials[i].at, materials[i].roughness, folder.text, side > 0 ? side : 1,
                  &error)) {
            fprintf(stderr, "%s\n", error.text);
            return 1;
        }
    }
    return 0;
}
