/* The one table of which keys and buttons do what in play. Plain data. */
#pragma once

#include "store/settings/action.h"
#include "store/settings/keys.h"

enum { KEYS_PER_ACTION = 6 };

/* Each row is filled from the left. A character that moves the hero names a place on a US keyboard;
 * any other is the character itself, wherever the player's layout has it. */
typedef struct {
    Key keys[ACTION_BINDABLE_END][KEYS_PER_ACTION];
} Bindings;

extern const Bindings default_bindings;

/* Escape, Start and B always lead into or out of the menus. */
bool bindings_is_reserved(Key key);
int bindings_count(const Bindings *bindings, Action action);
/* KEY_NONE if it has none on that device. */
Key bindings_first(const Bindings *bindings, Action action, bool on_pad);
bool bindings_has(const Bindings *bindings, Action action, Key key);
/* False if the action has no room for another key. An action that yields gives the key up. */
bool bindings_add(Bindings *bindings, Action action, Key key);
/* Puts `key` where `old`, one of the action's keys, stood. */
void bindings_replace(Bindings *bindings, Action action, Key old, Key key);
void bindings_remove(Bindings *bindings, Action action, Key key);
