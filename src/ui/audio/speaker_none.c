/* For a build without SDL2_mixer. */
#include "ui/audio/speaker.h"

bool speaker_start(void) {
    return false;
}

void speaker_stop(void) {
}

Speaker *speaker_open(const char *folder, Music *music) {
    (void)folder;
    (void)music;
    return NULL;
}

void speaker_close(Speaker *speaker) {
    (void)speaker;
}

void speaker_play(Speaker *speaker, Sound sound, int volume) {
    (void)speaker;
    (void)sound;
    (void)volume;
}

void speaker_set_music_volume(Speaker *speaker, double volume) {
    (void)speaker;
    (void)volume;
}

void speaker_cue_music(Speaker *speaker, MusicCue cue) {
    (void)speaker;
    (void)cue;
}

bool speaker_music_is_at_rest(Speaker *speaker) {
    (void)speaker;
    return true;
}
