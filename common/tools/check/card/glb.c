// Binary glTF 2.0: a header, a chunk of JSON, and a chunk of bytes. All of it is little-endian,
// like the machines that the course runs on.
#include "formats.h"

#include "base/bytes.h"
#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <assert.h>

enum { IMAGES = 2, ACCESSORS_IN_A_PART = 5 };
enum { FLOAT = 5126, UNSIGNED_SHORT = 5123, ARRAY_BUFFER = 34962, ELEMENT_ARRAY_BUFFER = 34963 };

typedef struct {
    char text[8192];
} Json;

#define add(json, ...) text_append((json)->text, sizeof(json)->text, __VA_ARGS__)

static const char *comma(int index) {
    return index > 0 ? "," : "";
}

static size_t padded(size_t size) {
    return (size + 3) / 4 * 4;
}

static void add_nodes_and_meshes(Json *json, const Card *card) {
    add(json, "\"scene\":0,\"scenes\":[{\"nodes\":[0,1,2,3]}],\"nodes\":[");
    for (int i = 0; i < NODE_COUNT; i++) {
        const Part *part = &card->parts[i];
        add(json, "%s{\"name\":\"%s\",\"mesh\":%d", comma(i), part->name, i);
        if (i == TURNED)
            add(json, ",\"rotation\":[0,0,1,0]");
        else if (i != PLAIN)
            add(json, ",\"scale\":[%g,%g,%g]", part->scale.x, part->scale.y, part->scale.z);
        add(json, "}");
    }
    add(json, "],\"meshes\":[");
    for (int i = 0; i < NODE_COUNT; i++) {
        int first = ACCESSORS_IN_A_PART * i;
        add(json,
            "%s{\"primitives\":[{\"attributes\":{\"POSITION\":%d,\"NORMAL\":%d,\"TEXCOORD_0\":%d,"
            "\"TANGENT\":%d},\"indices\":%d,\"material\":0}]}",
            comma(i), first, first + 1, first + 2, first + 3, first + 4);
    }
    add(json, "],");
}

static void add_bounds(Json *json, const Part *part) {
    vec2s least = {{INFINITY, INFINITY}}, most = {{-INFINITY, -INFINITY}};
    for (int i = 0; i < part->vertex_count; i++) {
        vec2s place = glms_vec2(part->vertices[i].position);
        least = glms_vec2_minv(least, place);
        most = glms_vec2_maxv(most, place);
    }
    add(json, ",\"min\":[%.17g,%.17g,0],\"max\":[%.17g,%.17g,0]", least.x, least.y, most.x, most.y);
}

// Each part has two views: its vertices, and then its indices.
static void add_accessors(Json *json, const Card *card) {
    static const struct {
        size_t offset;
        int floats;
    } attributes[] = {{offsetof(Vertex, position), 3},
                      {offsetof(Vertex, normal), 3},
                      {offsetof(Vertex, uv), 2},
                      {offsetof(Vertex, tangent), 4}};
    add(json, "\"accessors\":[");
    for (int i = 0; i < NODE_COUNT; i++) {
        const Part *part = &card->parts[i];
        add(json, "%s", comma(i));
        for (int j = 0; j < ACCESSORS_IN_A_PART - 1; j++) {
            add(json,
                "{\"bufferView\":%d,\"byteOffset\":%d,\"componentType\":%d,\"count\":%d,"
                "\"type\":\"VEC%d\"",
                2 * i, (int)attributes[j].offset, FLOAT, part->vertex_count, attributes[j].floats);
            if (j == 0)
                add_bounds(json, part);
            add(json, "},");
        }
        add(json, "{\"bufferView\":%d,\"componentType\":%d,\"count\":%d,\"type\":\"SCALAR\"}",
            2 * i + 1, UNSIGNED_SHORT, part->index_count);
    }
    add(json, "],");
}

// Leaves the view's object open, and moves `offset` past its bytes.
static void open_view(Json *json, size_t *offset, size_t size) {
    add(json, "%s{\"buffer\":0,\"byteOffset\":%d,\"byteLength\":%d", *offset ? "," : "",
        (int)*offset, (int)size);
    *offset += padded(size);
}

// Returns the size of the chunk of bytes.
static size_t add_views(Json *json, const Card *card, const Bytes images[IMAGES]) {
    size_t offset = 0;
    add(json, "\"bufferViews\":[");
    for (int i = 0; i < NODE_COUNT; i++) {
        open_view(json, &offset, card->parts[i].vertex_count * sizeof(Vertex));
        add(json, ",\"byteStride\":%d,\"target\":%d}", (int)sizeof(Vertex), ARRAY_BUFFER);
        open_view(json, &offset, card->parts[i].index_count * sizeof(uint16_t));
        add(json, ",\"target\":%d}", ELEMENT_ARRAY_BUFFER);
    }
    for (int i = 0; i < IMAGES; i++) {
        open_view(json, &offset, images[i].size);
        add(json, "}");
    }
    add(json, "],\"buffers\":[{\"byteLength\":%d}],", (int)offset);
    return offset;
}

static void add_material(Json *json) {
    add(json,
        "\"materials\":[{\"name\":\"card\",\"normalTexture\":{\"index\":1},"
        "\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0},\"metallicFactor\":0}}],"
        "\"textures\":[{\"source\":0},{\"source\":1}],\"images\":["
        "{\"name\":\"albedo\",\"bufferView\":%d,\"mimeType\":\"image/png\"},"
        "{\"name\":\"normal\",\"bufferView\":%d,\"mimeType\":\"image/png\"}]",
        2 * NODE_COUNT, 2 * NODE_COUNT + 1);
}

static void write_padded(const void *bytes, size_t size, char padding, FILE *file) {
    fwrite(bytes, 1, size, file);
    for (size_t i = size; i < padded(size); i++)
        fputc(padding, file);
}

static void write_number(size_t number, FILE *file) {
    uint32_t word = (uint32_t)number;
    fwrite(&word, sizeof word, 1, file);
}

static void write_part(const Part *part, FILE *file) {
    for (int i = 0; i < part->vertex_count; i++) {
        Vertex vertex = part->vertices[i];
        vertex.uv.y = 1 - vertex.uv.y; // glTF's v runs down. Its bitangent still points up
        fwrite(&vertex, sizeof vertex, 1, file);
    }
    write_padded(part->indices, part->index_count * sizeof(uint16_t), 0, file);
}

static void write_glb(const Card *card, const Bytes images[IMAGES], FILE *file) {
    enum { VERSION = 2, HEADER_SIZES = 12 + 8 + 8 };
    Json json = {0};
    add(&json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"Surface Detail\"},");
    add_nodes_and_meshes(&json, card);
    add_accessors(&json, card);
    size_t byte_count = add_views(&json, card, images);
    add_material(&json);
    add(&json, "}");
    size_t length = strlen(json.text);
    assert(length + 1 < sizeof json.text);

    fputs("glTF", file);
    write_number(VERSION, file);
    write_number(HEADER_SIZES + padded(length) + byte_count, file);
    write_number(padded(length), file);
    fputs("JSON", file);
    write_padded(json.text, length, ' ', file);
    write_number(byte_count, file);
    write_padded("BIN", 3, 0, file);
    for (int i = 0; i < NODE_COUNT; i++)
        write_part(&card->parts[i], file);
    for (int i = 0; i < IMAGES; i++)
        write_padded(images[i].data, images[i].size, 0, file);
}

bool save_glb(const Card *card, const char *folder, Error *error) {
    Bytes images[IMAGES] = {0};
    bool are_read = bytes_read(path_join(folder, "albedo.png").text, &images[0], error) &&
                    bytes_read(path_join(folder, "normal.png").text, &images[1], error);
    Path path = path_join(folder, "card.glb");
    FILE *file = are_read ? file_create(path.text, error) : NULL;
    if (file)
        write_glb(card, images, file);
    for (int i = 0; i < IMAGES; i++)
        free(images[i].data);
    return file && file_finish(file, path.text, error);
}
