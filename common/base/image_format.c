#include "base/image_format.h"

#include "base/dds.h"
#include "base/text.h"

#include <string.h>

#define WITH_MAGICK "convert it with ImageMagick, as in `magick in out.png`, or export a PNG"
#define WITH_KTX "convert it with KTX-Software, as in `ktx extract in out.png`, or export a PNG"
#define WITH_TEXCONV                                                                               \
    "only BC4, BC5, R8, R16 and RGBA8 are read, so convert it with DirectXTex, as in `texconv "    \
    "-ft png in.dds`, or export a PNG"
#define AS_DATA "export a 16-bit PNG, with no gamma on normals or heights"

typedef struct {
    ImageFormat format;
    const char *endings[4];
    const char *signature;
    size_t signature_offset;
} KnownFormat;

static const KnownFormat known_formats[] = {
    {{"PNG"}, {".png"}, "\x89PNG"},
    {{"JPEG"}, {".jpg", ".jpeg", ".jfif", ".jpe"}, "\xFF\xD8"},
    {{"TGA"}, {".tga"}},
    {{"BMP"}, {".bmp"}, "BM"},
    {{"GIF"}, {".gif"}, "GIF8"},
    {{"PSD"}, {".psd"}, "8BPS"},
    {{"PGM"}, {".pgm"}, "P5"},
    {{"PPM"}, {".ppm"}, "P6"},
    {{"EXR", "the material lab reads it from a file, if built with OpenEXR; or " AS_DATA},
     {".exr"},
     "v/1\x01"},
    {{"Radiance HDR", AS_DATA}, {".hdr"}, "#?R"},
    {{"TIFF", WITH_MAGICK}, {".tif", ".tiff"}, "II*"},
    {{"TIFF", WITH_MAGICK}, {NULL}, "II+"},
    {{"TIFF", WITH_MAGICK}, {NULL}, "MM"},
    {{"DDS", WITH_TEXCONV}, {".dds"}, "DDS "},
    {{"WebP", WITH_MAGICK}, {".webp"}, "WEBP", 8},
    {{"AVIF", WITH_MAGICK}, {".avif"}, "ftypavif", 4},
    {{"HEIC", WITH_MAGICK}, {".heic"}, "ftypheic", 4},
    {{"KTX", WITH_KTX}, {".ktx", ".ktx2"}, "\xABKTX"},
};

enum { KNOWN_FORMATS = sizeof known_formats / sizeof *known_formats };

static bool has_signature(const KnownFormat *known, const char *bytes, size_t size) {
    if (!known->signature)
        return false;
    size_t length = strlen(known->signature);
    return size >= known->signature_offset + length &&
           memcmp(bytes + known->signature_offset, known->signature, length) == 0;
}

const ImageFormat *image_format_of_bytes(const void *bytes, size_t size) {
    static const ImageFormat readable_dds = {"DDS"};
    if (dds_is_readable(bytes, size))
        return &readable_dds;
    for (int i = 0; i < KNOWN_FORMATS; i++)
        if (has_signature(&known_formats[i], bytes, size))
            return &known_formats[i].format;
    return NULL;
}

const ImageFormat *image_format_of_name(const char *name) {
    for (int i = 0; i < KNOWN_FORMATS; i++)
        for (int k = 0; k < 4 && known_formats[i].endings[k]; k++)
            if (text_ends_with(name, known_formats[i].endings[k]))
                return &known_formats[i].format;
    return NULL;
}

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool is_big_endian;
} Span;

// 0 if it would run past the end.
static size_t number_at(Span span, size_t place, size_t length) {
    size_t number = 0;
    for (size_t i = 0; place < span.size && length <= span.size - place && i < length; i++)
        number = number << 8 | span.bytes[place + (span.is_big_endian ? i : length - 1 - i)];
    return number;
}

// Exif data is a small TIFF file: a byte order, the place of a directory, and 12 bytes a tag there.
static bool exif_turns(Span tiff) {
    enum { ORIENTATION = 0x112, UPRIGHT = 1, TAG_SIZE = 12 };
    tiff.is_big_endian = number_at(tiff, 0, 1) == 'M';
    size_t directory = number_at(tiff, 4, 4);
    for (size_t i = 0; i < number_at(tiff, directory, 2); i++) {
        size_t tag = directory + 2 + TAG_SIZE * i;
        if (number_at(tiff, tag, 2) == ORIENTATION)
            return number_at(tiff, tag + 8, 2) > UPRIGHT;
    }
    return false;
}

// A JPEG is segments, each with a marker and a length. Exif's comes before the pixels.
bool image_has_rotation_tag(const void *bytes, size_t size) {
    enum { START = 0xFFD8, EXIF = 0xFFE1, PIXELS = 0xFFDA, BEFORE_TIFF = 10 };
    Span file = {bytes, size, .is_big_endian = true};
    if (number_at(file, 0, 2) != START)
        return false;
    for (size_t at = 2; at + BEFORE_TIFF < size && number_at(file, at, 2) != PIXELS;
         at += 2 + number_at(file, at + 2, 2))
        if (number_at(file, at, 2) == EXIF && memcmp(file.bytes + at + 4, "Exif", 4) == 0)
            return exif_turns((Span){file.bytes + at + BEFORE_TIFF, size - at - BEFORE_TIFF});
    return false;
}
