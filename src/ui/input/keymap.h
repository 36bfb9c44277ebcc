/* What the bindings mean on the player's keyboard layout. Moves go by a key's place, and win; other
 * actions go by the character that it types. Plain data, with no SDL. */
#pragma once

#include "store/settings/bindings.h"

/* One key or button. */
typedef struct {
    Key place; /* its name on a US keyboard */
    Key typed; /* its name on the player's */
} Stroke;

enum { LAYOUT_PLACES = 128 };

/* The character that each character key types, by place. 0 where there is no such key. */
typedef struct {
    Key typed[LAYOUT_PLACES];
    bool in_browser; /* which keeps most function keys for itself */
} Layout;

/* Digits, and all keys of another alphabet, get their US names, which their caps also bear. */
Layout layout_simplify(Layout real);
Stroke layout_stroke(const Layout *layout, Key place);
/* What that key makes with Shift on a US keyboard. KEY_NONE unless the keys have their US names. */
Key layout_us_symbol(const Layout *layout, Key place);
/* The digit on a key of the top row or the numpad, with Shift or without; otherwise KEY_NONE. */
Key stroke_digit(Stroke stroke);

/* The bindings as they work on this layout: a letter that it lacks, or that lies under a move, is
 * changed to a free one, and so is a key that an action has yielded. */
Bindings keymap_fit(const Bindings *bindings, const Layout *layout);

/* These take bindings that have been fitted. */

/* ACTION_NONE if the key is free. */
Action keymap_action(const Bindings *fitted, Stroke stroke);
/* The key that one of the action's bindings stands for. */
Stroke keymap_stroke(const Layout *layout, Action action, Key bound);

typedef struct {
    bool done;         /* false if the key is reserved, or the action has no room for it */
    Action taken_from; /* the action that had the key, or ACTION_NONE */
} Rebinding;

/* Makes the key the action's first on its device, in place of the old first. An action that had the
 * key gets the old one in exchange. */
Rebinding keymap_rebind(Bindings *bindings, const Layout *layout, Action action, Stroke stroke);
