#include "ui/audio/deck.h"

#include <SDL.h>

/* An open device wakes the process dozens of times a second, even in silence. */
enum { CLOSE_AFTER_MS = 3000, REST_CHECK_MS = 250 };
/* Nor does the music come to rest on one that asks for no samples, as a page's before any key. */
enum { OVERDUE_MS = MUSIC_HOLD_MS + MUSIC_EBB_MS };
/* The music is given a moment to stop, but a device that has stalled must not hold up the exit. */
enum { HUSH_CHECK_MS = 5, HUSH_LONGEST_MS = 250 };

bool request_is_audible(Request request) {
    bool has_music = request.has_cue && request.cue.air != AIR_NONE && request.music_volume > 0;
    return (request.sounds != 0 || has_music) && request.volume > 0;
}

void deck_close(Deck *deck) {
    if (deck->speaker)
        speaker_close(deck->speaker);
    *deck = (Deck){.folder = deck->folder, .music = deck->music};
}

static void play(Speaker *speaker, Request request) {
    for (Sound sound = SOUND_STEP; sound < SOUND_COUNT; sound++)
        if (request.sounds & UINT64_C(1) << sound)
            speaker_play(speaker, sound, request.volume);
    speaker_set_music_volume(speaker, request.music_volume);
    if (request.has_cue)
        speaker_cue_music(speaker, request.cue);
}

/* A drone that is cut off clicks. */
static int hush(Deck *deck) {
    if (deck->hush_ends_at == 0) {
        speaker_set_music_volume(deck->speaker, 0);
        deck->hush_ends_at = SDL_GetTicks64() + HUSH_LONGEST_MS;
    }
    if (!speaker_music_is_at_rest(deck->speaker) && SDL_GetTicks64() < deck->hush_ends_at)
        return HUSH_CHECK_MS;
    deck_close(deck);
    return DECK_CLOSED;
}

static bool is_idle(const Deck *deck) {
    uint64_t now = SDL_GetTicks64();
    return now >= deck->close_at &&
           (speaker_music_is_at_rest(deck->speaker) || now >= deck->close_at + OVERDUE_MS);
}

int deck_serve(Deck *deck, Request request) {
    bool audible = request_is_audible(request);
    if (!deck->speaker && audible)
        deck->speaker = speaker_open(deck->folder, deck->music);
    if (!deck->speaker)
        return audible ? DECK_NO_DEVICE : DECK_CLOSED;
    if (request.volume == 0)
        return hush(deck);
    deck->hush_ends_at = 0;
    play(deck->speaker, request);
    if (audible)
        deck->close_at = SDL_GetTicks64() + CLOSE_AFTER_MS;
    else if (is_idle(deck))
        return hush(deck);
    return REST_CHECK_MS;
}
