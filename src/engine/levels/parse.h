/* Reads the text of a level file, in either format. */
#pragma once

#include "engine/levels/level.h"

#include <stddef.h>

enum {
    LEVEL_MAX_BYTES = 1024 * 1024,
    LEVEL_MAX_WARNINGS = 1000, /* one more says how many were not listed */
    LEVEL_MAX_ERRORS = 1000,   /* likewise */
};

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    int line, column; /* from 1; 0 when it concerns the whole file */
    Severity severity;
    char message[256]; /* plain text */
    bool of_prospect;  /* it says that the level cannot be won, which another hero might change */
} Diagnostic;

typedef ARRAY(Diagnostic) Diagnostics;

/* `text` need not end in a zero. Adds to `diagnostics`, in file order. On success the caller owns
 * `level`; on failure there is nothing in it to free, and an error among the diagnostics. */
bool level_parse(const char *text, size_t length, uint64_t seed, Level *level,
                 Diagnostics *diagnostics);
/* The same for any floor of a file that has several. Past the last, it gives the first. */
bool level_parse_floor(const char *text, size_t length, uint64_t seed, int depth, Level *level,
                       Diagnostics *diagnostics);
