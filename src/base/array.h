/* Growable arrays. A zeroed one is empty; it owns its items until ARRAY_FREE. The macros evaluate
 * `array` more than once, and growing moves the items. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

#define ARRAY_RESERVE(array, wanted)                                                               \
    ((wanted) <= (array).capacity                                                                  \
         ? (void)0                                                                                 \
         : (void)((array).items = array_grow((array).items, &(array).capacity, (wanted),           \
                                             sizeof *(array).items)))

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1),                                                      \
     (void)((array).items[(array).count] = (__VA_ARGS__)), (void)(array).count++)

/* Makes `to` hold the same items as `from`, reusing its memory. */
#define ARRAY_ASSIGN(to, from)                                                                     \
    (ARRAY_RESERVE(to, (from).count), (to).count = (from).count,                                   \
     array_copy_items((to).items, (from).items, (from).count, sizeof *(to).items))

#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (void)((array).count = (array).capacity = 0))

#define COUNT_OF(fixed_array) ((int)(sizeof(fixed_array) / sizeof *(fixed_array)))

void *array_grow(void *items, int *capacity, int wanted, size_t item_size);
void array_copy_items(void *to, const void *from, int count, size_t item_size);
