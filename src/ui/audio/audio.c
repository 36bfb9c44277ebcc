#include "ui/audio/audio.h"

#include "base/memory.h"
#include "store/files/paths.h"
#include "ui/audio/cues.h"
#include "ui/audio/speaker.h"

#include <SDL.h>

/* An open device wakes the process dozens of times a second, even in silence. */
enum { CLOSE_AFTER_MS = 3000, REST_CHECK_MS = 250 };
/* The music is given a moment to stop, but a device that has stalled must not hold up the exit. */
enum { HUSH_CHECK_MS = 5, HUSH_LONGEST_MS = 250 };
/* A device that is missing now may be plugged in later. The wait doubles with each failure. */
enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 16000 };

/* What the game asks of the sound thread. */
typedef struct {
    uint64_t sounds; /* a bit for each */
    bool has_cue;
    MusicCue cue;
    int volume;          /* 0 closes the device */
    double music_volume; /* from 0 to 1 */
    bool quit;
} Request;

_Static_assert(SOUND_COUNT <= 64, "a request has one bit for each sound");

struct Audio {
    Path folder;
    const Settings *settings;
    Uint64 retry_at, retry_wait;
    Theme theme;          /* of the last cue */
    Uint64 music_ends_at; /* if no other follows */
    Music *music;         /* only the sound thread plays it */
    SDL_Thread *thread;   /* started by a sound */
    SDL_atomic_t ended;   /* the thread found no device */
    SDL_mutex *lock;      /* guards the request */
    SDL_cond *changed;
    Request request;
};

Audio *audio_create(const char *folder, const Settings *settings) {
    Audio *audio = memory_duplicate(&(Audio){.settings = settings, .retry_wait = FIRST_RETRY_MS}, 1,
                                    sizeof *audio);
    audio->folder = path_format("%s", folder);
    audio->music = music_create(SDL_GetPerformanceCounter());
    audio->lock = SDL_CreateMutex();
    audio->changed = SDL_CreateCond();
    return audio;
}

static bool is_empty(Request request) {
    return request.sounds == 0 && !request.has_cue && !request.quit;
}

/* It is empty if the time ran out. */
static Request await_request(Audio *audio, Uint32 timeout_ms) {
    SDL_LockMutex(audio->lock);
    if (is_empty(audio->request))
        SDL_CondWaitTimeout(audio->changed, audio->lock, timeout_ms);
    Request request = audio->request;
    audio->request.sounds = 0;
    audio->request.has_cue = false;
    SDL_UnlockMutex(audio->lock);
    return request;
}

static bool is_audible(Request request) {
    bool has_music = request.has_cue && request.cue.air != AIR_NONE && request.music_volume > 0;
    return (request.sounds != 0 || has_music) && request.volume > 0;
}

static void play_request(Speaker *speaker, Request request) {
    for (Sound sound = SOUND_STEP; sound < SOUND_COUNT; sound++)
        if (request.sounds & UINT64_C(1) << sound)
            speaker_play(speaker, sound, request.volume);
    speaker_set_music_volume(speaker, request.music_volume);
    if (request.has_cue)
        speaker_cue_music(speaker, request.cue);
}

static void play_until_idle(Audio *audio, Speaker *speaker, Request request) {
    Uint64 close_at = 0;
    for (; request.volume > 0; request = await_request(audio, REST_CHECK_MS)) {
        play_request(speaker, request);
        if (is_audible(request))
            close_at = SDL_GetTicks64() + CLOSE_AFTER_MS;
        else if (SDL_GetTicks64() >= close_at && speaker_music_is_at_rest(speaker))
            return;
    }
}

/* A drone that is cut off clicks. */
static void hush_music(Speaker *speaker) {
    speaker_set_music_volume(speaker, 0);
    Uint64 deadline = SDL_GetTicks64() + HUSH_LONGEST_MS;
    while (!speaker_music_is_at_rest(speaker) && SDL_GetTicks64() < deadline)
        SDL_Delay(HUSH_CHECK_MS);
}

static int serve_requests(void *data) {
    Audio *audio = data;
    for (;;) {
        Request request = await_request(audio, SDL_MUTEX_MAXWAIT);
        if (request.quit)
            return 0;
        if (!is_audible(request))
            continue;
        Speaker *speaker = speaker_open(audio->folder.text, audio->music);
        if (!speaker) {
            SDL_AtomicSet(&audio->ended, true);
            return 0;
        }
        play_until_idle(audio, speaker, request);
        hush_music(speaker);
        speaker_close(speaker);
    }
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
    music_destroy(audio->music);
    free(audio);
}

/* The music's volume is a share of the whole, so that one who has turned the game down or off is
 * never startled. */
static void play(Audio *audio, Request request) {
    const Settings *settings = audio->settings;
    request.volume = settings->mute ? 0 : settings->volume;
    request.music_volume =
        (double)request.volume / VOLUME_MAX * settings->music_volume / VOLUME_MAX;
    bool is_served = audio->thread && !SDL_AtomicGet(&audio->ended);
    if (!is_served && is_audible(request) && SDL_GetTicks64() >= audio->retry_at)
        start_thread(audio);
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
