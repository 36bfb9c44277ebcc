/* Which sounds a step makes, and which music suits a View. */
#pragma once

#include "ui/audio/audio.h"

/* More at once would only be noise. */
enum { CUES_MAX = 3 };

typedef struct {
    Sound sounds[CUES_MAX]; /* the most telling first, and none twice */
    int count;
} Cues;

Cues cues_of_step(const View *view, Point hero_was);
MusicCue cues_music(const View *view);
