/* Sound effects and music. No call waits for the sound device to open; without one, or without
 * SDL2_mixer, they all do nothing. */
#pragma once

#include "engine/content/view.h"
#include "store/settings/settings.h"
#include "ui/audio/music/cue.h"

typedef enum {
    SOUND_NONE,
    SOUND_STEP,
    SOUND_BUMP,
    SOUND_DOOR,
    SOUND_HIT,
    SOUND_MISS,
    SOUND_HURT,
    SOUND_KILL,
    SOUND_GOLD,
    SOUND_PICKUP,
    SOUND_BREAK,
    SOUND_POTION,
    SOUND_EAT,
    SOUND_TRAP,
    SOUND_SPLASH,
    SOUND_FIRE,
    SOUND_BLAST,
    SOUND_SHOT,
    SOUND_BELL,
    SOUND_STAIRS,
    SOUND_NOTE,
    SOUND_WARNING,
    SOUND_VAULT,
    SOUND_THROW,
    SOUND_CHARM,
    SOUND_RAISE,
    SOUND_TOPPLE,
    SOUND_BLESSING,
    SOUND_ALTAR,
    SOUND_SLUICE,
    SOUND_SHOCK,
    SOUND_WIN,
    SOUND_DEATH,
    SOUND_MENU_MOVE,
    SOUND_MENU_PICK,
    SOUND_COUNT
} Sound;

typedef struct Audio Audio;

/* `folder` holds the WAV files, and is copied. `settings` is borrowed, for its volumes and mute,
 * and must outlive the Audio. Call audio_destroy before SDL_Quit. */
Audio *audio_create(const char *folder, const Settings *settings);
void audio_destroy(Audio *audio);

/* When muted, it closes the device instead. */
void audio_play(Audio *audio, Sound sound);
/* The sounds of the step that led to `view`, before which the hero stood at `hero_was`. */
void audio_play_step(Audio *audio, const View *view, Point hero_was);

/* Starts the music or keeps it going. Left alone, it ebbs away and the device closes. */
void audio_play_music(Audio *audio, MusicCue cue);
/* The same, but music that has come to rest stays so. */
void audio_prolong_music(Audio *audio, MusicCue cue);
/* Plays a little of the tune that was last heard, to set the volume by. */
void audio_sample_music(Audio *audio);
