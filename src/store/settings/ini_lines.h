/* An INI file as its lines, each read by inih and each still as it was written, so that one value
 * can be changed and the rest kept. Sections only group lines for the eye. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "base/ini_line.h"

/* It owns its text and its lines until ini_lines_free. */
typedef struct {
    char *text;
    ARRAY(IniLine) lines;
} IniLines;

/* A missing file has no lines. */
bool ini_lines_read(const char *path, IniLines *file, Error *error);
void ini_lines_free(IniLines *file);
