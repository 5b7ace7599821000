#include "base/image_metadata.h"

#include "base/byte_span.h"

#include <stdlib.h>
#include <string.h>

// A JPEG is segments, each with one of these markers and a length. Metadata comes before PIXELS.
enum { START = 0xFFD8, PIXELS = 0xFFDA };
enum { JFIF = 0xFFE0, EXIF = 0xFFE1, PROFILE = 0xFFE2, IPTC = 0xFFED, COMMENT = 0xFFFE };

// Exif data is a small TIFF file: a byte order, the place of a directory, and 12 bytes a tag there.
static bool exif_turns(ByteSpan tiff) {
    enum { ORIENTATION = 0x112, UPRIGHT = 1, TAG_SIZE = 12 };
    tiff.is_big_endian = span_number(tiff, 0, 1) == 'M';
    size_t directory = span_number(tiff, 4, 4);
    for (size_t i = 0; i < span_number(tiff, directory, 2); i++) {
        size_t tag = directory + 2 + TAG_SIZE * i;
        if (span_number(tiff, tag, 2) == ORIENTATION)
            return span_number(tiff, tag + 8, 2) > UPRIGHT;
    }
    return false;
}

bool image_has_rotation_tag(const void *bytes, size_t size) {
    enum { BEFORE_TIFF = 10 };
    ByteSpan file = {bytes, size, .is_big_endian = true};
    if (span_number(file, 0, 2) != START)
        return false;
    for (size_t at = 2; at + BEFORE_TIFF < size && span_number(file, at, 2) != PIXELS;
         at += 2 + span_number(file, at + 2, 2))
        if (span_number(file, at, 2) == EXIF && memcmp(file.bytes + at + 4, "Exif", 4) == 0)
            return exif_turns((ByteSpan){file.bytes + at + BEFORE_TIFF, size - at - BEFORE_TIFF});
    return false;
}

// A PNG's chunk or a JPEG's segment. Its size is 0 if there are no more.
typedef struct {
    size_t size;
    bool is_metadata;
} Piece;

// The letters of a chunk's type are flags. A small first one means that it is optional, and a small
// last one that it still holds once the pixels have changed. Those that give the colour space hold
// too, or viewers would show the channels that were left alone in another way.
static Piece png_chunk_at(ByteSpan file, size_t at) {
    enum { FRAME = 12, OPTIONAL_AND_SAFE_TO_COPY = 0x20000020 };
    size_t length = span_number(file, at, 4), type = span_number(file, at + 4, 4);
    if (at + FRAME > file.size || length > file.size - at - FRAME ||
        memcmp(file.bytes + at + 4, "IEND", 4) == 0)
        return (Piece){0};
    bool is_metadata = (type & OPTIONAL_AND_SAFE_TO_COPY) == OPTIONAL_AND_SAFE_TO_COPY;
    static const char *const colour_spaces[] = {"gAMA", "cHRM", "sRGB", "iCCP"};
    for (size_t i = 0; i < sizeof colour_spaces / sizeof *colour_spaces; i++)
        is_metadata |= memcmp(file.bytes + at + 4, colour_spaces[i], 4) == 0;
    return (Piece){FRAME + length, is_metadata};
}

static Piece jpeg_segment_at(ByteSpan file, size_t at) {
    size_t marker = span_number(file, at, 2), size = 2 + span_number(file, at + 2, 2);
    if (marker == PIXELS || at + size > file.size)
        return (Piece){0};
    // A grey JPEG is saved in colour, which its profile would not fit.
    enum { COLOUR_SPACE = 34 };
    bool is_profile = marker == PROFILE && size >= COLOUR_SPACE + 4 &&
                      memcmp(file.bytes + at + 4, "ICC_", 4) == 0 &&
                      memcmp(file.bytes + at + COLOUR_SPACE, "GRAY", 4) != 0;
    return (Piece){size, marker == EXIF || is_profile || marker == IPTC || marker == COMMENT};
}

void image_copy_metadata(const Bytes *from, Bytes *to) {
    ByteSpan source = {from->data, from->size, .is_big_endian = true};
    bool is_png = from->size > 4 && memcmp(from->data, "\x89PNG", 4) == 0;
    if (to->is_out_of_memory || (!is_png && span_number(source, 0, 2) != START))
        return;
    Piece (*piece_at)(ByteSpan, size_t) = is_png ? png_chunk_at : jpeg_segment_at;
    size_t signature = is_png ? 8 : 2;

    // The first piece is the header, and must stay first. A JPEG's has the resolution.
    size_t head = signature + piece_at((ByteSpan){to->data, to->size, true}, signature).size;
    Bytes joined = {0};
    size_t old_header = piece_at(source, signature).size;
    if (!is_png && old_header > 0 && span_number(source, signature, 2) == JFIF)
        bytes_add(&joined, from->data, signature + old_header);
    else
        bytes_add(&joined, to->data, head);
    Piece piece;
    for (size_t at = signature; (piece = piece_at(source, at)).size > 0; at += piece.size)
        if (piece.is_metadata)
            bytes_add(&joined, source.bytes + at, piece.size);
    bytes_add(&joined, to->data + head, to->size - head);
    free(to->data);
    *to = joined;
}
