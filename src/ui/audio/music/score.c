#include "ui/audio/music/score.h"

enum { D2 = 38, E2 = 40, F2 = 41, G2 = 43, A2 = 45, B2 = 47, C3 = 48, D3 = 50 };

/* No two notes of these scales are a semitone or a tritone apart, so any may ring together. On the
 * roots below, each holds D and A, on which the sound effects rest. */
static const int major[SCALE_SIZE] = {0, 2, 4, 7, 9};
static const int minor[SCALE_SIZE] = {0, 3, 5, 7, 10};
static const int suspended[SCALE_SIZE] = {0, 2, 5, 7, 10};

static const Tune tunes[THEME_COUNT] = {
    /* Daylight: it climbs. */
    [THEME_SHAFT] = {D3, major, TIMBRE_HARP, 360, 25, {"0.235...6.3", "5.3.21..0"}},
    /* Footsteps down a hall. */
    [THEME_GALLERIES] = {A2, minor, TIMBRE_HARP, 400, 35, {"5.4.3...2.3", "3.21..2.0"}},
    /* A work song, on dry boards. */
    [THEME_GRANARY] = {F2, major, TIMBRE_WOOD, 320, 15, {"55.78.7.8", "98.7.65..5"}},
    /* It winds round one note. */
    [THEME_ROOTS] = {E2, minor, TIMBRE_WOOD, 380, 25, {"565..787..8", "876.7.4.5"}},
    /* A slow peal. */
    [THEME_TEMPLE] = {B2, minor, TIMBRE_GLASS, 460, 40, {"8..5..6..3", "7..6..4..5"}},
    /* Drops, far apart in pitch. */
    [THEME_CISTERN] = {C3, major, TIMBRE_GLASS, 420, 55, {"83...62...3", "74..51...0"}},
    /* Bellows: neither major nor minor. */
    [THEME_KILNS] = {G2, suspended, TIMBRE_HARP, 340, 15, {"3.34.5..43", "5.67.6.4.5"}},
    /* The bottom of the well. */
    [THEME_CAVERN] = {D2, minor, TIMBRE_HARP, 480, 50, {"5..8..76..8", "9.8..6..5"}},
};

static const Delivery deliveries[AIR_COUNT] = {
    [AIR_CALM] = {100, 9, 18, .falls_silent = true},
    [AIR_SAMPLE] = {100, 1, 2, .falls_silent = false},
    /* A heartbeat. */
    [AIR_HUNTED] = {75, 12, 24, .bars = {"00......", "00....3.", "00..00..", "00..3..."}},
    /* Three, three and two. */
    [AIR_GUARDIAN] = {60, 6, 14, .bars = {"0..0..3.", "0..0.35.", "0.30..3.", "0..05.30"}},
};

const Tune *score_tune(Theme theme) {
    return &tunes[theme];
}

const Delivery *score_delivery(Air air) {
    return &deliveries[air];
}

int score_pitch(const Tune *tune, int degree) {
    return tune->root + OCTAVE * (1 + degree / SCALE_SIZE) + tune->scale[degree % SCALE_SIZE];
}
