#include "ui/input/keymap.h"
#include "base/array.h"

enum { LAST_LATIN_1 = 0xFF };

static bool is_letter(Key key) {
    return key >= 'a' && key <= 'z';
}

static bool is_digit(Key key) {
    return key >= '0' && key <= '9';
}

Layout layout_simplify(Layout real) {
    bool is_latin = real.typed['a'] <= LAST_LATIN_1;
    for (Key place = 0; place < LAYOUT_PLACES; place++)
        if (real.typed[place] != KEY_NONE && (is_digit(place) || !is_latin))
            real.typed[place] = place;
    return real;
}

Stroke layout_stroke(const Layout *layout, Key place) {
    return (Stroke){place, place < LAYOUT_PLACES ? layout->typed[place] : place};
}

Key layout_us_symbol(const Layout *layout, Key place) {
    static const char plain[] = "`1234567890-=[]\\;',./";
    static const char shifted[] = "~!@#$%^&*()_+{}|:\"<>?";
    Key symbol = KEY_NONE;
    for (int i = 0; plain[i]; i++) {
        if (layout_stroke(layout, (Key)plain[i]).typed != (Key)plain[i])
            return KEY_NONE;
        if (place == (Key)plain[i])
            symbol = (Key)shifted[i];
    }
    return symbol;
}

Key stroke_digit(Stroke stroke) {
    if (stroke.place >= KEY_NUMPAD_0 && stroke.place <= KEY_NUMPAD(9))
        return '0' + stroke.place - KEY_NUMPAD_0;
    if (is_digit(stroke.typed))
        return stroke.typed;
    return is_digit(stroke.place) ? stroke.place : KEY_NONE;
}

/* KEY_NONE if no key types it without Shift. */
static Key place_of(const Layout *layout, Key typed) {
    if (!key_is_character(typed) || layout_stroke(layout, typed).typed == typed)
        return typed;
    for (Key place = 1; place < LAYOUT_PLACES; place++)
        if (layout->typed[place] == typed)
            return place;
    return KEY_NONE;
}

static Key binding_for(Action action, Stroke stroke) {
    return action_is_move(action) ? stroke.place : stroke.typed;
}

Action keymap_action(const Bindings *fitted, Stroke stroke) {
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++)
        if (bindings_has(fitted, action, binding_for(action, stroke)))
            return action;
    return ACTION_NONE;
}

Stroke keymap_stroke(const Layout *layout, Action action, Key bound) {
    if (action_is_move(action))
        return layout_stroke(layout, bound);
    return (Stroke){place_of(layout, bound), bound};
}

/* Punctuation that no key types by itself is not missing: it comes with Shift. */
static bool is_out_of_reach(const Bindings *fitted, const Layout *layout, Key key) {
    Key place = place_of(layout, key);
    if (place == KEY_NONE)
        return is_letter(key);
    for (Action move = ACTION_NORTH; action_is_move(move); move++)
        if (bindings_has(fitted, move, place))
            return true;
    return false;
}

static bool is_free(const Bindings *fitted, Stroke stroke) {
    return stroke.typed != KEY_NONE && keymap_action(fitted, stroke) == ACTION_NONE;
}

/* The key's own US place comes first, so that AZERTY's Q and A simply swap. */
static Key free_key_for(const Bindings *fitted, const Layout *layout, Key key) {
    if (is_free(fitted, layout_stroke(layout, key)))
        return layout_stroke(layout, key).typed;
    for (Key letter = 'a'; letter <= 'z'; letter++) {
        Stroke stroke = {place_of(layout, letter), letter};
        if (stroke.place != KEY_NONE && is_free(fitted, stroke))
            return letter;
    }
    return KEY_NONE;
}

static void make_up_for_yielding(Bindings *fitted, const Layout *layout, Action action) {
    Key usual = bindings_first(&default_bindings, action, false);
    if (action_info[action].yields && bindings_first(fitted, action, false) == KEY_NONE &&
        !is_free(fitted, keymap_stroke(layout, action, usual)))
        bindings_add(fitted, action, free_key_for(fitted, layout, usual));
}

static void leave_to_browser(Bindings *fitted, Action action) {
    static const struct {
        Key taken, stand_in;
    } keys[] = {{KEY_F(1), KEY_NONE},
                {KEY_F(3), KEY_NONE},
                {KEY_F(5), KEY_F(8)},
                {KEY_F(11), KEY_NONE},
                {KEY_F(12), KEY_F(9)}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Key other = keys[i].stand_in;
        if (bindings_has(fitted, action, keys[i].taken))
            bindings_replace(fitted, action, keys[i].taken,
                             is_free(fitted, (Stroke){other, other}) ? other : KEY_NONE);
    }
}

Bindings keymap_fit(const Bindings *bindings, const Layout *layout) {
    Bindings fitted = *bindings;
    for (Action action = ACTION_NORTH; layout->in_browser && action < ACTION_BINDABLE_END; action++)
        leave_to_browser(&fitted, action);
    for (Action action = ACTION_WEST + 1; action < ACTION_BINDABLE_END; action++) {
        for (int i = 0; i < bindings_count(bindings, action); i++) {
            Key key = bindings->keys[action][i];
            if (key_is_character(key) && is_out_of_reach(&fitted, layout, key))
                bindings_replace(&fitted, action, key, free_key_for(&fitted, layout, key));
        }
    }
    for (Action action = ACTION_WEST + 1; action < ACTION_BINDABLE_END; action++)
        make_up_for_yielding(&fitted, layout, action);
    return fitted;
}

Rebinding keymap_rebind(Bindings *bindings, const Layout *layout, Action action, Stroke stroke) {
    Bindings fitted = keymap_fit(bindings, layout);
    Key key = binding_for(action, stroke);
    Key old = bindings_first(&fitted, action, key_is_pad(stroke.typed));
    Action holder = keymap_action(&fitted, stroke);
    if (key == KEY_NONE || bindings_is_reserved(key))
        return (Rebinding){.done = false};
    if (key == old)
        return (Rebinding){.done = true};

    if (holder == action) {
        bindings_remove(&fitted, action, key);
        holder = ACTION_NONE;
    }
    if (old != KEY_NONE)
        bindings_replace(&fitted, action, old, key);
    else if (!bindings_add(&fitted, action, key))
        return (Rebinding){.done = false};
    if (holder != ACTION_NONE)
        bindings_replace(&fitted, holder, binding_for(holder, stroke),
                         binding_for(holder, keymap_stroke(layout, action, old)));
    *bindings = fitted;
    return (Rebinding){.done = true, .taken_from = holder};
}
