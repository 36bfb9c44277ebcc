/* A recording: it is refused, or it plays both ways and can be recorded again. */
#include "fuzz/fuzz.h"
#include "store/runs/recorder.h"
#include "store/runs/replay.h"

static void record_again(Replay *replay, const char *path) {
    Summary summary = summary_begin(replay_view(replay));
    Error error;
    Recorder *recorder = recorder_create(path, &summary, &error);
    fuzz_require(recorder, error.message);
    do {
        fuzz_show(replay_view(replay));
        fuzz_require(recorder_add(recorder, replay_view(replay), &error), error.message);
    } while (replay_step(replay, 1));
    recorder_collect(recorder);
    fuzz_require(recorder_write(recorder, true, &error), error.message);
    recorder_destroy(recorder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = fuzz_write_gzip(data, size);
    Error error;
    Replay *replay = replay_open(path.text, &error);
    if (!replay)
        return 0;
    Path copy_path = fuzz_new_path("copy");
    record_again(replay, copy_path.text);
    replay_step(replay, -1);
    replay_seek_turn(replay, replay_last_turn(replay) / 2);
    replay_seek_floor(replay, replay_last_floor(replay));
    fuzz_show(replay_view(replay));

    Replay *copy = replay_open(copy_path.text, &error);
    fuzz_require(copy, error.message);
    fuzz_require(replay_frame_count(copy) == replay_frame_count(replay), "the copy lost frames");
    replay_close(copy);
    replay_close(replay);
    return 0;
}
