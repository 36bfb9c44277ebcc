#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memory_zeroed(size_t count, size_t size) {
    void *block = calloc(count > 0 ? count : 1, size);
    if (!block)
        abort();
    return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (count > SIZE_MAX / size)
        abort();
    void *resized = realloc(block, count > 0 ? count * size : 1);
    if (!resized)
        abort();
    return resized;
}

void *memory_duplicate(const void *block, size_t count, size_t size) {
    void *copy = memory_resize(NULL, count, size);
    if (count > 0)
        memcpy(copy, block, count * size);
    return copy;
}
