// Internal. An array that grows by one item at a time.
#pragma once

#include <stdlib.h>

// Returns the `count` items with room for one more, perhaps at a new place. NULL when out of
// memory, and they then stay where they were. The room doubles whenever the count is a power of
// two.
static inline void *array_make_room(void *items, size_t count, size_t item_size) {
    size_t room = count > 0 ? 2 * count : 1;
    return (count & (count - 1)) == 0 ? realloc(items, room * item_size) : items;
}
