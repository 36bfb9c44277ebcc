/* The music as it is written: a tune for each region, and a way of playing it for each air. */
#pragma once

#include "ui/audio/music/cue.h"

typedef enum { TIMBRE_HARP, TIMBRE_WOOD, TIMBRE_GLASS, TIMBRE_DRUM, TIMBRE_COUNT } Timbre;

/* A pitch is a MIDI number: in semitones, with middle C at 60. */
enum { FIFTH = 7, OCTAVE = 12 };
enum { SCALE_SIZE = 5, MOTIF_COUNT = 2, MOTIF_SIZE = 16, BAR_COUNT = 4, BAR_TICKS = 8 };

/* Motifs and bars have a character for each tick. A digit is a degree of the scale, counted from 0
 * an octave above the drone, and a full stop is a rest. */
#define REST '.'

typedef struct {
    int root;         /* the drone's pitch */
    const int *scale; /* semitones above the root */
    Timbre timbre;
    int tick_ms;
    int echo_percent;
    char motifs[MOTIF_COUNT][MOTIF_SIZE]; /* a call and its answer */
} Tune;

typedef struct {
    int tick_percent;
    int shortest_gap, longest_gap; /* between phrases, in ticks */
    bool falls_silent;             /* for a spell, after every few phrases */
    /* The drum picks each bar from these, if any. It has only the root, 0; the fifth, 3; and the
     * octave, 5. */
    char bars[BAR_COUNT][BAR_TICKS + 1];
} Delivery;

const Tune *score_tune(Theme theme);
const Delivery *score_delivery(Air air);
int score_pitch(const Tune *tune, int degree);
