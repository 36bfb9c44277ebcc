/* Tells words from glyphs. Nearly every letter is one of Expedition's glyphs, so a note that the
 * author left among the rows would otherwise be drawn as items and monsters. */
#pragma once

#include "engine/levels/drawn/legend.h"
#include "engine/levels/scanner.h"

typedef enum {
    REMARK_NONE,
    REMARK_DOUBTFUL, /* one word, which may as well be a few things side by side */
    REMARK_SENTENCE,
    REMARK_PROPERTY, /* or a line of a legend */
    REMARK_COMMENT,  /* words after '#', ';' or "//" */
} RemarkKind;

typedef struct {
    RemarkKind kind;
    Scanner text; /* it runs to the end of the line */
} Remark;

/* A remark is the whole line, or follows a row after a blank. */
Remark remark_find(Scanner line, Legend *legend);

static inline bool remark_is_sure(Remark remark) {
    return remark.kind != REMARK_NONE && remark.kind != REMARK_DOUBTFUL;
}
