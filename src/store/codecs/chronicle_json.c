#include "store/codecs/chronicle_json.h"

#include "store/codecs/json_parts.h"

#include <string.h>
#include <zlib.h>

enum { MOST_COUNT = 100000000 };

/* Every table is an object of counts by name, which leaves out those of 0. */
static json_t *with_count(json_t *table, const char *name, int count) {
    return count > 0 ? json_with_fields(table, json_pack("{s:i}", name, count)) : table;
}

static bool read_count(const json_t *table, const char *name, int *count, Error *error) {
    const json_t *value = json_object_get(table, name);
    json_int_t number = json_integer_value(value);
    if (!json_is_object(table) || (value && !json_is_integer(value)) || number < 0 ||
        number > MOST_COUNT)
        return error_set(error, "its chronicle has no good count for \"%s\"", name);
    *count = (int)number;
    return true;
}

static bool read_flag(const json_t *table, const char *name, bool *flag, Error *error) {
    int count = 0;
    bool read = read_count(table, name, &count, error);
    *flag = count > 0;
    return read;
}

json_t *learning_to_json(const Learning *learning) {
    json_t *met = json_object();
    json_t *slain = json_object();
    json_t *feats = json_object();
    for (EntryClass class = 0; class < ENTRY_CLASS_COUNT; class ++) {
        json_t *table = json_object();
        for (int member = 0; member < entry_end(class); member++)
            if (learning->met[class][member])
                table = with_count(table, entry_name(class, member).text, 1);
        met = json_with_fields(met, json_pack("{s:o}", entry_class_names[class], table));
    }
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        slain = with_count(slain, monster_info(kind)->name, learning->slain[kind]);
    for (int i = 0; i < FEAT_COUNT; i++)
        feats = with_count(feats, feat_table[i].name, learning->feats[i]);
    return json_pack("{s:o, s:o, s:o}", "met", met, "slain", slain, "feats", feats);
}

bool learning_from_json(const json_t *object, Learning *learning, Error *error) {
    const json_t *met = json_object_get(object, "met");
    bool read = true;
    for (EntryClass class = 0; class < ENTRY_CLASS_COUNT; class ++)
        for (int member = 0; read && member < entry_end(class); member++)
            read = read_flag(json_object_get(met, entry_class_names[class]),
                             entry_name(class, member).text, &learning->met[class][member], error);
    for (MonsterKind kind = 0; read && kind < MONSTER_COUNT; kind++)
        read = read_count(json_object_get(object, "slain"), monster_info(kind)->name,
                          &learning->slain[kind], error);
    for (int i = 0; read && i < FEAT_COUNT; i++)
        read = read_flag(json_object_get(object, "feats"), feat_table[i].name, &learning->feats[i],
                         error);
    return read;
}

static json_t *stretch_to_json(const Counts *counts, bool whole) {
    json_t *table = with_count(json_object(), "whole", whole);
    for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
        table = with_count(table, count_names[kind], counts->of[kind]);
    return table;
}

static bool stretch_from_json(const json_t *table, Counts *counts, bool *whole, Error *error) {
    bool read = read_flag(table, "whole", whole, error);
    for (CountKind kind = 0; read && kind < COUNT_KINDS; kind++)
        read = read_count(table, count_names[kind], &counts->of[kind], error);
    return read;
}

json_t *chronicle_to_json(const Chronicle *chronicle) {
    const Stretches *stretches = &chronicle->stretches;
    return json_with_fields(
        learning_to_json(&chronicle->learning),
        json_pack("{s:o, s:o}", "floor", stretch_to_json(&stretches->floor, stretches->whole_floor),
                  "run", stretch_to_json(&stretches->run, stretches->whole_run)));
}

bool chronicle_from_json(const json_t *object, Chronicle *chronicle, Error *error) {
    Stretches *stretches = &chronicle->stretches;
    return learning_from_json(object, &chronicle->learning, error) &&
           stretch_from_json(json_object_get(object, "floor"), &stretches->floor,
                             &stretches->whole_floor, error) &&
           stretch_from_json(json_object_get(object, "run"), &stretches->run, &stretches->whole_run,
                             error);
}

static uLong with_name(uLong sum, const char *name) {
    return crc32(sum, (const Bytef *)name, (uInt)strlen(name) + 1);
}

uint32_t learning_fingerprint(void) {
    uLong sum = 0;
    for (EntryClass class = 0; class < ENTRY_CLASS_COUNT; class ++)
        for (int member = 0; member < entry_end(class); member++)
            sum = with_name(sum, entry_name(class, member).text);
    for (int i = 0; i < FEAT_COUNT; i++)
        sum = with_name(sum, feat_table[i].name);
    return (uint32_t)sum;
}
