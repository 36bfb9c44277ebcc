#include "store/codecs/schema.h"

#include "base/array.h"
#include "store/codecs/json_parts.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>

/* Every ARRAY() is laid out like this one. */
typedef ARRAY(char) AnyArray;

/* The tables nest a few levels deep, and the recursion follows them, never the file. */
/* NOLINTBEGIN(misc-no-recursion) */

/* Builds up "hero: bag: kind: cause" on the way out. */
static bool within(const Field *field, Error *error) {
    Error inner = *error;
    return error_set(error, "%s: %s", field->name, inner.message);
}

static int int_at(const char *place) {
    int number = 0;
    memcpy(&number, place, sizeof number);
    return number;
}

static const char *name_of(const Schema *schema, int value) {
    return schema->names ? schema->names[value] : schema->name_of(value);
}

static uint32_t with_name(uint32_t sum, const char *name) {
    return (uint32_t)crc32(sum, (const Bytef *)name, (uInt)strlen(name) + 1);
}

uint32_t schema_fingerprint(const Schema *schema) {
    uint32_t sum = schema->kind;
    for (int value = 0; (schema->names || schema->name_of) && value <= schema->highest; value++)
        sum = with_name(sum, name_of(schema, value));
    for (const Field *field = schema->fields; field && field->name; field++)
        sum = with_name(sum + (uint32_t)field->offset + schema_fingerprint(field->schema),
                        field->name);
    return sum;
}

static bool check_range(const Schema *schema, json_int_t number, Error *error) {
    return (number >= schema->lowest && number <= schema->highest) ||
           error_set(error, "%lld is not from %d to %d", (long long)number, schema->lowest,
                     schema->highest);
}

static bool check_text(const char *text, Error *error) {
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        size_t size = text_decode(text, left, &character);
        if (size == 0 || (character < ' ' && character != '\n') ||
            (character >= 0x7f && character < 0xa0))
            return error_set(error, "it is not plain text");
        text += size;
        left -= size;
    }
    return true;
}

static bool check_count(const Field *field, size_t count, Error *error) {
    return count <= (size_t)field->limit ||
           error_set(error, "there are more than the limit of %d", field->limit);
}

static const char *list_items(const Field *field, const char *owner) {
    if (field->form == FIELD_COUNTED)
        return owner + field->offset;
    AnyArray array;
    memcpy(&array, owner + field->offset, sizeof array);
    return array.items;
}

static bool fields_equal(const Field *field, const char *owner, const char *other);

static bool values_equal(const Field *field, const char *value, const char *other) {
    if (field->schema->kind == SCHEMA_TEXT || field->schema->kind == SCHEMA_PATH)
        return strcmp(value, other) == 0;
    if (field->schema->kind != SCHEMA_STRUCT)
        return memcmp(value, other, field->size) == 0;
    for (const Field *inner = field->schema->fields; inner->name; inner++)
        if (!fields_equal(inner, value, other))
            return false;
    return true;
}

static bool fields_equal(const Field *field, const char *owner, const char *other) {
    if (field->form == FIELD_SINGLE)
        return values_equal(field, owner + field->offset, other + field->offset);
    int count = int_at(owner + field->count_offset);
    if (count != int_at(other + field->count_offset))
        return false;
    for (size_t at = 0; at < (size_t)count * field->size; at += field->size)
        if (!values_equal(field, list_items(field, owner) + at, list_items(field, other) + at))
            return false;
    return true;
}

static json_t *write_digits(const char *value) {
    uint64_t number = 0;
    memcpy(&number, value, sizeof number);
    return json_sprintf("%" PRIu64, number);
}

static json_t *write_path(const char *path) {
    Error not_plain;
    if (check_text(path, &not_plain))
        return json_string(path);
    json_t *bytes = json_array();
    for (; *path; path++)
        bytes = json_with_element(bytes, json_integer((unsigned char)*path));
    return bytes;
}

static json_t *write_pair(const Schema *schema, const char *value, Error *error) {
    int x = int_at(value);
    int y = int_at(value + sizeof x);
    return check_range(schema, x, error) && check_range(schema, y, error) ? json_pack("[ii]", x, y)
                                                                          : NULL;
}

static json_t *write_set(const Schema *schema, int bits) {
    json_t *list = json_array();
    for (int i = 0; i <= schema->highest; i++)
        if (bits & 1 << i)
            list = json_with_element(list, json_string(name_of(schema, i)));
    return list;
}

static json_t *write_struct(const Schema *schema, const char *value, const char *before,
                            Error *error) {
    json_t *object = json_object();
    if (schema_write(schema, value, before, object, error))
        return object;
    json_decref(object);
    return NULL;
}

static json_t *write_value(const Schema *schema, const char *value, const char *before,
                           Error *error) {
    switch (schema->kind) {
    case SCHEMA_INT:
        return check_range(schema, int_at(value), error) ? json_integer(int_at(value)) : NULL;
    case SCHEMA_BOOL:
        return json_boolean(*(const bool *)value);
    case SCHEMA_DIGITS:
        return write_digits(value);
    case SCHEMA_TEXT:
        return check_text(value, error) ? json_string(value) : NULL;
    case SCHEMA_PATH:
        return write_path(value);
    case SCHEMA_NAME:
        return check_range(schema, int_at(value), error)
                   ? json_string(name_of(schema, int_at(value)))
                   : NULL;
    case SCHEMA_SET:
        return write_set(schema, int_at(value));
    case SCHEMA_PAIR:
        return write_pair(schema, value, error);
    case SCHEMA_STRUCT:
        break;
    }
    return write_struct(schema, value, before, error);
}

/* Each item is written as changes to the one that was at its index, if there was one. */
static json_t *write_list(const Field *field, const char *owner, const char *before, Error *error) {
    int count = int_at(owner + field->count_offset);
    int count_before = before ? int_at(before + field->count_offset) : 0;
    if (!check_count(field, (size_t)count, error))
        return NULL;
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        size_t at = (size_t)i * field->size;
        json_t *item = write_value(field->schema, list_items(field, owner) + at,
                                   i < count_before ? list_items(field, before) + at : NULL, error);
        if (json_array_append_new(list, item) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *write_field(const Field *field, const char *owner, const char *before,
                           Error *error) {
    if (field->form != FIELD_SINGLE)
        return write_list(field, owner, before, error);
    return write_value(field->schema, owner + field->offset, before ? before + field->offset : NULL,
                       error);
}

bool schema_write(const Schema *schema, const void *value, const void *before, json_t *object,
                  Error *error) {
    for (const Field *field = schema->fields; field->name; field++) {
        if (before && fields_equal(field, value, before))
            continue;
        if (json_object_set_new(object, field->name, write_field(field, value, before, error)) != 0)
            return within(field, error);
    }
    return true;
}

static bool read_int(const Schema *schema, const json_t *json, char *value, Error *error) {
    if (!json_is_integer(json))
        return error_set(error, "expected a whole number");
    if (!check_range(schema, json_integer_value(json), error))
        return false;
    int number = (int)json_integer_value(json);
    memcpy(value, &number, sizeof number);
    return true;
}

static bool read_digits(const json_t *json, char *value, Error *error) {
    uint64_t number = 0;
    if (!json_is_string(json) || !text_to_number(json_string_value(json), &number))
        return error_set(error, "expected a string of digits below 2^64");
    memcpy(value, &number, sizeof number);
    return true;
}

static bool read_text(const json_t *json, char *value, size_t size, Error *error) {
    if (!json_is_string(json) || json_string_length(json) >= size)
        return error_set(error, "expected text of less than %zu bytes", size);
    text_copy(value, size, json_string_value(json));
    return check_text(json_string_value(json), error);
}

static bool read_path(const json_t *json, char *value, size_t size, Error *error) {
    if (!json_is_array(json) || json_array_size(json) >= size)
        return read_text(json, value, size, error);
    memset(value, 0, size);
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_int_t byte = json_integer_value(json_array_get(json, i));
        if (byte < 1 || byte > UCHAR_MAX)
            return error_set(error, "expected bytes from 1 to %d", UCHAR_MAX);
        value[i] = (char)byte;
    }
    return true;
}

static bool read_name(const Schema *schema, const json_t *json, char *value, Error *error) {
    if (!json_is_string(json))
        return error_set(error, "expected a name");
    for (int i = 0; i <= schema->highest; i++) {
        if (strcmp(name_of(schema, i), json_string_value(json)) == 0) {
            memcpy(value, &i, sizeof i);
            return true;
        }
    }
    char name[40];
    text_copy_plain(name, sizeof name, json_string_value(json), json_string_length(json));
    return error_set(error, "\"%s\" is unknown", name);
}

static bool read_set(const Schema *schema, const json_t *list, char *value, Error *error) {
    int bits = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int member = 0;
        if (!read_name(schema, json_array_get(list, i), (char *)&member, error))
            return false;
        bits |= 1 << member;
    }
    memcpy(value, &bits, sizeof bits);
    return json_is_array(list) || error_set(error, "expected a list of names");
}

static bool read_value(const Field *field, const json_t *json, bool whole, char *value,
                       Error *error) {
    const Schema *schema = field->schema;
    switch (schema->kind) {
    case SCHEMA_INT:
        return read_int(schema, json, value, error);
    case SCHEMA_BOOL:
        *(bool *)value = json_is_true(json);
        return json_is_boolean(json) || error_set(error, "expected true or false");
    case SCHEMA_DIGITS:
        return read_digits(json, value, error);
    case SCHEMA_TEXT:
        return read_text(json, value, field->size, error);
    case SCHEMA_PATH:
        return read_path(json, value, field->size, error);
    case SCHEMA_NAME:
        return read_name(schema, json, value, error);
    case SCHEMA_SET:
        return read_set(schema, json, value, error);
    case SCHEMA_PAIR:
        if (json_array_size(json) != 2)
            return error_set(error, "expected [x, y]");
        return read_int(schema, json_array_get(json, 0), value, error) &&
               read_int(schema, json_array_get(json, 1), value + sizeof(int), error);
    case SCHEMA_STRUCT:
        break;
    }
    return schema_read(schema, json, whole, value, error);
}

static char *resize_list(const Field *field, char *owner, int count) {
    memcpy(owner + field->count_offset, &count, sizeof count);
    if (field->form == FIELD_COUNTED)
        return owner + field->offset;
    AnyArray array;
    memcpy(&array, owner + field->offset, sizeof array);
    if (count > array.capacity)
        array.items = array_grow(array.items, &array.capacity, count, field->size);
    memcpy(owner + field->offset, &array, sizeof array);
    return array.items;
}

static bool read_list(const Field *field, const json_t *list, bool whole, char *owner,
                      Error *error) {
    if (!json_is_array(list))
        return error_set(error, "expected a list");
    if (!check_count(field, json_array_size(list), error))
        return false;
    size_t count_before = whole ? 0 : (size_t)int_at(owner + field->count_offset);
    char *items = resize_list(field, owner, (int)json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++) {
        char *item = items + i * field->size;
        if (i >= count_before)
            memset(item, 0, field->size);
        if (!read_value(field, json_array_get(list, i), i >= count_before, item, error))
            return false;
    }
    return true;
}

static bool read_field(const Field *field, const json_t *json, bool whole, char *owner,
                       Error *error) {
    if (!json && whole && field->added) {
        if (field->form == FIELD_SINGLE)
            memset(owner + field->offset, 0, field->size);
        else
            resize_list(field, owner, 0);
        return true;
    }
    if (!json)
        return !whole || error_set(error, "it is missing");
    if (field->form != FIELD_SINGLE)
        return read_list(field, json, whole, owner, error);
    return read_value(field, json, whole, owner + field->offset, error);
}

bool schema_read(const Schema *schema, const json_t *object, bool whole, void *value,
                 Error *error) {
    if (!json_is_object(object))
        return error_set(error, "expected an object");
    for (const Field *field = schema->fields; field->name; field++)
        if (!read_field(field, json_object_get(object, field->name), whole, value, error))
            return within(field, error);
    return true;
}

/* NOLINTEND(misc-no-recursion) */
