#include "ui/audio/audio.h"

#include "base/memory.h"
#include "store/files/paths.h"
#include "ui/audio/cues.h"
#include "ui/audio/speaker.h"

#include <SDL.h>

/* An open device wakes the process dozens of times a second, even in silence. */
enum { CLOSE_AFTER_MS = 3000 };
/* A device that is missing now may be plugged in later. The wait doubles with each failure. */
enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 16000 };

/* What the game asks of the sound thread. */
typedef struct {
    uint64_t sounds; /* a bit for each */
    int volume;      /* 0 closes the device */
    bool quit;
} Request;

_Static_assert(SOUND_COUNT <= 64, "a request has one bit for each sound");

struct Audio {
    Path folder;
    const Settings *settings;
    Uint64 retry_at, retry_wait;
    SDL_Thread *thread; /* started by a sound */
    SDL_atomic_t ended; /* the thread found no device */
    SDL_mutex *lock;    /* guards the request */
    SDL_cond *changed;
    Request request;
};

Audio *audio_create(const char *folder, const Settings *settings) {
    Audio *audio = memory_duplicate(&(Audio){.settings = settings, .retry_wait = FIRST_RETRY_MS}, 1,
                                    sizeof *audio);
    audio->folder = path_format("%s", folder);
    audio->lock = SDL_CreateMutex();
    audio->changed = SDL_CreateCond();
    return audio;
}

/* It holds no sounds if the time ran out. */
static Request await_request(Audio *audio, Uint32 timeout_ms) {
    SDL_LockMutex(audio->lock);
    if (audio->request.sounds == 0 && !audio->request.quit)
        SDL_CondWaitTimeout(audio->changed, audio->lock, timeout_ms);
    Request request = audio->request;
    audio->request.sounds = 0;
    SDL_UnlockMutex(audio->lock);
    return request;
}

static bool is_audible(Request request) {
    return request.sounds != 0 && request.volume > 0 && !request.quit;
}

static void play_until_idle(Audio *audio, Speaker *speaker, Request request) {
    for (; is_audible(request); request = await_request(audio, CLOSE_AFTER_MS))
        for (Sound sound = SOUND_STEP; sound < SOUND_COUNT; sound++)
            if (request.sounds & UINT64_C(1) << sound)
                speaker_play(speaker, sound, request.volume);
}

static int serve_requests(void *data) {
    Audio *audio = data;
    for (;;) {
        Request request = await_request(audio, SDL_MUTEX_MAXWAIT);
        if (request.quit)
            return 0;
        if (!is_audible(request))
            continue;
        Speaker *speaker = speaker_open(audio->folder.text);
        if (!speaker) {
            SDL_AtomicSet(&audio->ended, true);
            return 0;
        }
        play_until_idle(audio, speaker, request);
        speaker_close(speaker);
    }
}

static void send_request(Audio *audio, Request request) {
    SDL_LockMutex(audio->lock);
    request.sounds |= audio->request.sounds;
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
static void start_thread(Audio *audio) {
    join_thread(audio);
    audio->retry_at = SDL_GetTicks64() + audio->retry_wait;
    audio->retry_wait = SDL_min(2 * audio->retry_wait, LONGEST_RETRY_MS);
    audio->request = (Request){0};
    if (!speaker_start())
        return;
    SDL_AtomicSet(&audio->ended, false);
    audio->thread = SDL_CreateThread(serve_requests, "sound", audio);
    if (!audio->thread)
        speaker_stop();
}

void audio_destroy(Audio *audio) {
    if (!audio)
        return;
    send_request(audio, (Request){.quit = true});
    join_thread(audio);
    SDL_DestroyCond(audio->changed);
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

void audio_play(Audio *audio, Sound sound) {
    int volume = audio->settings->mute ? 0 : audio->settings->volume;
    bool is_served = audio->thread && !SDL_AtomicGet(&audio->ended);
    if (!is_served && volume > 0 && SDL_GetTicks64() >= audio->retry_at)
        start_thread(audio);
    send_request(audio, (Request){.sounds = UINT64_C(1) << sound, .volume = volume});
}

void audio_play_step(Audio *audio, const View *view, Point hero_was) {
    Cues cues = cues_of_step(view, hero_was);
    for (int i = 0; i < cues.count; i++)
        audio_play(audio, cues.sounds[i]);
}
