#include "asset/import/gltf_accessor.h"

#include <math.h>
#include <string.h>

enum { INT8 = 5120, UINT8 = 5121, INT16 = 5122, UINT16 = 5123, UINT32 = 5125, FLOAT32 = 5126 };

// 0 for a type that glTF does not have.
static size_t size_of(int type) {
    if (type == INT8 || type == UINT8)
        return 1;
    if (type == INT16 || type == UINT16)
        return 2;
    return type == UINT32 || type == FLOAT32 ? 4 : 0;
}

// The number that stands for 1 in a normalised accessor.
static double full_scale(int type) {
    switch (type) {
    case INT8:
        return INT8_MAX;
    case UINT8:
        return UINT8_MAX;
    case INT16:
        return INT16_MAX;
    case UINT16:
        return UINT16_MAX;
    default:
        return 1;
    }
}

static double number_at(NumberArray array, size_t element, int component) {
    if (!array.data)
        return 0;
    union {
        int8_t int8;
        uint8_t uint8;
        int16_t int16;
        uint16_t uint16;
        uint32_t uint32;
        float float32;
    } number = {0};
    size_t size = size_of(array.type);
    memcpy(&number, array.data + element * array.stride + component * size, size);
    switch (array.type) {
    case INT8:
        return number.int8;
    case UINT8:
        return number.uint8;
    case INT16:
        return number.int16;
    case UINT16:
        return number.uint16;
    case UINT32:
        return number.uint32;
    default:
        return number.float32;
    }
}

static int width_of(const char *type) {
    static const char *const names[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    for (int i = 0; i < 4; i++)
        if (strcmp(type, names[i]) == 0)
            return i + 1;
    return 0;
}

// `place` has a bufferView and a byteOffset.
static bool open_array(Gltf *gltf, const cJSON *place, int type, int width, size_t count,
                       NumberArray *array, Error *error) {
    size_t element_size = size_of(type) * width;
    if (element_size == 0)
        return error_set(error, "cannot read the model (an accessor has no usable type)");
    int view = json_index(place, "bufferView");
    *array = (NumberArray){.type = type};
    if (view < 0 || count == 0)
        return true;
    Bytes bytes;
    if (!gltf_view_bytes(gltf, view, &bytes, error))
        return false;
    uint64_t stride = json_size(table_item(gltf->views, view), "byteStride");
    uint64_t offset = json_size(place, "byteOffset");
    if (stride == 0)
        stride = element_size;
    bool fits = offset + element_size <= bytes.size &&
                count - 1 <= (bytes.size - offset - element_size) / stride;
    if (!fits)
        return error_set(error, "cannot read the model (an accessor runs past view %d)", view);
    *array = (NumberArray){bytes.data + offset, (size_t)stride, type};
    return true;
}

bool accessor_open(Gltf *gltf, int index, Accessor *accessor, Error *error) {
    *accessor = (Accessor){0};
    if (index < 0)
        return true;
    const cJSON *json = table_item(gltf->accessors, index);
    int type = json_index(json, "componentType");
    accessor->count = (size_t)json_size(json, "count");
    accessor->width = width_of(json_text(json, "type"));
    accessor->is_normalised = cJSON_IsTrue(json_member(json, "normalized"));
    if (!open_array(gltf, json, type, accessor->width, accessor->count, &accessor->elements, error))
        return false;
    const cJSON *sparse = json_member(json, "sparse");
    if (!sparse)
        return true;
    const cJSON *indices = json_member(sparse, "indices");
    accessor->sparse_count = (size_t)json_size(sparse, "count");
    return open_array(gltf, indices, json_index(indices, "componentType"), 1,
                      accessor->sparse_count, &accessor->sparse_indices, error) &&
           open_array(gltf, json_member(sparse, "values"), type, accessor->width,
                      accessor->sparse_count, &accessor->sparse_elements, error);
}

static double component_of(const Accessor *accessor, size_t element, int component) {
    // The sparse indices are in rising order.
    size_t low = 0, high = accessor->sparse_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        double replaced = number_at(accessor->sparse_indices, middle, 0);
        if (replaced == (double)element)
            return number_at(accessor->sparse_elements, middle, component);
        if (replaced < (double)element)
            low = middle + 1;
        else
            high = middle;
    }
    return number_at(accessor->elements, element, component);
}

void accessor_read(const Accessor *accessor, size_t element, float *values, int wanted) {
    if (element >= accessor->count)
        return;
    int type = accessor->elements.type;
    for (int i = 0; i < wanted && i < accessor->width; i++) {
        double value = component_of(accessor, element, i);
        if (accessor->is_normalised && type != FLOAT32)
            value = fmax(value / full_scale(type), -1);
        values[i] = (float)value;
    }
}

uint32_t accessor_read_index(const Accessor *accessor, size_t element) {
    double index = component_of(accessor, element, 0);
    return index >= 0 && index < UINT32_MAX ? (uint32_t)index : UINT32_MAX;
}
