// What a texture holds, judged by its texels.
#pragma once

#include "context.h"
#include "vectors.h"

typedef struct {
    int width, height;
    int channels;        // that its format has
    unsigned char *rgba; // always four bytes a texel
} SdcImage;

typedef struct {
    bool is_known;
    bool is_grey, has_alpha;
    bool holds_normals, green_follows_v;
    bool holds_split_words; // 16-bit numbers that were uploaded as bytes
} SdcContent;

static GLint sdc_level_integer(GLenum target, GLint level, GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(target, level, name, &value);
    return value;
}

// Reads a level of the bound 2D texture. An sRGB one comes back as it was uploaded.
static void sdc_read_level(GLint level, unsigned char *rgba) {
    const GLenum settings[] = {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS,
                               GL_PACK_SKIP_PIXELS};
    GLint values[4];
    for (int i = 0; i < 4; i++) {
        values[i] = sdc_integer(settings[i]);
        glPixelStorei(settings[i], settings[i] == GL_PACK_ALIGNMENT ? 1 : 0);
    }
    GLuint pack_buffer = (GLuint)sdc_integer(GL_PIXEL_PACK_BUFFER_BINDING);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pack_buffer);
    for (int i = 0; i < 4; i++)
        glPixelStorei(settings[i], values[i]);
}

static const unsigned char *sdc_texel(const SdcImage *image, int x, int y) {
    return &image->rgba[4 * ((size_t)y * (size_t)image->width + (size_t)x)];
}

// About a hundred rows are enough to judge by. The step is odd, so that it meets both kinds of row.
static int sdc_row_step(const SdcImage *image) {
    return image->height / 100 | 1;
}

// Normals decode to unit vectors that point out of the surface, and straight out on average.
static void sdc_judge_colours(SdcImage *image, SdcContent *content) {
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
    content->is_grey = grey == count || image->channels == 1;
    content->holds_normals = unit > 0.85 * count && sdc_cosine(sum, sdc_vector(0, 0, 1)) > 0.98;
}

// Red and green are the two slopes of one surface, so red changes along v as green does along u.
// If green points against v, it is the other way round.
static bool sdc_green_follows_v(const SdcImage *image) {
    double agreement = 0, total = 0;
    for (int y = 1; y < image->height - 1; y += sdc_row_step(image)) {
        for (int x = 1; x < image->width - 1; x++) {
            double red = sdc_texel(image, x, y + 1)[0] - sdc_texel(image, x, y - 1)[0];
            double green = sdc_texel(image, x + 1, y)[1] - sdc_texel(image, x - 1, y)[1];
            agreement += 2 * red * green;
            total += red * red + green * green;
        }
    }
    return agreement > 0.5 * total;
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
    for (int y = 0; y + 2 < image->height; y += sdc_row_step(image)) {
        for (int at = y * (row_length % 2) % 2; at + pixel + 1 < row_length; at += 2) {
            int low_byte = sdc_uploaded_byte(image, at, y);
            int high_byte = sdc_uploaded_byte(image, at + 1, y);
            count++;
            pairs += low_byte == high_byte;
            low += abs(sdc_uploaded_byte(image, at + pixel, y) - low_byte);
            high += abs(sdc_uploaded_byte(image, at + pixel + 1, y) - high_byte);
            next_row += abs(sdc_uploaded_byte(image, at + 1, y + 1) - high_byte);
            row_after += abs(sdc_uploaded_byte(image, at + 1, y + 2) - high_byte);
        }
    }
    bool low_is_noise = count >= 32 && low > 2.5 * high + 4 * count;
    bool rows_alternate = high > 0 && next_row > 2.5 * row_after + 2 * count;
    if (image->channels % 2 == 1 && low_is_noise)
        return true;
    // With an even number of channels, low and high bytes may have been packed so on purpose.
    bool is_widened = pairs == count && image->channels == 1;
    return rows_alternate && (low_is_noise || is_widened);
}

static SdcContent sdc_read_content(GLint level) {
    SdcContent content = {false, false, false, false, false, false};
    SdcImage image = {sdc_level_integer(GL_TEXTURE_2D, level, GL_TEXTURE_WIDTH),
                      sdc_level_integer(GL_TEXTURE_2D, level, GL_TEXTURE_HEIGHT), 0, NULL};
    const GLenum sizes[] = {GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_BLUE_SIZE,
                            GL_TEXTURE_ALPHA_SIZE};
    for (int i = 0; i < 4; i++)
        image.channels += sdc_level_integer(GL_TEXTURE_2D, level, sizes[i]) > 0;
    GLint type = sdc_level_integer(GL_TEXTURE_2D, level, GL_TEXTURE_RED_TYPE);
    size_t bytes = 4 * (size_t)image.width * (size_t)image.height;
    if (type != GL_UNSIGNED_NORMALIZED || image.channels == 0 || bytes > SDC_MOST_BYTES)
        return content;
    image.rgba = (unsigned char *)calloc(bytes, 1);
    if (!image.rgba)
        return content;

    sdc_read_level(level, image.rgba);
    content.is_known = true;
    sdc_judge_colours(&image, &content);
    content.green_follows_v = content.holds_normals && sdc_green_follows_v(&image);
    content.holds_split_words = sdc_holds_split_words(&image);
    free(image.rgba);
    return content;
}
