/* JSON that names its format and version, as every file of the game does. Errors from reading give
 * the cause without the file's name, until document_explain adds it. */
#pragma once

#include "store/files/gzip.h"

#include <jansson.h>

typedef struct {
    const char *noun; /* the file says "stepwell NOUN" */
    int version;      /* the one that is written, and the newest that is read */
    int limit_mib;    /* once inflated */
} Format;

/* NULL if it is not JSON or has too many values. The caller owns each json_t from this module. */
json_t *document_parse(const char *text, size_t length, Error *error);
/* NULL unless that is a whole line of JSON. */
json_t *document_parse_first_line(const Bytes *text);
/* Appends one line, unless document_parse would refuse it. */
bool document_append(Bytes *text, const json_t *value, Error *error);

/* An object that has only the format and version so far. */
json_t *document_create(const Format *format);
json_int_t document_version(const json_t *document);
ReadResult document_check(const Format *format, const json_t *document, Error *error);

/* A whole compressed file; `previous` is as for file_replace. */
bool document_write(const Format *format, const char *path, const json_t *document,
                    const char *previous, Error *error);
ReadResult document_read(const Format *format, const char *path, json_t **document, Error *error);

/* Turns the cause in `error` into a sentence about the file. */
void document_explain(const Format *format, const char *path, ReadResult result, Error *error);
