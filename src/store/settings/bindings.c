#include "store/settings/bindings.h"

#define LT(button) ((button) + PAD_WITH_LT)

/* On a pad the hero's move, the preview, undo and restart have fixed forms, which the window gives
 * them. */
const Bindings default_bindings = {{
    [ACTION_NORTH] = {'w', KEY_UP, KEY_NUMPAD(8), PAD_UP},
    [ACTION_EAST] = {'d', KEY_RIGHT, KEY_NUMPAD(6), PAD_RIGHT},
    [ACTION_SOUTH] = {'s', KEY_DOWN, KEY_NUMPAD(2), PAD_DOWN},
    [ACTION_WEST] = {'a', KEY_LEFT, KEY_NUMPAD(4), PAD_LEFT},
    [ACTION_WAIT] = {KEY_SPACE, '.', KEY_NUMPAD(5), PAD_A},
    [ACTION_HERO_MOVE] = {'v'},
    [ACTION_PREVIEW] = {KEY_TAB},
    [ACTION_POTION] = {'p', PAD_X},
    [ACTION_SLOT_1] = {'1', LT(PAD_UP)},
    [ACTION_SLOT_2] = {'2', LT(PAD_RIGHT)},
    [ACTION_SLOT_3] = {'3', LT(PAD_DOWN)},
    [ACTION_SLOT_4] = {'4', LT(PAD_LEFT)},
    [ACTION_SLOT_5] = {'5', LT(PAD_A)},
    [ACTION_DROP] = {'g', LT(PAD_X)},
    [ACTION_EXPLORE] = {'e', PAD_RB},
    [ACTION_LOOK] = {'f', PAD_LB},
    [ACTION_BAG] = {'i', PAD_Y},
    [ACTION_JOURNAL] = {'j', PAD_RS},
    [ACTION_LOG] = {'l', PAD_LS},
    [ACTION_HINT] = {'h', LT(PAD_Y)},
    [ACTION_UNDO] = {'u'},
    [ACTION_RESTART] = {'r'},
    [ACTION_MAP] = {'m', PAD_BACK},
    [ACTION_ZOOM_IN] = {'+', '=', KEY_NUMPAD_PLUS, LT(PAD_RB)},
    [ACTION_ZOOM_OUT] = {'-', KEY_NUMPAD_MINUS, LT(PAD_LB)},
    [ACTION_HELP] = {'?', KEY_F(1), PAD_RT},
    [ACTION_QUIT] = {'q', LT(PAD_B)},
    [ACTION_GIVE_UP] = {'x', LT(PAD_RT)},
    [ACTION_REVEAL] = {KEY_F(3), '`', LT(PAD_BACK)},
    [ACTION_RELOAD] = {KEY_F(5), LT(PAD_LS)},
    [ACTION_FULLSCREEN] = {KEY_F(11), LT(PAD_START)},
    [ACTION_SCREENSHOT] = {KEY_F(12), LT(PAD_RS)},
}};

bool bindings_is_reserved(Key key) {
    return key == KEY_ESCAPE || key == PAD_START || key == PAD_B;
}

int bindings_count(const Bindings *bindings, Action action) {
    int count = 0;
    while (count < KEYS_PER_ACTION && bindings->keys[action][count] != KEY_NONE)
        count++;
    return count;
}

Key bindings_first(const Bindings *bindings, Action action, bool on_pad) {
    for (int i = 0; i < bindings_count(bindings, action); i++)
        if (key_is_pad(bindings->keys[action][i]) == on_pad)
            return bindings->keys[action][i];
    return KEY_NONE;
}

bool bindings_has(const Bindings *bindings, Action action, Key key) {
    for (int i = 0; i < KEYS_PER_ACTION && bindings->keys[action][i] != KEY_NONE; i++)
        if (bindings->keys[action][i] == key)
            return true;
    return false;
}

static void take_from_yielding(Bindings *bindings, Key key) {
    for (Action other = ACTION_NORTH; other < ACTION_BINDABLE_END; other++)
        if (action_info[other].yields && bindings_has(&default_bindings, other, key))
            bindings_remove(bindings, other, key);
}

bool bindings_add(Bindings *bindings, Action action, Key key) {
    int count = bindings_count(bindings, action);
    if (bindings_has(bindings, action, key))
        return true;
    if (count == KEYS_PER_ACTION)
        return false;
    /* Whether a move's place is that character depends on the layout. */
    if (!action_is_move(action) || !key_is_character(key))
        take_from_yielding(bindings, key);
    bindings->keys[action][count] = key;
    return true;
}

void bindings_replace(Bindings *bindings, Action action, Key old, Key key) {
    Key *keys = bindings->keys[action];
    if (bindings_has(bindings, action, key))
        key = KEY_NONE;
    int kept = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        Key next = keys[i] == old ? key : keys[i];
        keys[i] = KEY_NONE;
        if (next != KEY_NONE)
            keys[kept++] = next;
    }
}

void bindings_remove(Bindings *bindings, Action action, Key key) {
    bindings_replace(bindings, action, key, KEY_NONE);
}
