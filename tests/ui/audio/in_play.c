/* The whole app's music, through SDL's disk driver, which writes the device's samples to a file. */
#include "ui/audio/ear.h"
#include "ui/audio/music/music.h"
#include "ui/driver.h"

enum { PATIENCE_MS = 60000, LONGEST_MS = 300000 };

/* A wait makes no sound of its own. */
#define QUIET_ROOM "map expedition\n#####\n#@.>#\n#####\n"

static void open_with(const char *settings) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", driver_path("samples").text, 1);
    setenv("SDL_DISKAUDIODELAY", "4", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES); /* the driver announces itself */
    shell_output("mkdir -p .config/stepwell");
    shell_write_file(".config/stepwell/settings.ini", settings);
    driver_open_level(QUIET_ROOM);
}

/* Valid until the next call. */
static Samples heard(void) {
    static int16_t samples[SAMPLE_RATE * (LONGEST_MS / 1000)];
    FILE *file = fopen(driver_path("samples").text, "rb");
    if (!file)
        return (Samples){samples, 0, 0};
    size_t count = fread(samples, sizeof *samples, COUNT_OF(samples), file);
    assert_int_equal(fclose(file), 0);
    return (Samples){samples, (int)count, 0};
}

static bool is_under_way(void) {
    Samples sound = heard();
    return sound.count > samples_in(MUSIC_HOLD_MS) && ear_peak(sound) > 0;
}

static bool device_is_closed(void) {
    return SDL_GetAudioDeviceStatus(2) == SDL_AUDIO_STOPPED; /* the first id that SDL gives */
}

static void await(bool (*condition)(void)) {
    for (Uint64 began = SDL_GetTicks64(); !condition(); SDL_Delay(5))
        assert_true(SDL_GetTicks64() - began < PATIENCE_MS);
}

static void assert_drone_and_no_click(void) {
    Samples sound = heard();
    int root = score_tune(THEME_GALLERIES)->root;
    assert_true(ear_level_at(sound, root) > 10 + 5 * ear_level_at(sound, root + 1));
    assert_between(ear_click(sound), 0, FAINTEST_CLICK - 1);
}

TEST(a_turn_starts_the_music_and_the_device_closes_once_it_has_ebbed) {
    open_with("volume = 100\n");
    driver_type(".");
    await(is_under_way);
    await(device_is_closed);
    assert_true(heard().count >= samples_in(MUSIC_HOLD_MS + MUSIC_EBB_MS));
    assert_drone_and_no_click();
}

TEST(closing_the_game_does_not_cut_the_music_off) {
    open_with("volume = 100\n");
    driver_type(".");
    await(is_under_way);
    driver_close();
    assert_drone_and_no_click();
}

TEST(neither_the_first_picture_nor_a_passing_pointer_starts_it) {
    open_with("");
    driver_hover((Point){100, 100});
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    driver_type(".");
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
}

TEST(music_that_is_turned_off_opens_no_device) {
    static const char *const files[] = {"music_volume = 0\n", "volume = 0\n", "mute = on\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        open_with(files[i]);
        driver_type(".");
        assert_int_equal(driver_view()->turn, 1);
        assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    }
}

static bool drone_was_heard(void) {
    Samples sound = heard();
    int root = score_tune(THEME_GALLERIES)->root;
    return sound.count > samples_in(MUSIC_HOLD_MS) && ear_level_at(sound, root) > 10;
}

TEST(setting_its_volume_plays_a_sample_and_is_saved) {
    open_with("");
    driver_open_title();
    driver_choose("Settings");
    driver_choose("Music volume");
    await(drone_was_heard);
    assert_contains(shell_output("cat .config/stepwell/settings.ini"), "\nmusic_volume = 80\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_turn_starts_the_music_and_the_device_closes_once_it_has_ebbed),
        DRIVER_TEST(closing_the_game_does_not_cut_the_music_off),
        DRIVER_TEST(neither_the_first_picture_nor_a_passing_pointer_starts_it),
        DRIVER_TEST(music_that_is_turned_off_opens_no_device),
        DRIVER_TEST(setting_its_volume_plays_a_sample_and_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
