/* Changes to a few places in a text, which leave every other byte as it was. All places are
 * pointers into the text as it stood at patch_start, which the patch borrows. */
#pragma once

#include "engine/levels/scanner.h"
#include "store/files/file.h"

typedef struct {
    const char *from, *to;
    int order; /* of two at one place, the earlier comes first */
    Bytes words;
} Splice;

typedef struct {
    Scanner text;         /* without a byte-order mark or an end mark */
    const Bytes *whole;   /* with them */
    const char *line_end; /* that new lines get: the text's first */
    ARRAY(Splice) splices;
} Patch;

/* What a reader takes of a file: no byte-order mark, and no Ctrl+Z at the end. */
Scanner text_body(const Bytes *text);
/* The line that holds `place`, with its blanks but not its line end. */
Scanner text_line_at(Scanner text, const char *place);
/* The line above the one that holds `place`; an empty one at the top. */
Scanner text_line_above(Scanner text, const char *place);
bool text_is_blank(Scanner text);

void bytes_add_text(Bytes *bytes, const char *text);
void bytes_add_part(Bytes *bytes, Scanner part);
void bytes_add_character(Bytes *bytes, uint32_t character);

Patch patch_start(const Bytes *text);
/* Returns the empty words that take its place, to be filled before the next call. Where two changes
 * overlap, what either takes out is gone. */
Bytes *patch_replace(Patch *patch, const char *from, const char *to);
/* These three go by the line that holds `place`. */
void patch_add_line_above(Patch *patch, const char *place, const char *words);
void patch_add_line_below(Patch *patch, const char *place, const char *words);
void patch_remove_line(Patch *patch, const char *place);
/* Takes out a line such as "[legend]", unless it has a comment, and any blank line above `next`. */
void patch_remove_heading(Patch *patch, const char *heading, const char *next);
/* Frees the patch, and returns the changed text, which the caller owns. */
Bytes patch_finish(Patch *patch);
