#include "ui/audio/music/composer.h"

#include "base/number.h"

#include <string.h>

enum { HIGHEST_DEGREE = 9 };
enum { SHIFT_PERCENT = 40, DROP_PERCENT = 15, STRAY_PERCENT = 20, LINGER_PERCENT = 15 };
enum { FEWEST_PAIRS = 2, MOST_PAIRS = 3 }; /* of call and answer, between silences */
enum { LEAD_IN_TICKS = 4, SHORTEST_SILENCE = 50, LONGEST_SILENCE = 90 };
enum { SOFTEST_PERCENT = 65, OFF_BEAT_PERCENT = 70 };

/* Now and then a step up or down the scale; otherwise 0. */
static int roll_step(Rng *rng, int percent) {
    if (!rng_percent(rng, percent))
        return 0;
    return rng_percent(rng, 50) ? 1 : -1;
}

static char moved(char degree, int steps) {
    return (char)('0' + clamp(degree - '0' + steps, 0, HIGHEST_DEGREE));
}

/* The last note stays as it is written, so that every phrase comes to rest. */
static Phrase vary(const char *motif, Rng *rng) {
    Phrase phrase = {""};
    char *out = phrase.ticks;
    int shift = roll_step(rng, SHIFT_PERCENT);
    for (*out++ = moved(*motif++, shift); motif[1]; motif++) {
        if (*motif == REST && rng_percent(rng, LINGER_PERCENT))
            *out++ = REST;
        if (*motif == REST || rng_percent(rng, DROP_PERCENT))
            *out++ = REST;
        else
            *out++ = moved(*motif, shift + roll_step(rng, STRAY_PERCENT));
    }
    *out = *motif;
    return phrase;
}

static void prepare_phrase(Composer *composer, int motif, int gap) {
    Phrase *phrase = &composer->phrases[motif];
    for (Phrase last = *phrase; strcmp(phrase->ticks, last.ticks) == 0;)
        *phrase = vary(composer->tune->motifs[motif], &composer->rng);
    composer->motif = motif;
    composer->place = 0;
    composer->gap = gap;
}

static void prepare_spell(Composer *composer) {
    composer->phrases_left = MOTIF_COUNT * rng_range(&composer->rng, FEWEST_PAIRS, MOST_PAIRS);
    prepare_phrase(composer, 0, LEAD_IN_TICKS);
}

Composer composer_create(const Tune *tune, uint64_t seed) {
    Composer composer = {.tune = tune, .rng = {seed}};
    prepare_spell(&composer);
    return composer;
}

static void end_phrase(Composer *composer, const Delivery *delivery) {
    composer->phrases_left = max_of(0, composer->phrases_left - 1);
    int motif = (composer->motif + 1) % MOTIF_COUNT;
    if (delivery->falls_silent && composer->phrases_left == 0 && motif == 0) {
        composer->silence = rng_range(&composer->rng, SHORTEST_SILENCE, LONGEST_SILENCE);
        prepare_spell(composer);
    } else {
        int gap = rng_range(&composer->rng, delivery->shortest_gap, delivery->longest_gap);
        prepare_phrase(composer, motif, gap);
    }
}

static Note note_of(const Composer *composer, char degree, int percent) {
    return degree == REST ? (Note){0} : (Note){score_pitch(composer->tune, degree - '0'), percent};
}

static Note next_melody(Composer *composer, const Delivery *delivery) {
    if (composer->gap > 0) {
        composer->gap = min_of(composer->gap - 1, delivery->longest_gap);
        return (Note){0};
    }
    const char *ticks = composer->phrases[composer->motif].ticks;
    char degree = ticks[composer->place++];
    if (ticks[composer->place] == '\0')
        end_phrase(composer, delivery);
    return note_of(composer, degree, rng_range(&composer->rng, SOFTEST_PERCENT, 100));
}

/* It comes in on the first beat of a bar. */
static Note next_drum(Composer *composer, const Delivery *delivery) {
    if (delivery->bars[0][0] == '\0') {
        composer->beat = 0;
        return (Note){0};
    }
    int beat = composer->beat;
    composer->beat = (beat + 1) % BAR_TICKS;
    if (beat == 0)
        composer->bar = rng_range(&composer->rng, 0, BAR_COUNT - 1);
    return note_of(composer, delivery->bars[composer->bar][beat],
                   beat == 0 ? 100 : OFF_BEAT_PERCENT);
}

Tick composer_next(Composer *composer, const Delivery *delivery) {
    composer->silence = delivery->falls_silent ? max_of(0, composer->silence - 1) : 0;
    Tick tick = {.drum = next_drum(composer, delivery), .drone = composer->silence == 0};
    if (tick.drone)
        tick.melody = next_melody(composer, delivery);
    return tick;
}
