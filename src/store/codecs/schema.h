/* Tables that describe C types, so that one description serves both the JSON writer and the reader
 * that checks every value. Either can work whole, or on the changes from an earlier value. */
#pragma once

#include "base/error.h"

#include <jansson.h>

typedef enum {
    SCHEMA_INT,    /* an int from `lowest` to `highest` */
    SCHEMA_BOOL,   /* a bool */
    SCHEMA_DIGITS, /* a uint64_t, as a string: JSON libraries lose or refuse the large ones */
    SCHEMA_TEXT,   /* a char array, without control codes other than line ends */
    SCHEMA_PATH,   /* a char array of any bytes: as text if it is plain, and else as numbers */
    SCHEMA_NAME,   /* an enum from 0 to `highest`, by `names` or `name_of` */
    SCHEMA_SET,    /* an int with a bit for each of `names` up to `highest`, as a list of them */
    SCHEMA_PAIR,   /* two ints from `lowest` to `highest` */
    SCHEMA_STRUCT, /* `fields`, which end with a zeroed one */
} SchemaKind;

typedef struct Field Field;

typedef struct {
    SchemaKind kind;
    int lowest, highest;
    const char *const *names;
    const char *(*name_of)(int value);
    const Field *fields;
} Schema;

typedef enum { FIELD_SINGLE, FIELD_COUNTED, FIELD_GROWABLE } FieldForm;

struct Field {
    const char *name;
    size_t offset;
    size_t size; /* of the member, or of one item of a list */
    const Schema *schema;
    FieldForm form;
    size_t count_offset; /* of a list */
    int limit;
    bool added; /* since the format was first released: older files lack it, which means zero */
};

#define SIZE_OF_MEMBER(Type, member) sizeof(((Type *)0)->member)

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot take them */
/* These fill a Field's braces: {MEMBER(Hero, gold, total)} or {MEMBER(...), .added = true}. */
#define MEMBER_AS(key, Type, member, member_schema)                                                \
    .name = (key), .offset = offsetof(Type, member), .size = SIZE_OF_MEMBER(Type, member),         \
    .schema = &(member_schema)
#define MEMBER(Type, member, member_schema) MEMBER_AS(#member, Type, member, member_schema)
/* A fixed array, of which the int `count` says how much is used. */
#define COUNTED(Type, member, count, item_schema)                                                  \
    MEMBER_AS(#member, Type, member[0], item_schema),                                              \
        .form = FIELD_COUNTED, .count_offset = offsetof(Type, count),                              \
        .limit = (int)(SIZE_OF_MEMBER(Type, member) / SIZE_OF_MEMBER(Type, member[0]))
/* An ARRAY(). */
#define GROWABLE_AS(key, Type, member, most, item_schema)                                          \
    .name = (key), .offset = offsetof(Type, member),                                               \
    .size = SIZE_OF_MEMBER(Type, member.items[0]), .schema = &(item_schema),                       \
    .form = FIELD_GROWABLE, .count_offset = offsetof(Type, member.count), .limit = (most)
#define GROWABLE(Type, member, most, item_schema)                                                  \
    GROWABLE_AS(#member, Type, member, most, item_schema)
/* NOLINTEND(bugprone-macro-parentheses) */

#define INT_SCHEMA(from, to)                                                                       \
    { .kind = SCHEMA_INT, .lowest = (from), .highest = (to) }
#define NAME_SCHEMA(table, count)                                                                  \
    { .kind = SCHEMA_NAME, .highest = (count)-1, .names = (table) }
#define STRUCT_SCHEMA(table)                                                                       \
    { .kind = SCHEMA_STRUCT, .fields = (table) }

/* Changes with any key, kind's name or place in memory that the schema describes. */
uint32_t schema_fingerprint(const Schema *schema);

/* Adds a struct's fields to `object`: all, or those that differ from `before` if it is not NULL.
 * Fails on a value that schema_read would refuse, so that no unreadable file is ever written. */
bool schema_write(const Schema *schema, const void *value, const void *before, json_t *object,
                  Error *error);

/* Reads a `whole` struct, or changes to the one in `value`. Its arrays are grown as needed, and the
 * caller frees them even after a failure. The items of a list must own no memory. */
bool schema_read(const Schema *schema, const json_t *object, bool whole, void *value, Error *error);
