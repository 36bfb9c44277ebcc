/* Chooses the notes, a tick at a time: variations on a tune's call and answer, the drum's bars, and
 * spells of silence. It is plain data, and knows nothing of samples. */
#pragma once

#include "engine/grid/rng.h"
#include "ui/audio/music/score.h"

typedef struct {
    int pitch;
    int percent; /* how hard it is played; 0 for a rest */
} Note;

typedef struct {
    Note melody, drum;
    bool drone;
} Tick;

/* Written like a motif. A variation may double each rest. */
typedef struct {
    char ticks[2 * MOTIF_SIZE];
} Phrase;

typedef struct {
    const Tune *tune;
    Rng rng;
    Phrase phrases[MOTIF_COUNT]; /* the latest variation of each motif */
    int motif, place;            /* the phrase that is under way, and its next tick */
    int gap;                     /* ticks until it begins */
    int phrases_left;            /* before a silence */
    int silence;                 /* ticks of it that remain */
    int bar, beat;
} Composer;

Composer composer_create(const Tune *tune, uint64_t seed);
Tick composer_next(Composer *composer, const Delivery *delivery);
