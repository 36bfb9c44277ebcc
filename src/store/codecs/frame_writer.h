/* Turns a series of Views into the lines of a recording. */
#pragma once

#include "store/codecs/map_json.h"
#include "store/codecs/recording.h"

/* A zeroed one is ready for frame_writer_begin, and owns its memory until
 * frame_writer_free. */
typedef struct {
    Bytes lines; /* those not yet taken away */
    View last;
    CellIndexes changed;
    bool after_gap; /* the next View's `changed` does not lead on from `last` */
    int keyframe_bytes, bytes_since_keyframe;
    int bytes, frames, cells_written; /* in all, to keep within what can be read */
} FrameWriter;

bool frame_writer_begin(FrameWriter *writer, const char *run_id, Error *error);
/* After the header, takes the first `frames` of an earlier recording; at least one. */
void frame_writer_resume(FrameWriter *writer, const Recording *recording, int frames);
/* Gives the lines a new header. None may have been taken away yet. */
bool frame_writer_rename(FrameWriter *writer, const char *run_id, Error *error);
void frame_writer_free(FrameWriter *writer);

/* After a failure the lines so far are good, but no more can be added. */
bool frame_writer_add(FrameWriter *writer, const View *view, Error *error);
