#include "store/recorder.h"

#include "base/memory.h"
#include "store/file_lock.h"
#include "store/frame_writer.h"

#include <string.h>

struct Recorder {
    Path path;

    FrameWriter frames;
    bool stopped;

    FileLock lock;
    Bytes collected;
    GzipStream *stream;
    Bytes unwritten;
    size_t file_size; /* 0 until the first write has replaced the file */
};

static int frames_to_keep(const Recording *recording, const Summary *run) {
    if (strcmp(recording->run_id, run->id) != 0)
        return 0;
    int count = 0;
    while (count < recording->frames.count && recording->frames.items[count].turn <= run->turn &&
           recording->frames.items[count].state == STATE_PLAYING)
        count++;
    return count;
}

static bool make_way(const char *path, ReadResult result, Error *problem) {
    Error cause = *problem;
    Path aside;
    problem->message[0] = '\0';
    if (result == READ_OK || result == READ_CUT_SHORT || !file_has_content(path))
        return true;
    if (result != READ_DAMAGED)
        return error_set(problem, "%s. It is left as it is: record to another file", cause.message);
    if (!file_set_aside(path, &aside, problem))
        return false;
    error_set(problem, "%s. It is set aside as %s", cause.message, aside.text);
    return true;
}

static bool start(Recorder *recorder, const Summary *run, Error *problem) {
    Recording earlier;
    ReadResult result = recording_read(recorder->path.text, &earlier, problem);
    bool started = make_way(recorder->path.text, result, problem);
    int kept = frames_to_keep(&earlier, run);
    if (started && kept > 0)
        frame_writer_resume(&recorder->frames, &earlier, kept);
    else if (started)
        started = frame_writer_begin(&recorder->frames, run->id, problem);
    recording_free(&earlier);
    return started;
}

Recorder *recorder_create(const char *path, const Summary *run, Error *problem) {
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    recorder->path = path_format("%s", path);
    recorder->stream = gzip_create(GZIP_SMALL);
    if (file_lock(&recorder->lock, path, problem) != LOCK_BUSY && start(recorder, run, problem))
        return recorder;
    recorder_destroy(recorder);
    return NULL;
}

void recorder_destroy(Recorder *recorder) {
    file_unlock(&recorder->lock);
    frame_writer_free(&recorder->frames);
    gzip_destroy(recorder->stream);
    ARRAY_FREE(recorder->collected);
    ARRAY_FREE(recorder->unwritten);
    free(recorder);
}

const char *recorder_path(const Recorder *recorder) {
    return recorder->path.text;
}

bool recorder_add(Recorder *recorder, const View *view, Error *error) {
    if (recorder->stopped)
        return true;
    recorder->stopped = !frame_writer_add(&recorder->frames, view, error);
    return !recorder->stopped;
}

void recorder_collect(Recorder *recorder) {
    Bytes *lines = &recorder->frames.lines;
    bytes_append(&recorder->collected, lines->items, (size_t)lines->count);
    ARRAY_FREE(*lines);
}

static bool write_out(Recorder *recorder, Error *error) {
    const char *path = recorder->path.text;
    if (recorder->file_size > 0)
        return file_write_at(path, recorder->file_size, &recorder->unwritten, error);
    return paths_make_parents(path, error) &&
           file_lock(&recorder->lock, path, error) == LOCK_TAKEN &&
           file_replace(path, &recorder->unwritten, NULL, error);
}

bool recorder_write(Recorder *recorder, bool last, Error *error) {
    if (recorder->collected.count > 0 || last)
        gzip_compress(recorder->stream, &recorder->collected, last, &recorder->unwritten);
    ARRAY_FREE(recorder->collected);
    if (recorder->unwritten.count > 0 && !write_out(recorder, error))
        return false;
    recorder->file_size += (size_t)recorder->unwritten.count;
    ARRAY_FREE(recorder->unwritten);
    return true;
}
