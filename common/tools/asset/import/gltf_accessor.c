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

static double number_at(GltfArray array, size_t element, int component) {
    if (!array.view.data)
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
    memcpy(&number, array.view.data + array.offset + element * array.view.stride + component * size,
           size);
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

// Checks that the array lies inside its view, and gives that a stride if it has none.
static bool open_array(GltfArray *array, int width, size_t count, Error *error) {
    if (size_of(array->type) == 0 || width < 1)
        return error_set(error, "cannot read the model (an accessor has no usable type)");
    if (array->view_index < 0 || count == 0)
        return true;
    GltfView *view = &array->view;
    if (!view->data)
        return error_set(error, "cannot read the model (the buffer of view %d ends early)",
                         array->view_index);
    size_t element_size = size_of(array->type) * width;
    if (view->stride == 0)
        view->stride = element_size;
    bool fits = array->offset < view->size && element_size <= view->size - array->offset &&
                count - 1 <= (view->size - array->offset - element_size) / view->stride;
    return fits || error_set(error, "cannot read the model (an accessor runs past view %d)",
                             array->view_index);
}

bool accessor_open(const Gltf *gltf, int index, GltfAccessor *accessor, Error *error) {
    *accessor = (GltfAccessor){0};
    if (index < 0)
        return true;
    *accessor = gltf_accessor(gltf, index);
    if (!open_array(&accessor->elements, accessor->width, accessor->count, error))
        return false;
    size_t replaced = accessor->sparse_count;
    return replaced == 0 ||
           (open_array(&accessor->sparse_indices, 1, replaced, error) &&
            open_array(&accessor->sparse_elements, accessor->width, replaced, error));
}

static double component_of(const GltfAccessor *accessor, size_t element, int component) {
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

void accessor_read(const GltfAccessor *accessor, size_t element, float *values, int wanted) {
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

uint32_t accessor_read_index(const GltfAccessor *accessor, size_t element) {
    double index = component_of(accessor, element, 0);
    return index >= 0 && index < UINT32_MAX ? (uint32_t)index : UINT32_MAX;
}
