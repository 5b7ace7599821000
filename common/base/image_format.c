#include "base/image_format.h"

#include "base/dds.h"
#include "base/platform.h"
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

const ImageFormat *image_format_of_file(const char *path) {
    const ImageFormat *by_bytes = NULL;
    bool is_dds = text_ends_with(path, ".dds") && platform_is_plain_file(path);
    FILE *file = is_dds ? platform_open(path, "rb") : NULL;
    if (file) {
        char header[DDS_LONGEST_HEADER];
        by_bytes = image_format_of_bytes(header, fread(header, 1, sizeof header, file));
        fclose(file);
    }
    return by_bytes ? by_bytes : image_format_of_name(path);
}
