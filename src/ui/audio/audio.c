#include "ui/audio/audio.h"

#include "base/memory.h"
#include "store/paths.h"
#include "ui/audio/cues.h"
#include "ui/audio/speaker.h"

#include <SDL.h>

/* An open device wakes the process dozens of times a second, even in silence. */
enum { CLOSE_AFTER_MS = 3000 };
/* A device that is missing now may be plugged in later. */
enum { RETRY_AFTER_MS = 10000 };

/* What the game asks of the sound thread. */
typedef struct {
    uint32_t sounds; /* a bit for each */
    int volume;      /* 0 closes the device */
    bool quit;
} Request;

_Static_assert(SOUND_COUNT <= 32, "a request has one bit for each sound");

struct Audio {
    Path folder;
    const Settings *settings;
    SDL_Thread *thread; /* started by the first sound */
    SDL_mutex *lock;    /* guards the request */
    SDL_cond *changed;
    Request request;
};

Audio *audio_create(const char *folder, const Settings *settings) {
    Audio *audio = memory_duplicate(&(Audio){.settings = settings}, 1, sizeof *audio);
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
            if (request.sounds & 1U << sound)
                speaker_play(speaker, sound, request.volume);
}

static int serve_requests(void *data) {
    Audio *audio = data;
    for (Uint64 retry_at = 0;;) {
        Request request = await_request(audio, SDL_MUTEX_MAXWAIT);
        if (request.quit)
            return 0;
        if (!is_audible(request) || SDL_GetTicks64() < retry_at)
            continue;
        Speaker *speaker = speaker_open(audio->folder.text);
        if (!speaker) {
            retry_at = SDL_GetTicks64() + RETRY_AFTER_MS;
            continue;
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

void audio_destroy(Audio *audio) {
    if (!audio)
        return;
    send_request(audio, (Request){.quit = true});
    SDL_WaitThread(audio->thread, NULL);
    SDL_DestroyCond(audio->changed);
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

void audio_play(Audio *audio, Sound sound) {
    int volume = audio->settings->mute ? 0 : audio->settings->volume;
    send_request(audio, (Request){.sounds = 1U << sound, .volume = volume});
    if (!audio->thread && volume > 0)
        audio->thread = SDL_CreateThread(serve_requests, "sound", audio);
}

void audio_play_step(Audio *audio, const View *view, Point hero_was) {
    Cues cues = cues_of_step(view, hero_was);
    for (int i = 0; i < cues.count; i++)
        audio_play(audio, cues.sounds[i]);
}
