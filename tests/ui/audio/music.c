/* The music, judged by its samples. */
#include "ui/audio/music/music.h"

#include "base/number.h"
#include "engine/grid/rng.h"
#include "support/check.h"
#include "ui/audio/ear.h"

#include <SDL.h>
#include <glob.h>

enum { TURN_MS = 500, REST_MS = MUSIC_HOLD_MS + MUSIC_EBB_MS + 10 };

static const MusicCue calm = {THEME_GALLERIES, AIR_CALM};
static const MusicCue hunted = {THEME_GALLERIES, AIR_HUNTED};

static Music *music;
static Samples heard; /* since the start */

static int stop(void **state) {
    (void)state;
    music_destroy(music);
    music = NULL;
    ARRAY_FREE(heard);
    return 0;
}

static void start(uint64_t seed) {
    stop(NULL);
    music = music_create(seed);
    music_set_volume(music, 1);
}

static void think(int milliseconds) {
    int count = samples_in(milliseconds);
    ARRAY_RESERVE(heard, heard.count + count);
    music_render(music, heard.items + heard.count, count);
    heard.count += count;
}

static void play(MusicCue cue, int milliseconds) {
    for (; milliseconds > 0; milliseconds -= TURN_MS) {
        music_cue(music, cue);
        think(min_of(milliseconds, TURN_MS));
    }
}

static Samples last(int milliseconds) {
    int count = samples_in(milliseconds);
    return (Samples){heard.items + heard.count - count, count, 0};
}

typedef struct {
    int highest_peak, mean_rms;
} Effects;

static Effects measure_effects(void) {
    glob_t files;
    assert_int_equal(glob("assets/sounds/*.wav", 0, NULL, &files), 0);
    Effects effects = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        SDL_AudioSpec format;
        Uint8 *bytes = NULL;
        Uint32 size = 0;
        assert_non_null(SDL_LoadWAV(files.gl_pathv[i], &format, &bytes, &size));
        assert_int_equal(format.freq, SAMPLE_RATE);
        Samples sound = {(int16_t *)bytes, (int)(size / sizeof(int16_t)), 0};
        effects.highest_peak = max_of(effects.highest_peak, ear_peak(sound));
        effects.mean_rms += ear_rms(sound) / (int)files.gl_pathc;
        SDL_FreeWAV(bytes);
    }
    globfree(&files);
    return effects;
}

TEST(at_full_volume_every_tune_is_clean_and_well_under_the_effects) {
    Effects effects = measure_effects();
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        for (Air air = AIR_CALM; air < AIR_COUNT; air++) {
            start(theme);
            play((MusicCue){theme, air}, 20000);
            assert_between(ear_rms(heard), effects.mean_rms / 6, effects.mean_rms * 2 / 5);
            assert_between(ear_peak(heard), 1, effects.highest_peak / 3);
            assert_between(ear_peak(heard) + effects.highest_peak, 1, INT16_MAX);
            assert_int_equal(ear_mean(heard), 0);
            think(REST_MS);
            assert_between(ear_click(heard), 0, FAINTEST_CLICK - 1);
        }
}

TEST(no_change_clicks_whenever_it_comes) {
    Rng rng = {1};
    start(1);
    MusicCue cue = calm;
    for (int change = 0; change < 150; change++) {
        if (rng_percent(&rng, 20))
            cue.theme = (Theme)rng_range(&rng, 0, THEME_COUNT - 1);
        cue.air = (Air)rng_range(&rng, AIR_NONE, AIR_COUNT - 1);
        music_set_volume(music, rng_range(&rng, 0, 5) / 5.0);
        music_cue(music, cue);
        int longest = rng_percent(&rng, 20) ? 10000 : 1000;
        think(rng_range(&rng, 1, longest));
    }
    think(REST_MS);
    assert_true(ear_rms(heard) > 100);
    assert_between(ear_click(heard), 0, FAINTEST_CLICK - 1);
}

TEST(the_ear_would_hear_a_small_jump) {
    start(1);
    play(calm, 4000);
    think(REST_MS);
    for (int i = samples_in(3000); i < samples_in(3500); i++)
        heard.items[i] += INT16_MAX / 500;
    assert_true(ear_click(heard) > FAINTEST_CLICK);
}

TEST(it_is_silent_until_its_first_cue) {
    start(1);
    think(1000);
    assert_true(music_is_at_rest(music));
    assert_int_equal(ear_peak(heard), 0);
}

TEST(it_ebbs_while_the_player_thinks_and_comes_back_gently) {
    start(1);
    play(calm, 2000);
    think(MUSIC_HOLD_MS - TURN_MS);
    int root = score_tune(calm.theme)->root;
    int full = ear_level_at(last(500), root);
    think(2000);
    assert_between(ear_level_at(last(500), root), full / 2, full * 9 / 10);
    think(MUSIC_EBB_MS - 2000 - 100);
    assert_false(music_is_at_rest(music));
    think(200);
    assert_true(music_is_at_rest(music));
    assert_int_equal(ear_peak(last(100)), 0);

    play(calm, 200);
    assert_between(ear_peak(last(200)), 1, full / 3);
    play(calm, 2000);
    assert_true(ear_level_at(last(500), root) > full / 2);
}

TEST(it_leaves_the_end_of_a_run_to_its_own_sound) {
    start(1);
    play(hunted, 3000);
    play((MusicCue){hunted.theme, AIR_NONE}, 1000);
    assert_true(music_is_at_rest(music));
}

TEST(the_volume_scales_it_and_0_stops_it_until_the_next_cue) {
    start(1);
    play(calm, 3000);
    int full = ear_rms(heard);
    start(1);
    music_set_volume(music, 0.5);
    play(calm, 3000);
    assert_between(ear_rms(heard), full / 2 - 1, full / 2 + 1);
    music_set_volume(music, 0);
    play(calm, 50);
    assert_true(music_is_at_rest(music));
    music_set_volume(music, 1);
    assert_true(music_is_at_rest(music));
}

static int strongest_low_pitch(Samples sound) {
    int strongest = 0, level = 0;
    for (int pitch = 36; pitch < 52; pitch++) {
        int here = ear_level_at(sound, pitch);
        strongest = here > level ? pitch : strongest;
        level = max_of(level, here);
    }
    return strongest;
}

TEST(each_region_brings_in_a_drone_of_its_own) {
    bool taken[128] = {0};
    start(1);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        play((MusicCue){theme, AIR_CALM}, 3000);
        int pitch = strongest_low_pitch(last(1000));
        assert_int_equal(pitch, score_tune(theme)->root);
        assert_false(taken[pitch]);
        taken[pitch] = true;
    }
}

/* How strong the drone's twelfth is beside its root. */
static int edge_percent(void) {
    int root = score_tune(calm.theme)->root;
    return 100 * ear_level_at(last(1000), root + OCTAVE + FIFTH) / ear_level_at(last(1000), root);
}

TEST(a_hunt_is_busier_than_calm_and_a_guardian_busier_still) {
    static const Air airs[] = {AIR_CALM, AIR_HUNTED, AIR_GUARDIAN};
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        for (int i = 0, fewer = 0; i < COUNT_OF(airs); i++) {
            start(1);
            play((MusicCue){theme, airs[i]}, 32000);
            int notes = ear_count_notes(last(30000));
            assert_true(notes > fewer * 9 / 8);
            fewer = notes;
        }
}

TEST(danger_is_heard_at_once_and_lingers) {
    start(1);
    play(calm, 2000);
    int at_ease = edge_percent();
    play(hunted, 2000);
    assert_true(edge_percent() > 2 * at_ease);
    play(calm, 3000);
    assert_true(edge_percent() > 2 * at_ease);
    play(calm, 4000);
    assert_true(edge_percent() < 2 * at_ease);
}

static int count_silent_seconds(MusicCue cue) {
    start(1);
    int silent = 0;
    for (int second = 0; second < 240; second++) {
        play(cue, 1000);
        silent += ear_peak(last(1000)) == 0;
    }
    return silent;
}

TEST(a_long_calm_has_silences_and_a_hunt_has_none) {
    assert_between(count_silent_seconds(calm), 40, 120);
    assert_int_equal(count_silent_seconds(hunted), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_full_volume_every_tune_is_clean_and_well_under_the_effects),
        cmocka_unit_test(no_change_clicks_whenever_it_comes),
        cmocka_unit_test(the_ear_would_hear_a_small_jump),
        cmocka_unit_test(it_is_silent_until_its_first_cue),
        cmocka_unit_test(it_ebbs_while_the_player_thinks_and_comes_back_gently),
        cmocka_unit_test(it_leaves_the_end_of_a_run_to_its_own_sound),
        cmocka_unit_test(the_volume_scales_it_and_0_stops_it_until_the_next_cue),
        cmocka_unit_test(each_region_brings_in_a_drone_of_its_own),
        cmocka_unit_test(a_hunt_is_busier_than_calm_and_a_guardian_busier_still),
        cmocka_unit_test(danger_is_heard_at_once_and_lingers),
        cmocka_unit_test(a_long_calm_has_silences_and_a_hunt_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, stop);
}
