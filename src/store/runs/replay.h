/* Plays a recording, without the rules. A frame is one View that the player was shown: for a
 * headless run, one JSON line. */
#pragma once

#include "base/error.h"
#include "store/codecs/messages.h"

typedef struct Replay Replay;

/* At frame 0, with every frame checked; or NULL. The caller owns it until replay_close. */
Replay *replay_open(const char *path, Error *error);
void replay_close(Replay *replay);
/* What to tell the viewer about a recording that was cut short, or NULL. The replay owns it. */
const char *replay_warning(const Replay *replay);

/* Valid until the replay next moves. After any move but one frame forward, `new_floor` is set. */
const View *replay_view(const Replay *replay);

int replay_frame(const Replay *replay);
int replay_frame_count(const Replay *replay);
int replay_last_turn(const Replay *replay);
int replay_last_floor(const Replay *replay);

/* Moves by so many frames, backward if negative. False if it was already at that end. */
bool replay_step(Replay *replay, int frames);
/* Each goes to the first such frame, or as near as there is. */
void replay_seek_frame(Replay *replay, int frame);
void replay_seek_turn(Replay *replay, int turn);
void replay_seek_floor(Replay *replay, int depth);

/* Adds what the replay's frames said, as far as that turn. */
void messages_add_replay(Messages *messages, Replay *replay, int last_turn);
