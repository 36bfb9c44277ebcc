/* Listens through SDL's disk driver, which writes the device's samples to a file. */
#include "ui/audio/audio.h"

#include "store/files/paths.h"
#include "support/check.h"
#include "support/shell.h"

#include <SDL.h>

enum { PATIENCE_MS = 60000 };

static Settings settings;
static Audio *audio;

static void start(void) {
    Path samples = path_format("%s/samples", shell_output("printf %%s \"$HOME\""));
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", samples.text, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES); /* the driver announces itself */
    settings = settings_default();
    audio = audio_create("assets/sounds", &settings);
}

static void stop(void) {
    audio_destroy(audio);
    SDL_Quit();
}

static bool was_heard(void) {
    return shell("tr -d '\\0' < samples | head -c 1").out[0] != '\0';
}

static bool device_is_closed(void) {
    return SDL_GetAudioDeviceStatus(2) == SDL_AUDIO_STOPPED; /* the first id that SDL gives */
}

static void await(bool (*condition)(void)) {
    for (Uint64 began = SDL_GetTicks64(); !condition(); SDL_Delay(5))
        assert_true(SDL_GetTicks64() - began < PATIENCE_MS);
}

TEST(every_sound_reaches_the_device) {
    for (Sound sound = SOUND_STEP; sound < SOUND_COUNT; sound++) {
        shell_output("rm -f samples");
        start();
        audio_play(audio, sound);
        await(was_heard);
        stop();
    }
}

TEST(the_device_closes_when_idle_and_opens_again) {
    start();
    for (int round = 0; round < 2; round++) {
        audio_play(audio, SOUND_GOLD);
        await(was_heard);
        assert_false(device_is_closed());
        settings.mute = round == 1;
        audio_play(audio, SOUND_GOLD);
        await(device_is_closed);
        shell_output("rm samples");
    }
    stop();
}

static bool is_heard_when_played(void) {
    audio_play(audio, SOUND_GOLD);
    return was_heard();
}

TEST(sdls_audio_is_started_by_the_calling_thread) {
    start();
    audio_play(audio, SOUND_GOLD);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    stop();
}

TEST(a_device_that_failed_to_open_is_tried_again) {
    start();
    shell_output("mkdir samples");
    audio_play(audio, SOUND_GOLD);
    SDL_Delay(200); /* lets it fail */
    shell_output("rmdir samples");
    await(is_heard_when_played);
    stop();
}

TEST(a_driver_that_failed_to_start_is_tried_again) {
    start();
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    audio_play(audio, SOUND_GOLD);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    await(is_heard_when_played);
    stop();
}

TEST(a_muted_game_never_opens_the_device) {
    start();
    settings.mute = true;
    audio_play(audio, SOUND_GOLD);
    audio_destroy(audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_sound_reaches_the_device),
        SHELL_TEST(the_device_closes_when_idle_and_opens_again),
        SHELL_TEST(sdls_audio_is_started_by_the_calling_thread),
        SHELL_TEST(a_device_that_failed_to_open_is_tried_again),
        SHELL_TEST(a_driver_that_failed_to_start_is_tried_again),
        SHELL_TEST(a_muted_game_never_opens_the_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
