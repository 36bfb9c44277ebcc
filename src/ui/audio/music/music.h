/* The music, made as it is played. It has no device, thread or clock: its time is the samples that
 * have been asked for. Once it has faded it keeps its place, and goes on from there. */
#pragma once

#include "ui/audio/music/instruments.h"

/* After a cue it plays on for as long as the picture moves, then ebbs while the player thinks. */
enum { MUSIC_HOLD_MS = 3000, MUSIC_EBB_MS = 5000 };

typedef struct Music Music;

/* Silent until it has a volume and a cue. The caller owns it until music_destroy. */
Music *music_create(uint64_t seed);
void music_destroy(Music *music);

/* From 0 to 1. At 0 it stops, as fast as it can without a click. */
void music_set_volume(Music *music, double volume);
/* Starts it or keeps it going; AIR_NONE brings it to an end. */
void music_cue(Music *music, MusicCue cue);
/* Whether it will give nothing but silence until the next cue. */
bool music_is_at_rest(const Music *music);

/* Mono, at SAMPLE_RATE. */
void music_render(Music *music, int16_t *samples, int count);
