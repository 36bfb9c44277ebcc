/* What the hero does. Never a key code. */
#pragma once

#include "engine/content/hero.h"
#include "engine/grid/point.h"

typedef enum {
    COMMAND_NONE, /* clears the notification and takes no turn */
    COMMAND_MOVE, /* or attack */
    COMMAND_WAIT,
    COMMAND_POTION,
    COMMAND_USE,
    COMMAND_DROP, /* on a cell that holds an item, swaps the two */
    COMMAND_QUIT,
    COMMAND_GIVE_UP,
    COMMAND_HERO_MOVE,
} CommandKind;

typedef struct {
    CommandKind kind;
    Direction direction; /* for either move, and the use of an item that is aimed */
    int slot;            /* from 0 */
} Command;

typedef ARRAY(Command) Commands;

/* The steps, the hero's move, a wait, a potion, and each slot used four ways or dropped. */
enum { MOST_COMMANDS = 2 * DIRECTION_COUNT + 2 + BAG_SLOTS * (DIRECTION_COUNT + 1) };

static inline Command command_move(Direction direction) {
    return (Command){.kind = COMMAND_MOVE, .direction = direction};
}
