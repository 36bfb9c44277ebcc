#include "store/runs/recorder.h"

#include "base/memory.h"
#include "store/codecs/frame_writer.h"
#include "store/files/file_lock.h"
#include "store/runs/history.h"
#include "system/disk.h"

#include <string.h>

struct Recorder {
    Path path;
    bool is_players_own, found_ending;

    FrameWriter frames;
    bool stopped;

    FileLock lock;
    Bytes collected;
    GzipStream *stream;
    Bytes unwritten;
    size_t file_size;     /* 0 until the first write has replaced the file */
    uint64_t file_number; /* of the file that it made */
};

static int frames_to_keep(const Recording *recording, const Summary *run) {
    if (strcmp(recording->run_id, run->id) != 0)
        return 0;
    if (run->source == SOURCE_PUZZLE) /* whose turns go back as well as on */
        return recording->frames.count;
    int count = 0;
    while (count < recording->frames.count && recording->frames.items[count].turn <= run->turn &&
           (recording->frames.items[count].state == STATE_PLAYING || run->state != STATE_PLAYING))
        count++;
    return count;
}

static bool is_ending(const RecordedFrame *frame, const Summary *run) {
    return frame->state != STATE_PLAYING &&
           (frame->state != STATE_DEAD || run->source != SOURCE_PUZZLE);
}

static bool is_players_own(const char *path, const Summary *run) {
    Path own;
    Error no_folder;
    return history_recording_path(run, &own, &no_folder) && strcmp(own.text, path) == 0;
}

/* As a power cut can leave a file. */
static bool begins_with_zeros(const char *path) {
    static const char zeros[4] = {0};
    Bytes bytes = {0};
    bool zeroed = file_read(path, recording_format.limit_mib, &bytes) &&
                  bytes.count >= (int)sizeof zeros && memcmp(bytes.items, zeros, sizeof zeros) == 0;
    ARRAY_FREE(bytes);
    return zeroed;
}

/* A file that does not look like a recording may be one that was named by mistake. */
static bool is_damaged(const char *path, const Summary *run, ReadResult result) {
    if (result != READ_FOREIGN)
        return result == READ_DAMAGED;
    return is_players_own(path, run) || (run->turn > 0 && begins_with_zeros(path));
}

static bool make_way(const char *path, const Summary *run, ReadResult result, Error *problem) {
    Error cause = *problem;
    Path aside;
    problem->message[0] = '\0';
    if (result == READ_OK || result == READ_CUT_SHORT || !file_has_content(path))
        return true;
    if (!is_damaged(path, run, result))
        return error_set(problem, "%s. It is left as it is: record to another file", cause.message);
    if (!file_set_aside(path, &aside, problem))
        return false;
    error_set(problem, "%s. It is set aside as %s", cause.message, aside.text);
    return true;
}

static bool move_to(Recorder *recorder, Path path, Error *problem) {
    file_unlock(&recorder->lock);
    recorder->path = path;
    Error cause; /* any but a busy lock is told by the first write */
    return file_lock(&recorder->lock, path.text, &cause) != LOCK_BUSY ||
           error_set(problem, "%s", cause.message);
}

static bool move_beside(Recorder *recorder, const Summary *run, Error *problem) {
    Path beside = path_format("%s.%s", recorder->path.text, run->id);
    error_set(problem, "%s is left as it is, and this run is recorded in %s", recorder->path.text,
              beside.text);
    return move_to(recorder, beside, problem);
}

static bool read_earlier(Recorder *recorder, const Summary *run, Recording *earlier,
                         Error *problem) {
    const char *path = recorder->path.text;
    return make_way(path, run, recording_read(path, earlier, problem), problem);
}

static bool start(Recorder *recorder, const Summary *run, Error *problem) {
    Recording earlier;
    bool started = read_earlier(recorder, run, &earlier, problem);
    if (started && run->marks.has[MARK_REWIND] && earlier.frames.count > 0 &&
        strcmp(earlier.run_id, run->id) != 0) {
        recording_free(&earlier);
        Error moved;
        started = move_beside(recorder, run, &moved);
        if (started)
            started = read_earlier(recorder, run, &earlier, problem);
        if (!problem->message[0])
            *problem = moved;
    }
    started = started && frame_writer_begin(&recorder->frames, run->id, problem);
    int kept = started ? frames_to_keep(&earlier, run) : 0;
    if (kept > 0) {
        frame_writer_resume(&recorder->frames, &earlier, kept);
        recorder->found_ending = run->state == STATE_PLAYING &&
                                 is_ending(&earlier.frames.items[earlier.frames.count - 1], run);
    }
    recording_free(&earlier);
    return started;
}

Recorder *recorder_create(const char *path, const Summary *run, Error *problem) {
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    recorder->stream = gzip_create(GZIP_SMALL);
    recorder->is_players_own = is_players_own(path, run);
    if (move_to(recorder, path_format("%s", path), problem) && start(recorder, run, problem))
        return recorder;
    recorder_destroy(recorder);
    return NULL;
}

bool recorder_found_ending(const Recorder *recorder) {
    return recorder->found_ending;
}

bool recorder_branch(Recorder *recorder, const Summary *run, Error *problem) {
    Path own;
    problem->message[0] = '\0';
    if (!frame_writer_rename(&recorder->frames, run->id, problem))
        return false;
    if (recorder->is_players_own)
        return history_recording_path(run, &own, problem) && move_to(recorder, own, problem);
    return recorder->frames.frames == 0 || move_beside(recorder, run, problem);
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
    if (recorder->file_size > 0) {
        if (recorder->lock.on_trust && disk_status(path).number != recorder->file_number)
            return error_set(error, "another copy of the game has changed %s", path);
        return file_write_at(path, recorder->file_size, &recorder->unwritten, error);
    }
    bool written = paths_make_parents(path, error) &&
                   file_lock(&recorder->lock, path, error) == LOCK_TAKEN &&
                   file_replace(path, &recorder->unwritten, NULL, error);
    recorder->file_number = disk_status(path).number;
    return written;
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
