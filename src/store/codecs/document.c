#include "store/codecs/document.h"

#include <string.h>

/* Jansson takes up to 120 bytes for each bracket or comma, so this bounds its memory. */
enum { MAX_VALUES = 1000000 };

static bool check_value_count(const char *text, size_t length, Error *error) {
    int values = 0;
    for (size_t i = 0; length > MAX_VALUES && i < length; i++)
        values += text[i] == ',' || text[i] == '[' || text[i] == '{';
    return values <= MAX_VALUES ||
           error_set(error, "it holds more than the limit of %d values", MAX_VALUES);
}

json_t *document_parse(const char *text, size_t length, Error *error) {
    if (!check_value_count(text, length, error))
        return NULL;
    json_error_t problem;
    json_t *value = json_loadb(text, length, 0, &problem);
    if (!value)
        error_set(error, "its JSON is broken at byte %d", problem.position);
    return value;
}

static int append_piece(const char *piece, size_t size, void *text) {
    bytes_append(text, piece, size);
    return 0;
}

bool document_append(Bytes *text, const json_t *value, Error *error) {
    int start = text->count;
    bool written = json_dump_callback(value, append_piece, text, JSON_COMPACT) == 0 ||
                   error_set(error, "it cannot be written as JSON");
    if (written && check_value_count(text->items + start, (size_t)(text->count - start), error)) {
        ARRAY_PUSH(*text, '\n');
        return true;
    }
    text->count = start;
    return false;
}

json_t *document_create(const Format *format) {
    json_t *document =
        json_pack("{s:s+,s:i}", "format", "stepwell ", format->noun, "version", format->version);
    if (!document)
        abort(); /* out of memory */
    return document;
}

json_int_t document_version(const json_t *document) {
    return json_integer_value(json_object_get(document, "version"));
}

ReadResult document_check(const Format *format, const json_t *document, Error *error) {
    char expected[64];
    text_format(expected, sizeof expected, "stepwell %s", format->noun);
    const char *name = json_string_value(json_object_get(document, "format"));
    if (!name || strcmp(name, expected) != 0) {
        error_set(error, "its format is not \"%s\"", expected);
        return READ_FOREIGN;
    }
    json_int_t version = document_version(document);
    if (version >= 1 && version <= format->version)
        return READ_OK;
    error_set(error, "its format has version %lld, and this game reads up to %d",
              (long long)version, format->version);
    return version < 1 ? READ_DAMAGED : READ_NEWER;
}

bool document_write(const Format *format, const char *path, const json_t *document,
                    const char *previous, Error *error) {
    Bytes text = {0};
    Bytes compressed = {0};
    bool written = document_append(&text, document, error) &&
                   (text.count <= format->limit_mib << 20 ||
                    error_set(error, "it would pass the limit of %d MiB", format->limit_mib));
    if (written) {
        GzipStream *stream = gzip_create(GZIP_QUICK);
        gzip_compress(stream, &text, true, &compressed);
        gzip_destroy(stream);
        written = file_replace(path, &compressed, previous, error);
    }
    ARRAY_FREE(text);
    ARRAY_FREE(compressed);
    return written;
}

json_t *document_parse_first_line(const Bytes *text) {
    Error unused;
    const char *end = text->count > 0 ? memchr(text->items, '\n', (size_t)text->count) : NULL;
    return end ? document_parse(text->items, (size_t)(end - text->items), &unused) : NULL;
}

/* Tells a file of another format from a damaged one, even if it has several lines of JSON. */
static bool begins_as_another(const Format *format, const Bytes *text, Error *error) {
    json_t *first = document_parse_first_line(text);
    bool another = first && document_check(format, first, error) == READ_FOREIGN;
    json_decref(first);
    return another;
}

ReadResult document_read(const Format *format, const char *path, json_t **document, Error *error) {
    Bytes text = {0};
    *document = NULL;
    ReadResult result = gzip_read(path, format->limit_mib, &text, error);
    if (result == READ_OK) {
        *document = document_parse(text.items, (size_t)text.count, error);
        if (*document)
            result = document_check(format, *document, error);
        else
            result = begins_as_another(format, &text, error) ? READ_FOREIGN : READ_DAMAGED;
    }
    ARRAY_FREE(text);
    if (result != READ_OK) {
        json_decref(*document);
        *document = NULL;
    }
    return result;
}

void document_explain(const Format *format, const char *path, ReadResult result, Error *error) {
    Error cause = *error;
    if (result == READ_MISSING || result == READ_FAILED)
        error_set(error, "cannot read %s: %s", path, cause.message);
    else if (result == READ_FOREIGN)
        error_set(error, "%s is damaged or is not a Stepwell %s: %s", path, format->noun,
                  cause.message);
    else if (result == READ_NEWER)
        error_set(error, "%s is from a newer version of Stepwell: %s; update the game to open it",
                  path, cause.message);
    else
        error_set(error, "%s is damaged: %s", path, cause.message);
}
