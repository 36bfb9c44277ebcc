/* The player's settings, and the commented INI file that keeps them. Settings are plain data. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "store/settings/bindings.h"

#include <stdint.h>

typedef enum { RENDERER_SOFTWARE, RENDERER_GPU, RENDERER_COUNT } RendererChoice;

enum {
    SETTING_AUTO = 0, /* for a scale or a zoom: chosen from the window's size */
    UI_SCALE_MAX = 6,
    MAP_ZOOM_MAX = 12,
    VOLUME_MAX = 100,
    FONT_PATH_SIZE = 4096,
};

/* What the Deep Well gives a line of advice on, the most fleeting first. */
typedef enum {
    IDEA_BLESSING,
    IDEA_OFF_BALANCE,
    IDEA_OMEN,
    IDEA_ELITE,
    IDEA_TIDE,
    IDEA_MOVE,
    IDEA_ALTAR,
    IDEA_WHEEL,
    IDEA_DEEP_WATER,
    IDEA_EMPTY_TOOL,
    IDEA_MARKET,
    IDEA_PRIEST,
    IDEA_FORK,
    IDEA_DUST,
    IDEA_MIRROR,
    IDEA_GONG,
    IDEA_VENT,
    IDEA_CRUST,
    IDEA_COUNT
} Idea;

typedef struct {
    int ui_scale; /* SETTING_AUTO, or 1 to UI_SCALE_MAX */
    int map_zoom; /* SETTING_AUTO, or 1 to MAP_ZOOM_MAX */
    bool high_contrast;
    bool reduced_motion;
    bool fullscreen;
    char font[FONT_PATH_SIZE]; /* a TTF file, or empty for the game's own */
    RendererChoice renderer;
    int volume;       /* 0 to VOLUME_MAX */
    int music_volume; /* likewise, as a share of that */
    bool mute;
    bool tutorial_offered;
    bool advised[IDEA_COUNT];
    Bindings bindings;
    int key_lines[ACTION_BINDABLE_END]; /* the line that gave each action its keys, or 0 */
} Settings;

/* Each reads "PATH:LINE: what is wrong". The caller frees them with ARRAY_FREE. */
typedef ARRAY(Error) SettingsWarnings;

Settings settings_default(void);

/* Always fills `settings`: a missing file gives the defaults, and a bad line a warning and its
 * default. */
void settings_load(const char *path, Settings *settings, SettingsWarnings *warnings);

/* Writes the settings that differ between `before` and `now`, and leaves every other line of the
 * file as the player wrote it. A missing file is made whole, with its comments and its folder. */
bool settings_save(const char *path, const Settings *before, const Settings *now, Error *error);
