/* The music, judged by its notes. */
#include "ui/audio/music/composer.h"

#include "base/array.h"
#include "support/check.h"

#include <string.h>

enum { PITCH_D = 2, PITCH_A = 9, TRITONE = 6, TICKS = 5000 };

/* A bit for each of the twelve notes that it plays, in any octave, with the drone's two. */
static unsigned notes_played(const Tune *tune, Air air) {
    Composer composer = composer_create(tune, 1);
    unsigned notes = 1U << tune->root % OCTAVE | 1U << (tune->root + FIFTH) % OCTAVE;
    for (int i = 0; i < TICKS; i++) {
        Tick tick = composer_next(&composer, score_delivery(air));
        if (tick.melody.percent > 0)
            notes |= 1U << tick.melody.pitch % OCTAVE;
        int above_root = (tick.drum.pitch - tune->root) % OCTAVE;
        assert_true(tick.drum.percent == 0 || above_root == 0 || above_root == FIFTH);
    }
    return notes;
}

static bool has_interval(unsigned notes, int semitones) {
    return (notes & (notes | notes << OCTAVE) >> semitones) != 0;
}

TEST(no_note_clashes_with_another_or_with_the_effects) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        for (Air air = AIR_CALM; air < AIR_COUNT; air++) {
            unsigned notes = notes_played(score_tune(theme), air) | 1U << PITCH_D | 1U << PITCH_A;
            assert_true(has_interval(notes, FIFTH));
            assert_false(has_interval(notes, 1) || has_interval(notes, TRITONE));
        }
}

TEST(every_motif_ends_on_a_note_of_the_drone) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        for (int i = 0; i < MOTIF_COUNT; i++) {
            const Tune *tune = score_tune(theme);
            const char *motif = tune->motifs[i];
            assert_between((long)strspn(motif, "0123456789."), 3, MOTIF_SIZE - 1);
            assert_int_equal(strspn(motif, "0123456789."), strlen(motif));
            assert_true(motif[0] != REST);
            int above_root = score_pitch(tune, motif[strlen(motif) - 1] - '0') - tune->root;
            assert_true(above_root % OCTAVE == 0 || above_root % OCTAVE == FIFTH);
        }
}

static Phrase next_call(Composer *composer) {
    for (int motif = 0; motif < MOTIF_COUNT; motif++)
        while (composer->motif == motif)
            composer_next(composer, score_delivery(AIR_CALM));
    return composer->phrases[0];
}

TEST(a_phrase_never_follows_itself_and_seldom_comes_again) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Composer composer = composer_create(score_tune(theme), 1);
        Phrase calls[40];
        int fresh = 0;
        for (int i = 0; i < COUNT_OF(calls); i++) {
            calls[i] = next_call(&composer);
            int same = i - 1;
            while (same >= 0 && strcmp(calls[same].ticks, calls[i].ticks) != 0)
                same--;
            assert_true(same < 0 || same < i - 1);
            fresh += same < 0;
        }
        assert_between(fresh, COUNT_OF(calls) * 2 / 3, COUNT_OF(calls));
    }
}

TEST(a_hunt_breaks_a_silence_at_once) {
    Composer composer = composer_create(score_tune(THEME_ROOTS), 1);
    for (int ticks = 0; composer_next(&composer, score_delivery(AIR_CALM)).drone; ticks++)
        assert_true(ticks < TICKS);
    Tick tick = composer_next(&composer, score_delivery(AIR_HUNTED));
    assert_true(tick.drone && tick.drum.percent > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_note_clashes_with_another_or_with_the_effects),
        cmocka_unit_test(every_motif_ends_on_a_note_of_the_drone),
        cmocka_unit_test(a_phrase_never_follows_itself_and_seldom_comes_again),
        cmocka_unit_test(a_hunt_breaks_a_silence_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
