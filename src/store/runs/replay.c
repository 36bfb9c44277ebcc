#include "store/runs/replay.h"

#include "base/memory.h"
#include "base/number.h"
#include "store/codecs/recording.h"

struct Replay {
    Recording recording;
    int frame;
    View view;
    Error warning;
};

static const RecordedFrame *last_frame(const Replay *replay) {
    return &replay->recording.frames.items[replay->recording.frames.count - 1];
}

Replay *replay_open(const char *path, Error *error) {
    Replay *replay = memory_zeroed(1, sizeof *replay);
    ReadResult result = recording_read(path, &replay->recording, error);
    if ((result != READ_OK && result != READ_CUT_SHORT) || replay_frame_count(replay) == 0) {
        replay_close(replay);
        return NULL;
    }
    /* The stream of a run that has ended stays open while its end screen is up. */
    if (result == READ_CUT_SHORT && last_frame(replay)->state == STATE_PLAYING)
        error_set(&replay->warning, "%s is cut short or still being written; it plays to turn %d",
                  path, replay_last_turn(replay));
    recording_seek(&replay->recording, 0, &replay->view);
    return replay;
}

void replay_close(Replay *replay) {
    if (!replay)
        return;
    recording_free(&replay->recording);
    view_free(&replay->view);
    free(replay);
}

const char *replay_warning(const Replay *replay) {
    return replay->warning.message[0] ? replay->warning.message : NULL;
}

const View *replay_view(const Replay *replay) {
    return &replay->view;
}

int replay_frame(const Replay *replay) {
    return replay->frame;
}

int replay_frame_count(const Replay *replay) {
    return replay->recording.frames.count;
}

int replay_last_turn(const Replay *replay) {
    return last_frame(replay)->turn;
}

int replay_last_floor(const Replay *replay) {
    return last_frame(replay)->depth;
}

void replay_seek_frame(Replay *replay, int frame) {
    frame = clamp(frame, 0, replay_frame_count(replay) - 1);
    if (frame == replay->frame + 1)
        recording_advance(&replay->recording, frame, &replay->view);
    else if (frame != replay->frame)
        recording_seek(&replay->recording, frame, &replay->view);
    replay->frame = frame;
}

bool replay_step(Replay *replay, int frames) {
    int before = replay->frame;
    replay_seek_frame(replay, before + clamp(frames, -before, replay_frame_count(replay)));
    return replay->frame != before;
}

void replay_seek_turn(Replay *replay, int turn) {
    int frame = 0;
    while (frame < replay_frame_count(replay) && replay->recording.frames.items[frame].turn < turn)
        frame++;
    replay_seek_frame(replay, frame);
}

void replay_seek_floor(Replay *replay, int depth) {
    depth = min_of(depth, replay_last_floor(replay));
    int frame = 0;
    while (replay->recording.frames.items[frame].depth < depth)
        frame++;
    replay_seek_frame(replay, frame);
}

void messages_add_replay(Messages *messages, Replay *replay, int last_turn) {
    do {
        const View *view = replay_view(replay);
        if (view->turn > last_turn || view->state != STATE_PLAYING)
            return;
        messages_add_step(messages, view);
    } while (replay_step(replay, 1));
}
