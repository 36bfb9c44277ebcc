/* A level file on disk, and its problems in the compilers' form. A share code may stand in place of
 * any path here, or be all that the file holds. */
#pragma once

#include "engine/levels/parse.h"
#include "store/files/file.h"

enum { DIAGNOSTIC_LINE_SIZE = 4608 };

/* What messages call a code, in place of a file's name. */
#define SHARE_CODE_NAME "share code"

extern const char *const severity_names[2];

/* Adds to `diagnostics`, which the caller frees either way. On success the caller owns `level`; on
 * failure one diagnostic is an error, even when the file could not be opened. */
bool level_file_read(const char *path, uint64_t seed, Level *level, Diagnostics *diagnostics);

/* Only the reading, for a caller that parses one text many times. The caller frees `text`. */
bool level_file_load(const char *path, Bytes *text, Diagnostics *diagnostics);

bool level_file_is_code(const char *path);

/* Writes "cellar.txt:3:14: warning: ..." as plain text, without a line end. */
void level_file_describe(const char *path, const Diagnostic *diagnostic, char *line, size_t size);
