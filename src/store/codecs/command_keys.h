/* How headless play spells commands, in both directions. */
#pragma once

#include "engine/game.h"
#include "store/files/file.h"

/* No command has it, so all it does is cancel one that is half typed. */
enum { IDLE_KEY = '_' };
/* In a puzzle. */
enum { UNDO_KEY = 'u', RESTART_KEY = 'r' };

/* Empty for a command that has no keys in this game, and so would do nothing. */
Keystrokes command_to_keys(const View *view, Command command);
/* Plays the commands, since their keys depend on the bag, and appends those and a zero. */
void commands_spell(Game *game, const Commands *commands, Bytes *keys);

typedef enum { KEYS_UNKNOWN, KEYS_WHOLE, KEYS_LACK_SLOT, KEYS_LACK_DIRECTION } KeysReading;

/* Fills in as much of `command` as the keys give; for unknown ones it is COMMAND_NONE. */
KeysReading command_from_keys(const View *view, const char *keys, Command *command);
