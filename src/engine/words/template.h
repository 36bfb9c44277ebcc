/* Fills the {blanks} in the game's own sentences, so that their numbers cannot go stale. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *text; /* NULL to use the number */
    int number;
} Blank;

/* A blank that is not listed is left as it stands. */
void template_append(char *buffer, size_t size, const char *sentence, const Blank *blanks,
                     int blank_count);
