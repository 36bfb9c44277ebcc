/* A recording read into memory: a header line, then one line of JSON for each frame. A keyframe has
 * a whole View; any other has the changes from the frame before. */
#pragma once

#include "store/codecs/document.h"
#include "store/codecs/summary.h"

extern const Format recording_format;

/* A few bytes can fill a whole map, so the cells that all frames write have a limit too. */
enum { RECORDING_MAX_CELLS = 1 << 29, RECORDING_MAX_FRAMES = 1000000 };

typedef struct {
    int start, end;    /* its line in the text, with the line end */
    int keyframe;      /* the last one up to and including it */
    int cells_written; /* by it and all before it */
    int turn, depth;
    State state;
} RecordedFrame;

/* It owns its arrays until recording_free. */
typedef struct {
    char run_id[RUN_ID_SIZE];
    Bytes text;
    ARRAY(RecordedFrame) frames;
} Recording;

/* Checks every frame. One that is cut short still has its whole frames. Whatever the result, the
 * caller frees the recording. */
ReadResult recording_read(const char *path, Recording *recording, Error *error);
void recording_free(Recording *recording);

/* Makes `view`, which is zeroed or in use, show that frame. */
void recording_seek(const Recording *recording, int frame, View *view);
/* The same for a view that shows the frame before; this also says which cells changed. */
void recording_advance(const Recording *recording, int frame, View *view);
