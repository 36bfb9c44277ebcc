/* Walks through the UTF-8 text of a level file, keeping count of line and column. A scanner borrows
 * the text, and is copied to look ahead. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From 1, in characters; zeroed for the file as a whole. */
typedef struct {
    int line, column;
} Place;

typedef struct {
    const char *at, *end;
    Place place;
} Scanner;

/* Skips a byte-order mark. */
Scanner scanner_start(const char *text, size_t length);
/* Splits off the next line, without its line end or trailing blanks. False when none is left. */
bool scanner_next_line(Scanner *text, Scanner *line);

static inline bool scanner_done(const Scanner *scanner) {
    return scanner->at >= scanner->end;
}

/* The part of a line from `start` up to `end`, both of which lie in it. */
Scanner scanner_part(Scanner line, const char *start, const char *end);

/* 0 at the end, and for a byte that is not UTF-8. */
uint32_t scanner_peek(const Scanner *scanner);
uint32_t scanner_take(Scanner *scanner);
void scanner_skip_blanks(Scanner *scanner);
void scanner_skip_among(Scanner *scanner, const char *ascii);
void scanner_trim_end(Scanner *scanner);

/* These skip blanks first, and move only if they succeed. */

/* `word` is in small ASCII letters, and matches capitals too. */
bool scanner_accept(Scanner *scanner, const char *word);
/* A number too large to matter is read as a smaller one that is still past every limit. */
bool scanner_number(Scanner *scanner, int *number);

/* Copies what is left as plain text. */
void scanner_copy(const Scanner *scanner, char *buffer, size_t size);
/* The same for a name: in small letters, with one space for each run of blanks, '-' or '_'. */
void scanner_copy_small(const Scanner *scanner, char *buffer, size_t size);

bool character_is_blank(uint32_t character);
bool character_is_digit(uint32_t character);
/* Beyond ASCII it goes by the block, which is enough to tell writing from symbols. */
bool character_is_letter(uint32_t character);
bool character_is_among(uint32_t character, const char *ascii);
