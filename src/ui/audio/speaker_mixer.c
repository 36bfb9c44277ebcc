#include "ui/audio/speaker.h"

#include "base/memory.h"
#include "store/files/paths.h"
#include "system/host.h"

#include <SDL.h>
#include <SDL_mixer.h>

/* A page fills its buffer between frames, and so needs a longer one. */
enum { BUFFER_SAMPLES = 512, PAGE_BUFFER_SAMPLES = 2048 };

static const char *const file_names[SOUND_COUNT] = {
    [SOUND_STEP] = "step",           [SOUND_BUMP] = "bump",
    [SOUND_DOOR] = "door",           [SOUND_HIT] = "hit",
    [SOUND_MISS] = "miss",           [SOUND_HURT] = "hurt",
    [SOUND_KILL] = "kill",           [SOUND_GOLD] = "gold",
    [SOUND_PICKUP] = "pickup",       [SOUND_BREAK] = "break",
    [SOUND_POTION] = "potion",       [SOUND_EAT] = "eat",
    [SOUND_TRAP] = "trap",           [SOUND_SPLASH] = "splash",
    [SOUND_FIRE] = "fire",           [SOUND_BLAST] = "blast",
    [SOUND_SHOT] = "shot",           [SOUND_BELL] = "bell",
    [SOUND_STAIRS] = "stairs",       [SOUND_NOTE] = "note",
    [SOUND_WARNING] = "warning",     [SOUND_WIN] = "win",
    [SOUND_DEATH] = "death",         [SOUND_MENU_MOVE] = "menu-move",
    [SOUND_MENU_PICK] = "menu-pick", [SOUND_VAULT] = "vault",
    [SOUND_THROW] = "throw",         [SOUND_CHARM] = "charm",
    [SOUND_RAISE] = "raise",         [SOUND_TOPPLE] = "topple",
    [SOUND_BLESSING] = "blessing",   [SOUND_ALTAR] = "altar",
    [SOUND_SLUICE] = "sluice",       [SOUND_SHOCK] = "shock",
};

struct Speaker {
    const char *folder;
    Mix_Chunk *chunks[SOUND_COUNT]; /* each is loaded when it is first played */
    Music *music;
    SDL_mutex *music_lock; /* SDL asks for samples on a thread of its own */
};

typedef void AlsaHandler(const char *file, int line, const char *function, int code,
                         const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int code,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card, ALSA prints a screenful on standard error, and SDL has no way to stop it. The
 * library stays loaded, or it would forget. */
static void quieten_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(AlsaHandler *) =
        alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler)
        set_handler(ignore_alsa);
}

bool speaker_start(void) {
    if (!host_is_page())
        quieten_alsa();
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

void speaker_stop(void) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void fill_with_music(void *data, Uint8 *stream, int size) {
    Speaker *speaker = data;
    SDL_LockMutex(speaker->music_lock);
    music_render(speaker->music, (int16_t *)stream, size / (int)sizeof(int16_t));
    SDL_UnlockMutex(speaker->music_lock);
}

Speaker *speaker_open(const char *folder, Music *music) {
    int samples = host_is_page() ? PAGE_BUFFER_SAMPLES : BUFFER_SAMPLES;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 1, samples, NULL, 0) != 0)
        return NULL;
    Mix_AllocateChannels(SOUND_COUNT);
    Speaker *speaker = memory_zeroed(1, sizeof *speaker);
    *speaker = (Speaker){.folder = folder, .music = music, .music_lock = SDL_CreateMutex()};
    Mix_HookMusic(fill_with_music, speaker);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    Mix_HookMusic(NULL, NULL);
    SDL_DestroyMutex(speaker->music_lock);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        Mix_FreeChunk(speaker->chunks[sound]);
    Mix_CloseAudio();
    free(speaker);
}

/* Each sound has its own channel: played again, it starts over rather than growing louder. */
void speaker_play(Speaker *speaker, Sound sound, int volume) {
    Mix_Chunk **chunk = &speaker->chunks[sound];
    if (!*chunk)
        *chunk = Mix_LoadWAV(path_format("%s/%s.wav", speaker->folder, file_names[sound]).text);
    if (!*chunk)
        return;
    Mix_Volume((int)sound, volume * MIX_MAX_VOLUME / VOLUME_MAX);
    Mix_PlayChannel((int)sound, *chunk, 0);
}

void speaker_set_music_volume(Speaker *speaker, double volume) {
    SDL_LockMutex(speaker->music_lock);
    music_set_volume(speaker->music, volume);
    SDL_UnlockMutex(speaker->music_lock);
}

void speaker_cue_music(Speaker *speaker, MusicCue cue) {
    SDL_LockMutex(speaker->music_lock);
    music_cue(speaker->music, cue);
    SDL_UnlockMutex(speaker->music_lock);
}

bool speaker_music_is_at_rest(Speaker *speaker) {
    SDL_LockMutex(speaker->music_lock);
    bool at_rest = music_is_at_rest(speaker->music);
    SDL_UnlockMutex(speaker->music_lock);
    return at_rest;
}
