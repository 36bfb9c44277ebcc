/* Plays what the game asks for, and keeps the device open only while there is something to hear.
 * Its calls can be slow, but it never waits. */
#pragma once

#include "ui/audio/speaker.h"

typedef struct {
    uint64_t sounds; /* a bit for each */
    bool has_cue;
    MusicCue cue;
    int volume;          /* 0 closes the device */
    double music_volume; /* from 0 to 1 */
    bool quit;
} Request;

_Static_assert(SOUND_COUNT <= 64, "a request has one bit for each sound");

bool request_is_audible(Request request);

/* It borrows the first two, and is closed while the rest are zero. */
typedef struct {
    const char *folder;
    Music *music;
    Speaker *speaker;
    uint64_t close_at;
    uint64_t hush_ends_at; /* 0 unless it is falling silent */
} Deck;

enum { DECK_CLOSED = -1, DECK_NO_DEVICE = -2 };

/* Returns one of the above, or else how soon it must be called again, with or without news. */
int deck_serve(Deck *deck, Request request);
/* At once, even in the middle of a note. */
void deck_close(Deck *deck);
