#include "levels.h"

#include "base/block_compression.h"
#include "base/dds.h"
#include "console.h"

static DdsLevel start_file(DdsFormat format, int width, int height, bool has_mipmaps, Bytes *file) {
    DdsLevel level = {.format = format, .width = width, .height = height, .levels_left = 1};
    for (int side = width > height ? width : height; has_mipmaps && side > 1; side /= 2)
        level.levels_left++;
    uint8_t header[DDS_LONGEST_HEADER];
    bytes_add(file, header, dds_make_header(level, header));
    return level;
}

static uint8_t to_byte(float value) {
    return (uint8_t)(255 * glm_clamp_zo(value) + 0.5f);
}

// A block that hangs over the edge repeats the last texels, so as not to widen its range.
static void encode_block(const VectorMap *normals, const VectorMap *roughness, int left, int top,
                         uint8_t *normal_block, uint8_t *roughness_block) {
    uint8_t x[BLOCK_TEXELS], y[BLOCK_TEXELS], rough[BLOCK_TEXELS];
    for (int i = 0; i < BLOCK_TEXELS; i++) {
        int column = left + i % BLOCK_SIDE, row = normals->height - 1 - (top + i / BLOCK_SIDE);
        size_t place = (size_t)(row > 0 ? row : 0) * normals->width +
                       (column < normals->width ? column : normals->width - 1);
        vec3s mean = normals->texels[place], normal = direction_of(mean);
        x[i] = to_byte(0.5f + 0.5f * normal.x);
        y[i] = to_byte(0.5f + 0.5f * normal.y);
        rough[i] = to_byte(sd_widened_roughness(roughness->texels[place].x, mean.raw));
    }
    bc4_encode(x, normal_block);
    bc4_encode(y, normal_block + BC4_BYTES);
    bc4_encode(rough, roughness_block);
}

void levels_of_normals(VectorMap *normals, VectorMap *roughness, Bytes *normal_file,
                       Bytes *roughness_file) {
    DdsLevel level = start_file(DDS_BC5, normals->width, normals->height, true, normal_file);
    start_file(DDS_BC4, normals->width, normals->height, true, roughness_file);
    for (float left = 1; level.levels_left > 0; level = dds_next_level(level), left /= 4) {
        console_progress("Compressing", 1 - left);
        int across = (level.width + 3) / BLOCK_SIDE, down = (level.height + 3) / BLOCK_SIDE, row;
        uint8_t *normal_blocks = bytes_add(normal_file, NULL, dds_level_size(level));
        uint8_t *roughness_blocks = bytes_add(roughness_file, NULL, dds_level_size(level) / 2);
        if (!normal_blocks || !roughness_blocks) {
            normal_file->is_out_of_memory = roughness_file->is_out_of_memory = true;
            return;
        }
#pragma omp parallel for
        for (row = 0; row < down; row++)
            for (int column = 0; column < across; column++) {
                size_t block = (size_t)row * across + column;
                encode_block(normals, roughness, BLOCK_SIDE * column, BLOCK_SIDE * row,
                             normal_blocks + 2 * BC4_BYTES * block,
                             roughness_blocks + BC4_BYTES * block);
            }
        vector_map_halve(normals);
        vector_map_halve(roughness);
    }
}

void levels_of_heights(const HeightMap *heights, Bytes *file) {
    VectorMap means;
    if (!vector_map_create(heights->width, heights->height, &means, &(Error){0})) {
        file->is_out_of_memory = true;
        return;
    }
    for (size_t i = 0; i < (size_t)heights->width * heights->height; i++)
        means.texels[i].x = heights->texels[i];
    DdsLevel level = start_file(DDS_R16, heights->width, heights->height, true, file);
    for (; level.levels_left > 0; level = dds_next_level(level)) {
        uint8_t *into = bytes_add(file, NULL, dds_level_size(level));
        for (int y = level.height - 1; into && y >= 0; y--)
            for (int x = 0; x < level.width; x++) {
                long height = lroundf(means.texels[(size_t)y * level.width + x].x);
                *into++ = (uint8_t)height;
                *into++ = (uint8_t)(height >> 8);
            }
        vector_map_halve(&means);
    }
    free(means.texels);
}

void levels_of_cones(const Image *cones, Bytes *file) {
    start_file(DDS_RGBA8, cones->width, cones->height, false, file);
    size_t row_size = (size_t)4 * cones->width;
    for (int y = cones->height - 1; y >= 0; y--)
        bytes_add(file, cones->rgba + y * row_size, row_size);
}
