#include "store/codecs/recording.h"

#include "store/codecs/map_json.h"
#include "store/codecs/sanity.h"
#include "store/codecs/schemas.h"

#include <string.h>

const Format recording_format = {.noun = "recording", .version = 2, .limit_mib = 64};

typedef struct {
    bool list_changes;
    bool was_keyframe; /* out */
    int cells_written; /* out */
} Decoding;

static bool read_cells(const json_t *map, View *view, Decoding *decoding, Error *error) {
    MapReading reading = {.mode = view->mode,
                          .cells = view->cells,
                          .width = view->width,
                          .height = view->height,
                          .whole = decoding->was_keyframe,
                          .changed =
                              decoding->list_changes && !view->new_floor ? &view->changed : NULL};
    bool read = (!map && !reading.whole) || map_from_json(map, &reading, error);
    decoding->cells_written = reading.written;
    return read;
}

static bool apply(const json_t *json, View *view, Decoding *decoding, Error *error) {
    Mode mode = view->mode;
    int width = view->width;
    int height = view->height;
    decoding->was_keyframe = json_is_true(json_object_get(json, "keyframe"));
    if (!schema_read(&view_schema, json, decoding->was_keyframe, view, error) ||
        !map_check_size(view->width, view->height, error))
        return false;
    if (!view->cells || view->mode != mode || view->width != width || view->height != height) {
        if (!decoding->was_keyframe)
            return error_set(error, "a new map needs a keyframe");
        bool new_floor = view->new_floor;
        view_reset_map(view, view->width, view->height);
        view->new_floor = new_floor;
    }
    view->changed.count = 0;
    return read_cells(json_object_get(json, "map"), view, decoding, error) &&
           sanity_check_view(view, error);
}

static bool decode(const Recording *recording, const RecordedFrame *frame, View *view,
                   Decoding *decoding, Error *error) {
    json_t *json = document_parse(recording->text.items + frame->start,
                                  (size_t)(frame->end - frame->start), error);
    /* Unlike the rest, it is not carried over: a seek sets it. */
    view->new_floor = false;
    bool decoded = json && apply(json, view, decoding, error);
    json_decref(json);
    return decoded;
}

/* Just past the line that begins at `start`, or 0 if it has no end. */
static int line_end(const Bytes *text, int start) {
    if (start >= text->count)
        return 0;
    const char *end = memchr(text->items + start, '\n', (size_t)(text->count - start));
    return end ? (int)(end - text->items) + 1 : 0;
}

static ReadResult read_header(Recording *recording, int end, Error *error) {
    json_t *header = document_parse(recording->text.items, (size_t)end, error);
    ReadResult result = header ? document_check(&recording_format, header, error) : READ_FOREIGN;
    const char *id = json_string_value(json_object_get(header, "run"));
    if (result == READ_OK && id)
        text_copy(recording->run_id, sizeof recording->run_id, id);
    json_decref(header);
    return result;
}

static bool add_frame(Recording *recording, RecordedFrame frame, View *view, Error *error) {
    int count = recording->frames.count;
    RecordedFrame before = count > 0 ? recording->frames.items[count - 1] : (RecordedFrame){0};
    Decoding decoding = {0};
    if (!decode(recording, &frame, view, &decoding, error))
        return false;
    frame.keyframe = decoding.was_keyframe ? count : before.keyframe;
    frame.cells_written = before.cells_written + decoding.cells_written;
    frame.turn = view->turn;
    frame.depth = view->depth;
    frame.state = view->state;
    if (frame.cells_written > RECORDING_MAX_CELLS || count >= RECORDING_MAX_FRAMES)
        return error_set(error, "it is longer than a recording can be");
    ARRAY_PUSH(recording->frames, frame);
    return true;
}

static ReadResult read_frames(Recording *recording, int start, Error *error) {
    View view = {0};
    Error cause;
    int end = line_end(&recording->text, start);
    while (end > 0 &&
           add_frame(recording, (RecordedFrame){.start = start, .end = end}, &view, &cause)) {
        start = end;
        end = line_end(&recording->text, start);
    }
    view_free(&view);
    if (end > 0) {
        error_set(error, "frame %d: %s", recording->frames.count, cause.message);
        return READ_DAMAGED;
    }
    if (start == recording->text.count && recording->frames.count > 0)
        return READ_OK;
    error_set(error, "it is cut short");
    return READ_CUT_SHORT;
}

static ReadResult read_lines(Recording *recording, Error *error) {
    int end = line_end(&recording->text, 0);
    if (end == 0) {
        error_set(error, "it has no header");
        return READ_FOREIGN;
    }
    ReadResult result = read_header(recording, end, error);
    return result == READ_OK ? read_frames(recording, end, error) : result;
}

ReadResult recording_read(const char *path, Recording *recording, Error *error) {
    *recording = (Recording){0};
    ReadResult result = gzip_read(path, recording_format.limit_mib, &recording->text, error);
    if (result == READ_OK || (result == READ_CUT_SHORT && line_end(&recording->text, 0) > 0)) {
        ReadResult lines = read_lines(recording, error);
        result = lines == READ_OK ? result : lines;
    }
    if (result != READ_OK)
        document_explain(&recording_format, path, result, error);
    return result;
}

void recording_free(Recording *recording) {
    ARRAY_FREE(recording->text);
    ARRAY_FREE(recording->frames);
}

static void decode_checked(const Recording *recording, int frame, View *view, bool list_changes) {
    Error error;
    if (!decode(recording, &recording->frames.items[frame], view,
                &(Decoding){.list_changes = list_changes}, &error))
        abort(); /* recording_read has decoded these very bytes */
}

void recording_seek(const Recording *recording, int frame, View *view) {
    for (int i = recording->frames.items[frame].keyframe; i <= frame; i++)
        decode_checked(recording, i, view, false);
    view->new_floor = true;
}

void recording_advance(const Recording *recording, int frame, View *view) {
    decode_checked(recording, frame, view, true);
}
