/* Allocation that cannot fail. Every input has a size limit, so running out of memory is not a
 * case that a caller could mend, and the program aborts. Release with free(). */
#pragma once

#include <stddef.h>

void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
void *memory_duplicate(const void *block, size_t count, size_t size);
