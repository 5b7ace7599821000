// What a texture holds, judged by its texels.
#pragma once

#include "context.h"
#include "vectors.h"

typedef struct {
    int width, height;
    int channels;        // that its format has
    unsigned char *rgba; // always four bytes a texel; NULL if they could not be read
} SdcImage;

typedef struct {
    SdcImage image; // the caller frees its texels
    SdcVector mean; // of red, green and blue, from 0 to 1
    bool is_grey, has_alpha, holds_normals;
} SdcContent;

static GLint sdc_level_integer(GLenum target, GLint level, GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(target, level, name, &value);
    return value;
}

static const unsigned char *sdc_texel(const SdcImage *image, int x, int y) {
    return &image->rgba[4 * ((size_t)y * (size_t)image->width + (size_t)x)];
}

// About a hundred rows are enough to judge by. The step is odd, so that it meets both kinds of row.
static int sdc_row_step(const SdcImage *image) {
    return image->height / 100 | 1;
}

// Normals decode to unit vectors that point out of the surface, and straight out on average.
static void sdc_judge_colours(SdcContent *content) {
    SdcImage *image = &content->image;
    double count = 0, unit = 0, grey = 0, red_only = 0;
    SdcVector sum = sdc_vector(0, 0, 0);
    for (int y = 0; y < image->height; y += sdc_row_step(image)) {
        for (int x = 0; x < image->width; x++) {
            const unsigned char *texel = sdc_texel(image, x, y);
            SdcVector normal =
                sdc_vector(texel[0] / 127.5 - 1, texel[1] / 127.5 - 1, texel[2] / 127.5 - 1);
            sum = sdc_combine(1, sum, 1, normal);
            count++;
            unit += normal.z > 0 && fabs(sdc_length(normal) - 1) < 0.1;
            grey += abs(texel[0] - texel[1]) < 3 && abs(texel[0] - texel[2]) < 3;
            red_only += texel[1] == 0 && texel[2] == 0;
            content->has_alpha |= texel[3] != 255;
        }
    }
    if (red_only == count && !content->has_alpha)
        image->channels = 1;
    content->mean = sdc_combine(0.5 / count, sum, 0.5, sdc_vector(1, 1, 1));
    content->is_grey = grey == count || image->channels == 1;
    content->holds_normals = unit > 0.85 * count && sdc_cosine(sum, sdc_vector(0, 0, 1)) > 0.98;
}

// Red and green are the two slopes of one surface, so red changes along v as green does along u.
// That gives 1. If green points against v it is the other way round, and -1. In doubt, 0.
static int sdc_green_sign(const SdcImage *image) {
    double agreement = 0, total = 0;
    for (int y = 1; y < image->height - 1; y += sdc_row_step(image)) {
        for (int x = 1; x < image->width - 1; x++) {
            double red = sdc_texel(image, x, y + 1)[0] - sdc_texel(image, x, y - 1)[0];
            double green = sdc_texel(image, x + 1, y)[1] - sdc_texel(image, x - 1, y)[1];
            agreement += 2 * red * green;
            total += red * red + green * green;
        }
    }
    return (agreement > 0.5 * total) - (agreement < -0.5 * total);
}

// Normals lean downhill. From -1 to 1: how well their red (axis 0) or green (axis 1) does so, if
// this channel of the other map is height.
static double sdc_downhill(const SdcImage *normals, const SdcImage *heights, int channel,
                           int axis) {
    double both = 0, leans = 0, falls = 0;
    int right = axis == 0, up = axis == 1;
    for (int y = 1; normals->rgba && heights->rgba && y < heights->height - 1;
         y += sdc_row_step(heights)) {
        for (int x = 1; x < heights->width - 1; x++) {
            double fall = sdc_texel(heights, x - right, y - up)[channel] -
                          sdc_texel(heights, x + right, y + up)[channel];
            double lean = sdc_texel(normals, x * normals->width / heights->width,
                                    y * normals->height / heights->height)[axis] -
                          127.5;
            both += lean * fall;
            leans += lean * lean;
            falls += fall * fall;
        }
    }
    return falls > 0 ? both / sqrt(leans * falls) : 0;
}

// The byte that was uploaded at this place in a row.
static int sdc_uploaded_byte(const SdcImage *image, int place, int y) {
    return sdc_texel(image, place / image->channels, y)[place % image->channels];
}

// Read as bytes, 16-bit numbers alternate between a noisy low byte and a smooth high one, or come
// in equal pairs if the file had only 8 bits. Each of their rows also fills two of the texture's,
// so that a row is more like the next but one than the next.
static bool sdc_holds_split_words(const SdcImage *image) {
    int pixel = 2 * image->channels, row_length = image->width * image->channels;
    double count = 0, low = 0, high = 0, pairs = 0, next_row = 0, row_after = 0;
    bool is_seen[256] = {false};
    int low_values = 0; // a grid of thin lines has only a few
    for (int y = 0; y + 2 < image->height; y += sdc_row_step(image)) {
        for (int at = y * (row_length % 2) % 2; at + pixel + 1 < row_length; at += 2) {
            int low_byte = sdc_uploaded_byte(image, at, y);
            int high_byte = sdc_uploaded_byte(image, at + 1, y);
            count++;
            low_values += !is_seen[low_byte];
            is_seen[low_byte] = true;
            pairs += low_byte == high_byte;
            low += abs(sdc_uploaded_byte(image, at + pixel, y) - low_byte);
            high += abs(sdc_uploaded_byte(image, at + pixel + 1, y) - high_byte);
            next_row += abs(sdc_uploaded_byte(image, at + 1, y + 1) - high_byte);
            row_after += abs(sdc_uploaded_byte(image, at + 1, y + 2) - high_byte);
        }
    }
    bool low_is_noise = count >= 32 && low_values >= 16 && low > 2.5 * high + 4 * count;
    bool rows_alternate = high > 0 && next_row > 2.5 * row_after + 2 * count;
    if (image->channels % 2 == 1 && low_is_noise)
        return true;
    // With an even number of channels, low and high bytes may have been packed so on purpose.
    bool is_widened = pairs == count && image->channels == 1;
    return rows_alternate && (low_is_noise || is_widened);
}

// OpenGL takes each row to be padded to four bytes. If it was not, each row starts that far into
// the next, and so matches the row before it better once it is slid back.
static bool sdc_has_sheared_rows(const SdcContent *content) {
    SdcImage image = content->image;
    if (image.channels == 4 && !content->has_alpha)
        image.channels = 3;
    int row_length = image.width * image.channels, padding = (4 - row_length % 4) % 4;
    double straight = 0, slid = 0;
    for (int y = 0; padding && y + 1 < image.height; y += sdc_row_step(&image)) {
        for (int at = 0; at + padding < row_length; at++) {
            int next = sdc_uploaded_byte(&image, at, y + 1);
            straight += abs(next - sdc_uploaded_byte(&image, at, y));
            slid += abs(next - sdc_uploaded_byte(&image, at + padding, y));
        }
    }
    return image.height >= 16 && slid < 0.8 * straight;
}

// Of the bound 2D texture. An sRGB one comes back as it was uploaded.
static void sdc_read_content(GLint level, SdcContent *content) {
    SdcImage *image = &content->image;
    image->width = sdc_level_integer(GL_TEXTURE_2D, level, GL_TEXTURE_WIDTH);
    image->height = sdc_level_integer(GL_TEXTURE_2D, level, GL_TEXTURE_HEIGHT);
    const GLenum sizes[] = {GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_BLUE_SIZE,
                            GL_TEXTURE_ALPHA_SIZE};
    for (int i = 0; i < 4; i++)
        image->channels += sdc_level_integer(GL_TEXTURE_2D, level, sizes[i]) > 0;
    GLint type = sdc_level_integer(GL_TEXTURE_2D, level, GL_TEXTURE_RED_TYPE);
    size_t bytes = 4 * (size_t)image->width * (size_t)image->height;
    if (type == GL_UNSIGNED_NORMALIZED && image->channels > 0 && bytes <= SDC_MOST_BYTES)
        image->rgba = (unsigned char *)calloc(bytes, 1);
    if (image->rgba) {
        glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, image->rgba);
        sdc_judge_colours(content);
    }
}
