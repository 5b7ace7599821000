#include "asset/import/gltf_file.h"

#include "asset/import/model_files.h"
#include "base/file.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 2047 * MEGABYTE };

const cJSON *table_item(Table table, int index) {
    return index >= 0 && index < table.count ? table.items[index] : NULL;
}

const cJSON *json_member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

const cJSON *json_extension(const cJSON *object, const char *name) {
    return json_member(json_member(object, "extensions"), name);
}

const char *json_text(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(json_member(object, name));
    return text ? text : "";
}

float json_float(const cJSON *object, const char *name, float fallback) {
    const cJSON *member = json_member(object, name);
    return cJSON_IsNumber(member) ? (float)member->valuedouble : fallback;
}

int json_as_index(const cJSON *number) {
    return cJSON_IsNumber(number) && number->valueint >= 0 ? number->valueint : -1;
}

int json_index(const cJSON *object, const char *name) {
    return json_as_index(json_member(object, name));
}

uint64_t json_size(const cJSON *object, const char *name) {
    const cJSON *member = json_member(object, name);
    // Far beyond any file, and small enough for sums and products not to overflow.
    const double largest = 1e12;
    return cJSON_IsNumber(member) ? (uint64_t)fmin(fmax(member->valuedouble, 0), largest) : 0;
}

void json_floats(const cJSON *object, const char *name, float *values, int count) {
    const cJSON *array = json_member(object, name), *number;
    if (cJSON_GetArraySize(array) != count)
        return;
    cJSON_ArrayForEach(number, array) {
        *values++ = (float)number->valuedouble;
    }
}

// `size` bytes from `start`, with a zero after them. The caller frees them.
static char *read_part(const char *path, size_t start, size_t size, Error *error) {
    FILE *file = platform_open(path, "rb");
    char *bytes = file && size <= MAX_FILE_SIZE ? calloc(size + 1, 1) : NULL;
    bool ok =
        bytes && fseek(file, (long)start, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size;
    if (file)
        fclose(file);
    if (ok)
        return bytes;
    free(bytes);
    error_set(error, "cannot read the model (the file ends early)");
    return NULL;
}

static uint32_t little_endian(const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// A GLB is "glTF", a version and a length, and then chunks, each after its length and its type.
// The first is the JSON, and the second is buffer 0.
static char *read_json_text(Gltf *gltf, Error *error) {
    enum { HEADER = 12, CHUNK_HEADER = 8 };
    char *header = read_part(gltf->path, 0, HEADER + CHUNK_HEADER, error);
    if (!header)
        return NULL;
    bool is_binary = text_starts_with(header, "glTF");
    bool is_utf16 = text_starts_with(header, "\xFF\xFE") || text_starts_with(header, "\xFE\xFF");
    size_t json_length = little_endian(header + HEADER);
    free(header);
    if (is_utf16) {
        error_set(error, "the text is UTF-16; save it as UTF-8");
        return NULL;
    }
    if (!is_binary)
        return file_read(gltf->path, MAX_FILE_SIZE, &(size_t){0}, error);
    size_t second_chunk = HEADER + CHUNK_HEADER + json_length;
    char *chunk_header = read_part(gltf->path, second_chunk, CHUNK_HEADER, &(Error){0});
    gltf->binary_start = second_chunk + CHUNK_HEADER;
    gltf->binary_size = chunk_header ? little_endian(chunk_header) : 0;
    free(chunk_header);
    return read_part(gltf->path, HEADER + CHUNK_HEADER, json_length, error);
}

static bool make_table(const cJSON *json, const char *name, Table *table) {
    const cJSON *array = json_member(json, name), *item;
    table->items = calloc((size_t)cJSON_GetArraySize(array) + 1, sizeof(const cJSON *));
    if (!table->items)
        return false;
    cJSON_ArrayForEach(item, array) {
        table->items[table->count++] = item;
    }
    return true;
}

static bool make_tables(Gltf *gltf) {
    const cJSON *json = gltf->json;
    bool ok =
        make_table(json, "accessors", &gltf->accessors) &&
        make_table(json, "bufferViews", &gltf->views) &&
        make_table(json, "buffers", &gltf->buffers) && make_table(json, "images", &gltf->images) &&
        make_table(json, "materials", &gltf->materials) &&
        make_table(json, "meshes", &gltf->meshes) && make_table(json, "nodes", &gltf->nodes) &&
        make_table(json, "samplers", &gltf->samplers) &&
        make_table(json, "scenes", &gltf->scenes) && make_table(json, "textures", &gltf->textures);
    gltf->buffer_bytes = calloc((size_t)gltf->buffers.count + 1, sizeof(Bytes));
    gltf->image_bytes = calloc((size_t)gltf->images.count + 1, sizeof(Bytes));
    return ok && gltf->buffer_bytes && gltf->image_bytes;
}

bool gltf_open(const char *path, Gltf *gltf, Error *error) {
    *gltf = (Gltf){.path = path};
    char *text = read_json_text(gltf, error);
    if (!text)
        return false;
    const char *end = text;
    gltf->json = cJSON_ParseWithOpts(text, &end, false);
    if (!gltf->json)
        error_set(error, "cannot read the model (its JSON breaks off on line %d)",
                  text_line_number(text, end));
    free(text);
    if (!gltf->json)
        return false;
    gltf->is_version_1 = cJSON_IsObject(json_member(gltf->json, "meshes"));
    return make_tables(gltf) || error_set(error, "out of memory");
}

static void free_all(Bytes *list, int count) {
    for (int i = 0; list && i < count; i++)
        free((void *)list[i].data);
    free(list);
}

void gltf_close(Gltf *gltf) {
    free_all(gltf->buffer_bytes, gltf->buffers.count);
    free_all(gltf->image_bytes, gltf->images.count);
    const Table tables[] = {gltf->accessors, gltf->views,   gltf->buffers, gltf->images,
                            gltf->materials, gltf->meshes,  gltf->nodes,   gltf->samplers,
                            gltf->scenes,    gltf->textures};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        free(tables[i].items);
    cJSON_Delete(gltf->json);
    *gltf = (Gltf){0};
}

// "data:...;base64,..." holds six bits in each letter.
static bool decode_data_uri(const char *uri, Bytes *bytes, Error *error) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *text = strstr(uri, ";base64,");
    if (!text)
        return error_set(error, "cannot read the model (a data URI is not base64)");
    uint8_t *data = malloc(strlen(text));
    if (!data)
        return error_set(error, "out of memory");
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (text += strlen(";base64,"); *text; text++) {
        const char *letter = strchr(letters, *text);
        if (!letter) // the closing = signs, or a line break
            continue;
        bits = bits << 6 | (uint32_t)(letter - letters);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            data[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    *bytes = (Bytes){data, size};
    return true;
}

static bool read_buffer(const Gltf *gltf, const cJSON *buffer, Bytes *bytes, Error *error) {
    const char *uri = json_text(buffer, "uri");
    if (text_starts_with(uri, "data:"))
        return decode_data_uri(uri, bytes, error);
    if (!*uri) {
        bytes->size = gltf->binary_size;
        bytes->data = (uint8_t *)read_part(gltf->path, gltf->binary_start, bytes->size, error);
        return bytes->data;
    }
    Path path = model_find_file(gltf->path, uri);
    if (!path.text[0])
        return error_set(error, "cannot read the model (its buffer %s is missing)", uri);
    bytes->data = (uint8_t *)file_read(path.text, MAX_FILE_SIZE, &bytes->size, error);
    return bytes->data;
}

bool gltf_view_bytes(Gltf *gltf, int view_index, Bytes *bytes, Error *error) {
    const cJSON *view = table_item(gltf->views, view_index);
    int buffer_index = json_index(view, "buffer");
    const cJSON *buffer = table_item(gltf->buffers, buffer_index);
    if (!buffer)
        return error_set(error, "cannot read the model (view %d has no buffer)", view_index);
    Bytes *whole = &gltf->buffer_bytes[buffer_index];
    if (!whole->data && !read_buffer(gltf, buffer, whole, error))
        return false;
    uint64_t offset = json_size(view, "byteOffset"), length = json_size(view, "byteLength");
    if (offset + length > whole->size)
        return error_set(error, "cannot read the model (buffer %d ends early)", buffer_index);
    *bytes = (Bytes){whole->data + offset, (size_t)length};
    return true;
}

bool gltf_image_bytes(Gltf *gltf, int index, Bytes *bytes, Error *error) {
    const cJSON *image = table_item(gltf->images, index);
    *bytes = (Bytes){0};
    if (json_member(image, "bufferView"))
        return gltf_view_bytes(gltf, json_index(image, "bufferView"), bytes, error);
    const char *uri = json_text(image, "uri");
    if (!text_starts_with(uri, "data:"))
        return true;
    if (!gltf->image_bytes[index].data && !decode_data_uri(uri, &gltf->image_bytes[index], error))
        return false;
    *bytes = gltf->image_bytes[index];
    return true;
}
