/* Writes one property into the text that has it, or should. The caller owns each result. */
#pragma once

#include "editor/fields.h"
#include "editor/text/reading.h"

/* From the most natural way to the one that can hold the most. */
typedef enum {
    STYLE_USUAL,
    STYLE_OWN_LINE,
    STYLE_QUOTED,
    STYLE_APOSTROPHES,
    STYLE_COUNT
} FieldStyle;

/* An empty value takes the property out, and leaves its comment. */
Bytes field_write(const Reading *reading, Field field, const char *value, FieldStyle style);
/* Changes "map expedition" to "map puzzle", or back. */
Bytes field_write_kind(const Reading *reading, bool puzzle);
