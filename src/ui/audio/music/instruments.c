#include "ui/audio/music/instruments.h"

#include <math.h>

enum { CONCERT_A = 69, CONCERT_A_HZ = 440, ATTACK_MS = 12 };

/* A sine has died away once it is this much of what it was: less than the samples can show. */
static const double faded = 0.0003;

/* Overtones die sooner than the note, as a string's do. */
static const struct {
    int multiple;
    double level;
    int ring_ms;
} timbres[TIMBRE_COUNT][PLUCK_PARTIALS] = {
    [TIMBRE_HARP] = {{1, 0.62, 4600}, {2, 0.26, 2600}, {3, 0.12, 1400}},
    [TIMBRE_WOOD] = {{1, 0.78, 2800}, {2, 0.08, 1200}, {4, 0.20, 500}},
    [TIMBRE_GLASS] = {{1, 0.60, 5600}, {3, 0.14, 2400}, {6, 0.04, 900}},
    [TIMBRE_DRUM] = {{1, 0.55, 1300}, {2, 0.30, 800}, {3, 0.15, 450}},
};

/* Only octaves and fifths, which suit every scale. A small speaker plays the higher ones alone. */
static const struct {
    double multiple;
    double level, edged_level;
    double swell_seconds;
} overtones[DRONE_PARTIALS] = {
    {1, 0.46, 0.34, 19}, {1.5, 0.16, 0.12, 13}, {2, 0.24, 0.14, 11},
    {3, 0.10, 0.22, 7},  {4, 0.04, 0.14, 4.3},
};
static const double swell_depth = 0.35;

double fader_next(Fader *fader, bool up, int milliseconds) {
    if (fader->position == (up ? 1 : 0))
        return fader->position;
    double step = 1.0 / samples_in(milliseconds);
    double at = up ? fmin(fader->position + step, 1) : fmax(fader->position - step, 0);
    fader->position = at;
    return at * at * (3 - 2 * at);
}

static double hertz_of(int pitch) {
    return CONCERT_A_HZ * exp2((pitch - CONCERT_A) / (double)OCTAVE);
}

/* It starts from 0, and each sample keeps `decay` of the level of the one before. */
static Sine sine_create(double hertz, double level, double decay) {
    double angle = 2 * M_PI * hertz / SAMPLE_RATE;
    return (Sine){.before_last = -level * sin(angle),
                  .last_weight = 2 * decay * cos(angle),
                  .before_last_weight = -decay * decay};
}

static double sine_next(Sine *sine) {
    double next = sine->last_weight * sine->last + sine->before_last_weight * sine->before_last;
    sine->before_last = sine->last;
    sine->last = next;
    return next;
}

Pluck pluck_create(Timbre timbre, int pitch, double level) {
    Pluck pluck = {.samples_left = samples_in(timbres[timbre][0].ring_ms)};
    for (int i = 0; i < PLUCK_PARTIALS; i++)
        pluck.partials[i] = sine_create(hertz_of(pitch) * timbres[timbre][i].multiple,
                                        level * timbres[timbre][i].level,
                                        pow(faded, 1.0 / samples_in(timbres[timbre][i].ring_ms)));
    return pluck;
}

double pluck_next(Pluck *pluck) {
    if (pluck->samples_left == 0)
        return 0;
    pluck->samples_left--;
    double sum = 0;
    for (int i = 0; i < PLUCK_PARTIALS; i++)
        sum += sine_next(&pluck->partials[i]);
    return sum * fader_next(&pluck->attack, true, ATTACK_MS);
}

Drone drone_create(int pitch) {
    Drone drone;
    for (int i = 0; i < DRONE_PARTIALS; i++) {
        drone.partials[i] = sine_create(hertz_of(pitch) * overtones[i].multiple, 1, 1);
        drone.swells[i] = sine_create(1 / overtones[i].swell_seconds, swell_depth, 1);
    }
    return drone;
}

double drone_next(Drone *drone, double edge) {
    double sum = 0;
    for (int i = 0; i < DRONE_PARTIALS; i++) {
        double level = overtones[i].level * (1 - edge) + overtones[i].edged_level * edge;
        sum += level * (1 + sine_next(&drone->swells[i])) * sine_next(&drone->partials[i]);
    }
    return sum;
}

double echo_next(Echo *echo, double sample, int percent) {
    int16_t *past = &echo->past[echo->place];
    echo->place = (echo->place + 1) % ECHO_SAMPLES;
    echo->muffled = (echo->muffled + *past) / 2;
    double sum = sample + echo->muffled * percent / (100.0 * INT16_MAX);
    *past = (int16_t)(sum * INT16_MAX);
    return sum;
}
