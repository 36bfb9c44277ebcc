/* Each line of the settings file: its name, its comment, and its value as text. */
#pragma once

#include "store/settings/settings.h"

typedef enum {
    FIELD_UI_SCALE,
    FIELD_MAP_ZOOM,
    FIELD_FULLSCREEN,
    FIELD_HIGH_CONTRAST,
    FIELD_REDUCED_MOTION,
    FIELD_FONT,
    FIELD_RENDERER,
    FIELD_VOLUME,
    FIELD_MUSIC_VOLUME,
    FIELD_MUTE,
    FIELD_TUTORIAL_OFFERED,
    FIELD_ADVISED, /* the first of one for each Idea */
    FIELD_KEYS =
        FIELD_ADVISED + IDEA_COUNT, /* the first of one for each action that can be rebound */
    FIELD_COUNT = FIELD_KEYS + ACTION_BINDABLE_END - ACTION_NORTH
} SettingField;

typedef struct {
    char text[FONT_PATH_SIZE + 2]; /* room for quotes */
} SettingText;

static inline SettingField setting_field_of(Action action) {
    return (SettingField)(FIELD_KEYS + action - ACTION_NORTH);
}

const char *setting_field_name(SettingField field);
/* FIELD_COUNT if there is none of that name, in any case. */
SettingField setting_field_named(const char *name);
/* The lines that stand above it in a new file. May be empty. */
const char *setting_field_preamble(SettingField field);

SettingText setting_field_text(const Settings *settings, SettingField field);
/* On failure the settings are unchanged. */
bool setting_field_parse(Settings *settings, SettingField field, const char *text, Error *error);
