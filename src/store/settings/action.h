/* What a key or a gamepad button asks for. The settings file names these, so they need no SDL. */
#pragma once

#include <stdbool.h>

typedef enum {
    ACTION_NONE,
    /* The player's own keys. The moves are in Direction's order, and move a menu's cursor too. */
    ACTION_NORTH,
    ACTION_EAST,
    ACTION_SOUTH,
    ACTION_WEST,
    ACTION_WAIT,
    ACTION_HERO_MOVE,
    ACTION_PREVIEW,
    ACTION_POTION,
    ACTION_SLOT_1,
    ACTION_SLOT_2,
    ACTION_SLOT_3,
    ACTION_SLOT_4,
    ACTION_SLOT_5,
    ACTION_DROP,
    ACTION_EXPLORE,
    ACTION_LOOK,
    ACTION_BAG,
    ACTION_JOURNAL,
    ACTION_LOG,
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_RESTART,
    ACTION_MAP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_GIVE_UP,
    ACTION_REVEAL,
    ACTION_RELOAD,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    /* Fixed keys, so that no binding can lock the player out. */
    ACTION_MENU, /* in play; the same key is ACTION_BACK in a menu */
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PAGE_UP, /* in a replay, the floor before */
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_ERASE, /* the last character of a field, or a binding */
    ACTION_PAUSE, /* this and the rest: while watching the bot or a replay */
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_COUNT,
    /* Each action between ACTION_NONE and this can be rebound. */
    ACTION_BINDABLE_END = ACTION_MENU,
    /* A key that means nothing here. In play it clears the notification. */
    ACTION_OTHER = ACTION_COUNT
} Action;

typedef struct {
    const char *name;  /* in the settings file: "zoom_in" */
    const char *title; /* on screen: "Zoom in" */
    bool repeats;      /* while its key is held */
    bool yields;       /* older settings may use its default key, and it then takes a free one */
} ActionInfo;

extern const ActionInfo action_info[ACTION_COUNT];

/* If so, its Direction is `action - ACTION_NORTH`. */
static inline bool action_is_move(Action action) {
    return action >= ACTION_NORTH && action <= ACTION_WEST;
}

/* If so, its slot is `action - ACTION_SLOT_1`. */
static inline bool action_is_slot(Action action) {
    return action >= ACTION_SLOT_1 && action <= ACTION_SLOT_5;
}
