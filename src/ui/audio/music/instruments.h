/* What the music is played on. Each is plain data, silent when zeroed, and gives one sample a call,
 * on a scale where 1 would clip. */
#pragma once

#include "ui/audio/music/score.h"

#include <stdint.h>

/* The sound effects' own, so that they take no more memory than disk. */
enum { SAMPLE_RATE = 22050 };

static inline int samples_in(int milliseconds) {
    return (int)((int64_t)milliseconds * SAMPLE_RATE / 1000);
}

/* A gain that eases between 0 and 1, and can turn back at any moment without a click. */
typedef struct {
    double position;
} Fader;

/* `milliseconds` is the time that the whole way would take. */
double fader_next(Fader *fader, bool up, int milliseconds);

/* A sine wave, steady or dying away. Each sample follows from the two before it. */
typedef struct {
    double last, before_last;
    double last_weight, before_last_weight;
} Sine;

enum { PLUCK_PARTIALS = 3, DRONE_PARTIALS = 5, ECHO_SAMPLES = SAMPLE_RATE * 11 / 20 };

typedef struct {
    Sine partials[PLUCK_PARTIALS];
    Fader attack;
    int samples_left; /* 0 once it has died away */
} Pluck;

Pluck pluck_create(Timbre timbre, int pitch, double level);
double pluck_next(Pluck *pluck);

/* A root and its overtones, each swelling at a pace of its own, so that it never repeats. */
typedef struct {
    Sine partials[DRONE_PARTIALS], swells[DRONE_PARTIALS];
} Drone;

Drone drone_create(int pitch);
/* `edge`, from 0 to 1, moves its weight to the higher overtones. */
double drone_next(Drone *drone, double edge);

/* Whole numbers die away to 0, where fractions would become subnormal and slow. */
typedef struct {
    int16_t past[ECHO_SAMPLES];
    int place, muffled;
} Echo;

/* Returns the sample with its echoes, each `percent` as loud as the one before. */
double echo_next(Echo *echo, double sample, int percent);
