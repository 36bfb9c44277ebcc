#include "ui/audio/music/music.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/audio/music/composer.h"

#include <math.h>
#include <stdlib.h>

enum { RISE_MS = 1500, LEAVE_MS = 900, DRONE_MS = 3000, EDGE_MS = 1200, VOLUME_MS = 40 };
/* A hunter that steps behind a pillar has not gone. */
enum { DANGER_LINGERS_MS = 4000 };
enum { VOICE_COUNT = 12 };

static const double drone_level = 0.032, melody_level = 0.072, drum_level = 0.075;

/* All that plays one region's tune. */
typedef struct {
    Composer composer;
    int until_tick; /* in samples */
    Tick tick;
    Drone drone;
    Fader drone_gain, drone_edge;
    Pluck melody[VOICE_COUNT], drum[VOICE_COUNT];
    Echo echo;
} Band;

struct Music {
    Rng rng;
    MusicCue cue;
    int hold;       /* samples until it ebbs */
    Air air;        /* as it is played */
    int air_lasts;  /* samples until a calmer one may follow */
    Fader presence; /* 0 at rest, and between two regions */
    double volume, wanted_volume;
    Band band;
};

Music *music_create(uint64_t seed) {
    Music *music = memory_zeroed(1, sizeof *music);
    music->rng = (Rng){seed};
    return music;
}

void music_destroy(Music *music) {
    free(music);
}

void music_set_volume(Music *music, double volume) {
    music->wanted_volume = volume;
    if (volume == 0)
        music->hold = 0;
}

void music_cue(Music *music, MusicCue cue) {
    music->cue = cue;
    music->hold = cue.air == AIR_NONE || music->wanted_volume == 0 ? 0 : samples_in(MUSIC_HOLD_MS);
}

bool music_is_at_rest(const Music *music) {
    return music->presence.position == 0 && music->hold == 0;
}

/* It takes the voice that has least left to ring; with so many, that one is free. */
static void play_note(Pluck *voices, Timbre timbre, Note note, double level) {
    if (note.percent == 0)
        return;
    Pluck *voice = voices;
    for (int i = 1; i < VOICE_COUNT; i++)
        if (voices[i].samples_left < voice->samples_left)
            voice = &voices[i];
    *voice = pluck_create(timbre, note.pitch, level * note.percent / 100);
}

static double sum_voices(Pluck *voices) {
    double sum = 0;
    for (int i = 0; i < VOICE_COUNT; i++)
        if (voices[i].samples_left > 0)
            sum += pluck_next(&voices[i]);
    return sum;
}

static double band_next(Band *band, Air air) {
    const Tune *tune = band->composer.tune;
    if (band->until_tick-- == 0) {
        const Delivery *delivery = score_delivery(air);
        band->tick = composer_next(&band->composer, delivery);
        band->until_tick = samples_in(tune->tick_ms * delivery->tick_percent / 100);
        play_note(band->melody, tune->timbre, band->tick.melody, melody_level);
        play_note(band->drum, TIMBRE_DRUM, band->tick.drum, drum_level);
    }
    double edge = fader_next(&band->drone_edge, air >= AIR_HUNTED, EDGE_MS);
    double gain = fader_next(&band->drone_gain, band->tick.drone, DRONE_MS);
    return drone_level * gain * drone_next(&band->drone, edge) + sum_voices(band->drum) +
           echo_next(&band->echo, sum_voices(band->melody), tune->echo_percent);
}

static void follow_air(Music *music) {
    if (music->cue.air >= music->air)
        music->air_lasts = samples_in(DANGER_LINGERS_MS);
    if (music->cue.air != AIR_NONE && (music->cue.air > music->air || music->air_lasts == 0))
        music->air = music->cue.air;
    music->air_lasts = max_of(0, music->air_lasts - 1);
}

/* Out of silence anything may change at once. */
static void enter(Music *music, const Tune *tune) {
    music->air = music->cue.air;
    if (music->band.composer.tune != tune)
        music->band = (Band){.composer = composer_create(tune, rng_next(&music->rng)),
                             .drone = drone_create(tune->root),
                             .drone_gain = {1}};
}

/* One region's tune leaves before the next comes in, as their keys may clash. */
static double next_presence(Music *music, const Tune *tune) {
    if (music->cue.air == AIR_NONE || music->band.composer.tune != tune)
        return fader_next(&music->presence, false, LEAVE_MS);
    return fader_next(&music->presence, music->hold > 0, music->hold > 0 ? RISE_MS : MUSIC_EBB_MS);
}

static double next_volume(Music *music) {
    if (music->volume == music->wanted_volume)
        return music->volume;
    double step = 1.0 / samples_in(VOLUME_MS);
    music->volume = fmax(music->volume - step, fmin(music->wanted_volume, music->volume + step));
    if (music->volume == 0)
        music->presence = (Fader){0};
    return music->volume;
}

static double next_sample(Music *music, const Tune *tune) {
    if (music->presence.position == 0)
        enter(music, tune);
    follow_air(music);
    music->hold = max_of(0, music->hold - 1);
    double presence = next_presence(music, tune);
    return band_next(&music->band, music->air) * presence * next_volume(music);
}

void music_render(Music *music, int16_t *samples, int count) {
    const Tune *tune = score_tune(music->cue.theme);
    for (int i = 0; i < count; i++)
        samples[i] =
            (int16_t)(music_is_at_rest(music) ? 0 : lrint(INT16_MAX * next_sample(music, tune)));
}
