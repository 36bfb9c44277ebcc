/* An INI file as its lines, each read by inih and each still as it was written, so that one value
 * can be changed and the rest kept. Sections only group lines for the eye. */
#pragma once

#include "base/array.h"
#include "base/error.h"

typedef struct {
    const char *start; /* borrowed from the file's text */
    size_t length;
} Span;

typedef struct {
    Span whole;    /* with its line end */
    Span value;    /* without the spaces round it or a comment after it */
    char name[48]; /* empty for a comment, a section or a blank line */
    bool broken;   /* it is none of those, and no `name = value` either */
} IniLine;

/* It owns its text and its lines until ini_lines_free. */
typedef struct {
    char *text;
    ARRAY(IniLine) lines;
} IniLines;

/* A missing file has no lines. */
bool ini_lines_read(const char *path, IniLines *file, Error *error);
void ini_lines_free(IniLines *file);

/* Without the quotes that may be round it. */
void ini_line_copy_value(const IniLine *line, char *buffer, size_t size);
