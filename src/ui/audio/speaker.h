/* The sound device. The build picks speaker_mixer.c or speaker_none.c. */
#pragma once

#include "ui/audio/audio.h"
#include "ui/audio/music/music.h"

typedef struct Speaker Speaker;

/* SDL's audio must start and stop on the main thread. False if the system has no sound. */
bool speaker_start(void);
void speaker_stop(void);

/* The rest can be slow, so only the sound thread calls them, between those two. */

/* NULL if there is no device. The caller owns it until speaker_close. `folder` and `music` are
 * borrowed, and until then the music must be reached only through the speaker. */
Speaker *speaker_open(const char *folder, Music *music);
void speaker_close(Speaker *speaker);

/* A sound whose file is missing is skipped. */
void speaker_play(Speaker *speaker, Sound sound, int volume);

/* As music_set_volume, music_cue and music_is_at_rest. */
void speaker_set_music_volume(Speaker *speaker, double volume);
void speaker_cue_music(Speaker *speaker, MusicCue cue);
bool speaker_music_is_at_rest(Speaker *speaker);
