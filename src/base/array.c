#include "base/array.h"

#include "base/memory.h"
#include "base/number.h"

#include <string.h>

enum { SMALLEST_CAPACITY = 8 };

void *array_grow(void *items, int *capacity, int wanted, size_t item_size) {
    *capacity = max_of(wanted, max_of(SMALLEST_CAPACITY, *capacity + *capacity / 2));
    return memory_resize(items, (size_t)*capacity, item_size);
}

void array_copy_items(void *to, const void *from, int count, size_t item_size) {
    if (count > 0)
        memcpy(to, from, (size_t)count * item_size);
}
