/* One line of INI, as inih reads it, with the place of its value in the text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start; /* borrowed from the file's text */
    size_t length;
} Span;

typedef struct {
    Span whole;    /* as it was given, with its line end if it has one */
    Span value;    /* without the spaces round it or a comment after it */
    char name[48]; /* empty for a comment, a section or a blank line */
    bool broken;   /* it is none of those, and no `name = value` either */
} IniLine;

/* The line may be of any length, and need not end in a zero. */
IniLine ini_line_parse(Span whole);
/* Without the quotes that may be round it. */
Span ini_line_unquoted_value(const IniLine *line);
void ini_line_copy_value(const IniLine *line, char *buffer, size_t size);
