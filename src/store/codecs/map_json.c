#include "store/codecs/map_json.h"

#include "store/codecs/sanity.h"
#include "store/codecs/schemas.h"
#include "store/files/file.h"

#include <string.h>

enum { LETTERS = 26, SKIP = -1, MAX_LEGEND = 100000 };

typedef ARRAY(ViewCell) Legend;

typedef struct {
    Legend legend;
    Bytes runs;
} MapWriter;

bool map_check_size(int width, int height, Error *error) {
    return (long long)width * height <= MAP_MAX_CELLS ||
           error_set(error, "the map has more than the limit of %d cells", MAP_MAX_CELLS);
}

bool map_cells_equal(ViewCell a, ViewCell b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static int legend_entry(Legend *legend, ViewCell cell) {
    for (int i = 0; i < legend->count; i++)
        if (map_cells_equal(legend->items[i], cell))
            return i;
    ARRAY_PUSH(*legend, cell);
    return legend->count - 1;
}

/* The length, unless it is 1; then a dot, or the entry in base 26, in capitals but for the last
 * letter. It is built from the right. */
static void write_run(Bytes *runs, int entry, int length) {
    char text[24];
    size_t start = sizeof text;
    text[--start] = (char)(entry == SKIP ? '.' : 'a' + entry % LETTERS);
    for (int rest = entry / LETTERS; rest > 0; rest /= LETTERS)
        text[--start] = (char)('A' + rest % LETTERS);
    for (int rest = length > 1 ? length : 0; rest > 0; rest /= 10)
        text[--start] = (char)('0' + rest % 10);
    bytes_append(runs, text + start, sizeof text - start);
}

static void write_span(MapWriter *writer, const ViewCell *cells, int start, int end) {
    while (start < end) {
        int length = 1;
        while (start + length < end && map_cells_equal(cells[start + length], cells[start]))
            length++;
        write_run(&writer->runs, legend_entry(&writer->legend, cells[start]), length);
        start += length;
    }
}

static void write_some(MapWriter *writer, const ViewCell *cells, const CellIndexes *only) {
    int end = 0;
    for (int i = 0; i < only->count;) {
        int start = only->items[i];
        if (start > end)
            write_run(&writer->runs, SKIP, start - end);
        for (end = start; i < only->count && only->items[i] == end; i++)
            end++;
        write_span(writer, cells, start, end);
    }
}

/* The first entry is whole, and each later one gives its changes from the first. */
static json_t *legend_to_json(Mode mode, const Legend *legend, Error *error) {
    json_t *list = json_array();
    StoredCell first = {0};
    for (int i = 0; i < legend->count; i++) {
        ViewCell cell = legend->items[i];
        StoredCell stored = {cell.terrain, cell.item, cell.stat, cell.seen, cell.height};
        json_t *entry = json_object();
        if (json_array_append_new(list, entry) != 0 ||
            !schema_write(&stored_cell_schema, &stored, i > 0 ? &first : NULL, entry, error) ||
            !sanity_check_cell(mode, cell, error)) {
            json_decref(list);
            return NULL;
        }
        if (i == 0)
            first = stored;
    }
    return list;
}

json_t *map_to_json(Mode mode, const ViewCell *cells, int count, const CellIndexes *only,
                    Error *error) {
    MapWriter writer = {0};
    if (only)
        write_some(&writer, cells, only);
    else
        write_span(&writer, cells, 0, count);
    ARRAY_PUSH(writer.runs, '\0');
    json_t *legend = legend_to_json(mode, &writer.legend, error);
    json_t *map =
        legend ? json_pack("{s:o,s:s}", "legend", legend, "cells", writer.runs.items) : NULL;
    ARRAY_FREE(writer.legend);
    ARRAY_FREE(writer.runs);
    return map;
}

static bool read_legend(const json_t *list, Mode mode, Legend *legend, Error *error) {
    if (json_array_size(list) == 0 || json_array_size(list) > MAX_LEGEND)
        return error_set(error, "a map's legend is missing or too long");
    StoredCell first = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        StoredCell stored = first;
        if (!schema_read(&stored_cell_schema, json_array_get(list, i), i == 0, &stored, error))
            return false;
        if (i == 0)
            first = stored;
        ARRAY_PUSH(*legend,
                   (ViewCell){(uint8_t)stored.terrain, (uint8_t)stored.item, (uint8_t)stored.stat,
                              (uint8_t)stored.seen, (uint8_t)stored.height});
        if (!sanity_check_cell(mode, legend->items[i], error))
            return false;
    }
    return true;
}

/* Returns the text after the run, or NULL if it is not one. */
static const char *read_run(const char *text, int *entry, int *length) {
    *length = *text >= '0' && *text <= '9' ? 0 : 1;
    for (; *text >= '0' && *text <= '9' && *length <= MAP_MAX_CELLS; text++)
        *length = *length * 10 + (*text - '0');
    *entry = SKIP;
    if (*text == '.')
        return text + 1;
    for (*entry = 0; *text >= 'A' && *text <= 'Z' && *entry <= MAX_LEGEND; text++)
        *entry = (*entry + (*text - 'A')) * LETTERS;
    *entry += *text - 'a';
    return *text >= 'a' && *text <= 'z' ? text + 1 : NULL;
}

static void fill(MapReading *reading, int start, int length, ViewCell cell) {
    ViewCell *cells = reading->cells;
    for (int i = start; reading->changed && i < start + length; i++)
        if (!map_cells_equal(cells[i], cell))
            ARRAY_PUSH(*reading->changed, (Point){i % reading->width, i / reading->width});
    for (int i = start; i < start + length; i++)
        cells[i] = cell;
    reading->written += length;
}

static bool read_runs(const char *text, const Legend *legend, MapReading *reading, Error *error) {
    int count = reading->width * reading->height;
    for (int at = 0; text && *text;) {
        int entry = 0;
        int length = 0;
        text = read_run(text, &entry, &length);
        if (!text || entry >= legend->count || length > count - at)
            return error_set(error, "a map's cells do not fit its legend and size");
        if (entry >= 0)
            fill(reading, at, length, legend->items[entry]);
        at += length;
    }
    return (text && (!reading->whole || reading->written == count)) ||
           error_set(error, "some of a map's cells are missing");
}

bool map_from_json(const json_t *json, MapReading *reading, Error *error) {
    Legend legend = {0};
    reading->written = 0;
    bool read =
        read_legend(json_object_get(json, "legend"), reading->mode, &legend, error) &&
        read_runs(json_string_value(json_object_get(json, "cells")), &legend, reading, error);
    ARRAY_FREE(legend);
    return read;
}
