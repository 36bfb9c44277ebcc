#include "ui/audio/audio.h"

#include "base/memory.h"
#include "store/files/paths.h"
#include "system/chores.h"
#include "ui/audio/cues.h"
#include "ui/audio/deck.h"

#include <SDL.h>

/* A device that is missing now may be plugged in later. The wait doubles with each failure. */
enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 16000 };

struct Audio {
    Path folder;
    const Settings *settings;
    Uint64 retry_at, retry_wait;
    Theme theme;          /* of the last cue */
    Uint64 music_ends_at; /* if no other follows */
    Deck deck;            /* the thread's alone */
    SDL_Thread *thread;   /* started by a sound */
    bool is_chore;        /* in place of a thread */
    SDL_atomic_t serving; /* until the thread finds no device */
    SDL_mutex *lock;      /* guards the request */
    SDL_cond *changed;
    Request request;
};

Audio *audio_create(const char *folder, const Settings *settings) {
    Audio *audio = memory_duplicate(&(Audio){.settings = settings, .retry_wait = FIRST_RETRY_MS}, 1,
                                    sizeof *audio);
    audio->folder = path_format("%s", folder);
    audio->deck =
        (Deck){.folder = audio->folder.text, .music = music_create(SDL_GetPerformanceCounter())};
    audio->lock = SDL_CreateMutex();
    audio->changed = SDL_CreateCond();
    return audio;
}

static bool is_empty(Request request) {
    return request.sounds == 0 && !request.has_cue && !request.quit;
}

static Request take_request(Audio *audio) {
    Request request = audio->request;
    audio->request.sounds = 0;
    audio->request.has_cue = false;
    return request;
}

/* It is empty if the time ran out. */
static Request await_request(Audio *audio, Uint32 timeout_ms) {
    SDL_LockMutex(audio->lock);
    if (is_empty(audio->request))
        SDL_CondWaitTimeout(audio->changed, audio->lock, timeout_ms);
    Request request = take_request(audio);
    SDL_UnlockMutex(audio->lock);
    return request;
}

static int serve_requests(void *data) {
    Audio *audio = data;
    int delay = DECK_CLOSED;
    for (;;) {
        Request request =
            await_request(audio, delay == DECK_CLOSED ? SDL_MUTEX_MAXWAIT : (Uint32)delay);
        if (request.quit)
            break;
        delay = deck_serve(&audio->deck, request);
        if (delay == DECK_NO_DEVICE)
            break;
    }
    while ((delay = deck_serve(&audio->deck, (Request){0})) != DECK_CLOSED)
        SDL_Delay((Uint32)delay);
    SDL_AtomicSet(&audio->serving, false);
    return 0;
}

static int serve_in_slices(void *state, bool leaving) {
    (void)leaving;
    Audio *audio = state;
    int delay = deck_serve(&audio->deck, take_request(audio));
    return delay < 0 ? CHORE_ASLEEP : delay;
}

static void send_request(Audio *audio, Request request) {
    SDL_LockMutex(audio->lock);
    request.sounds |= audio->request.sounds;
    request.cue = request.has_cue ? request.cue : audio->request.cue;
    request.has_cue |= audio->request.has_cue;
    audio->request = request;
    SDL_CondSignal(audio->changed);
    SDL_UnlockMutex(audio->lock);
}

static void join_thread(Audio *audio) {
    if (!audio->thread)
        return;
    SDL_WaitThread(audio->thread, NULL);
    audio->thread = NULL;
    speaker_stop();
}

/* SDL's audio starts afresh for each try, because sdl2-compat remembers a failure. */
static void start_serving(Audio *audio) {
    join_thread(audio);
    audio->retry_at = SDL_GetTicks64() + audio->retry_wait;
    audio->retry_wait = SDL_min(2 * audio->retry_wait, LONGEST_RETRY_MS);
    audio->request = (Request){0};
    if (!speaker_start())
        return;
    SDL_AtomicSet(&audio->serving, true);
    audio->is_chore = chores_adopt(serve_in_slices, audio);
    if (audio->is_chore)
        return;
    audio->thread = SDL_CreateThread(serve_requests, "sound", audio);
    if (audio->thread)
        return;
    SDL_AtomicSet(&audio->serving, false);
    speaker_stop();
}

void audio_destroy(Audio *audio) {
    if (!audio)
        return;
    send_request(audio, (Request){.quit = true});
    join_thread(audio);
    if (audio->is_chore) {
        chores_drop(audio);
        deck_close(&audio->deck);
        speaker_stop();
    }
    SDL_DestroyCond(audio->changed);
    SDL_DestroyMutex(audio->lock);
    music_destroy(audio->deck.music);
    free(audio);
}

/* The music's volume is a share of the whole, so that one who has turned the game down or off is
 * never startled. */
static void play(Audio *audio, Request request) {
    const Settings *settings = audio->settings;
    request.volume = settings->mute ? 0 : settings->volume;
    request.music_volume =
        (double)request.volume / VOLUME_MAX * settings->music_volume / VOLUME_MAX;
    if (!SDL_AtomicGet(&audio->serving) && request_is_audible(request) &&
        SDL_GetTicks64() >= audio->retry_at)
        start_serving(audio);
    send_request(audio, request);
}

void audio_play(Audio *audio, Sound sound) {
    play(audio, (Request){.sounds = UINT64_C(1) << sound});
}

void audio_play_step(Audio *audio, const View *view, Point hero_was) {
    Cues cues = cues_of_step(view, hero_was);
    for (int i = 0; i < cues.count; i++)
        audio_play(audio, cues.sounds[i]);
}

void audio_play_music(Audio *audio, MusicCue cue) {
    audio->theme = cue.theme;
    audio->music_ends_at = SDL_GetTicks64() + MUSIC_HOLD_MS + MUSIC_EBB_MS;
    play(audio, (Request){.has_cue = true, .cue = cue});
}

void audio_prolong_music(Audio *audio, MusicCue cue) {
    if (SDL_GetTicks64() < audio->music_ends_at)
        audio_play_music(audio, cue);
}

void audio_sample_music(Audio *audio) {
    audio_play_music(audio, (MusicCue){audio->theme, AIR_SAMPLE});
}
