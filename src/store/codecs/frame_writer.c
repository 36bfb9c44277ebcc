#include "store/codecs/frame_writer.h"

#include "base/number.h"
#include "store/codecs/sanity.h"
#include "store/codecs/schemas.h"

#include <string.h>

/* A seek reads one keyframe and about this much more. */
enum { KEYFRAME_SPACING_BYTES = 64 * 1024 };

bool frame_writer_begin(FrameWriter *writer, const char *run_id, Error *error) {
    json_t *header = document_create(&recording_format);
    bool written = json_object_set_new(header, "run", json_string(run_id)) == 0
                       ? document_append(&writer->lines, header, error)
                       : error_set(error, "the run's id is not text");
    json_decref(header);
    writer->bytes = writer->lines.count;
    return written;
}

void frame_writer_resume(FrameWriter *writer, const Recording *recording, int frames) {
    RecordedFrame last = recording->frames.items[frames - 1];
    RecordedFrame keyframe = recording->frames.items[last.keyframe];
    int start = recording->frames.items[0].start;
    bytes_append(&writer->lines, recording->text.items + start, (size_t)(last.end - start));
    recording_seek(recording, frames - 1, &writer->last);
    writer->after_gap = true;
    writer->keyframe_bytes = keyframe.end - keyframe.start;
    writer->bytes_since_keyframe = last.end - keyframe.end;
    writer->bytes = writer->lines.count;
    writer->frames = frames;
    writer->cells_written = last.cells_written;
}

bool frame_writer_rename(FrameWriter *writer, const char *run_id, Error *error) {
    Bytes old = writer->lines;
    const char *frames = (const char *)memchr(old.items, '\n', (size_t)old.count) + 1;
    writer->lines = (Bytes){0};
    bool begun = frame_writer_begin(writer, run_id, error);
    bytes_append(&writer->lines, frames, (size_t)(old.items + old.count - frames));
    writer->bytes = writer->lines.count;
    ARRAY_FREE(old);
    return begun;
}

void frame_writer_free(FrameWriter *writer) {
    ARRAY_FREE(writer->lines);
    ARRAY_FREE(writer->changed);
    view_free(&writer->last);
}

/* Larger maps get fewer, so that a turn costs the same on any. */
static bool needs_keyframe(const FrameWriter *writer, const View *view) {
    int spacing = max_of(KEYFRAME_SPACING_BYTES,
                         max_of(writer->keyframe_bytes / 4, view->width * view->height / 8));
    return view->width != writer->last.width || view->height != writer->last.height ||
           writer->bytes_since_keyframe > spacing;
}

static void update_cell(FrameWriter *writer, const View *view, int index) {
    if (map_cells_equal(writer->last.cells[index], view->cells[index]))
        return;
    writer->last.cells[index] = view->cells[index];
    ARRAY_PUSH(writer->changed, index);
}

static int rising(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* Brings the last View's cells up to date, and lists those that differed. */
static void update_cells(FrameWriter *writer, const View *view) {
    CellIndexes *changed = &writer->changed;
    changed->count = 0;
    if (view->new_floor || writer->after_gap) {
        for (int i = 0; i < view->width * view->height; i++)
            update_cell(writer, view, i);
        return;
    }
    for (int i = 0; i < view->changed.count; i++)
        if (view_contains(view, view->changed.items[i]))
            update_cell(writer, view, view_index(view, view->changed.items[i]));
    if (changed->count > 1)
        qsort(changed->items, (size_t)changed->count, sizeof *changed->items, rising);
}

static bool write_keyframe(FrameWriter *writer, const View *view, json_t *frame, Error *error) {
    int count = view->width * view->height;
    if (!map_check_size(view->width, view->height, error) ||
        json_object_set_new(frame, "keyframe", json_true()) != 0 ||
        !schema_write(&view_schema, view, NULL, frame, error))
        return false;
    view_assign(&writer->last, view);
    writer->cells_written += count;
    return json_object_set_new(frame, "map",
                               map_to_json(view->mode, view->cells, count, NULL, error)) == 0;
}

static bool write_changes(FrameWriter *writer, const View *view, json_t *frame, Error *error) {
    writer->last.new_floor = false; /* as the reader has it */
    if (!schema_write(&view_schema, view, &writer->last, frame, error))
        return false;
    view_assign_all_but_cells(&writer->last, view);
    update_cells(writer, view);
    writer->cells_written += writer->changed.count;
    return writer->changed.count == 0 ||
           json_object_set_new(
               frame, "map", map_to_json(view->mode, view->cells, 0, &writer->changed, error)) == 0;
}

static bool count_line(FrameWriter *writer, int size, bool keyframe, Error *error) {
    writer->after_gap = false;
    writer->keyframe_bytes = keyframe ? size : writer->keyframe_bytes;
    writer->bytes_since_keyframe = keyframe ? 0 : writer->bytes_since_keyframe + size;
    writer->bytes += size;
    writer->frames++;
    if (writer->bytes <= recording_format.limit_mib << 20 &&
        writer->frames <= RECORDING_MAX_FRAMES && writer->cells_written <= RECORDING_MAX_CELLS)
        return true;
    writer->lines.count -= size;
    return error_set(error, "it is as long as a recording can be");
}

bool frame_writer_add(FrameWriter *writer, const View *view, Error *error) {
    int start = writer->lines.count;
    bool keyframe = needs_keyframe(writer, view);
    json_t *frame = json_object();
    error_set(error, "out of memory");
    bool written = sanity_check_view(view, error) &&
                   (keyframe ? write_keyframe : write_changes)(writer, view, frame, error) &&
                   document_append(&writer->lines, frame, error);
    json_decref(frame);
    return written && count_line(writer, writer->lines.count - start, keyframe, error);
}
