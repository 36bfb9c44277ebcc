/* For a build without SDL2_mixer. */
#include "ui/audio/speaker.h"

bool speaker_start(void) {
    return false;
}

void speaker_stop(void) {
}

Speaker *speaker_open(const char *folder) {
    (void)folder;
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
