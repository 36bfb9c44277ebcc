#include "ui/input/keyboard.h"

#include "base/text.h"
#include "system/host.h"

#include <string.h>

/* Those that are not part of a numbered run. */
static const Key places[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_0] = '0',
    [SDL_SCANCODE_MINUS] = '-',
    [SDL_SCANCODE_EQUALS] = '=',
    [SDL_SCANCODE_LEFTBRACKET] = '[',
    [SDL_SCANCODE_RIGHTBRACKET] = ']',
    [SDL_SCANCODE_BACKSLASH] = '\\',
    [SDL_SCANCODE_NONUSBACKSLASH] = '<',
    [SDL_SCANCODE_INTERNATIONAL1] = '_', /* Brazil's / and ? */
    [SDL_SCANCODE_SEMICOLON] = ';',
    [SDL_SCANCODE_APOSTROPHE] = '\'',
    [SDL_SCANCODE_GRAVE] = '`',
    [SDL_SCANCODE_COMMA] = ',',
    [SDL_SCANCODE_PERIOD] = '.',
    [SDL_SCANCODE_SLASH] = '/',
    [SDL_SCANCODE_UP] = KEY_UP,
    [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
    [SDL_SCANCODE_DOWN] = KEY_DOWN,
    [SDL_SCANCODE_LEFT] = KEY_LEFT,
    [SDL_SCANCODE_SPACE] = KEY_SPACE,
    [SDL_SCANCODE_RETURN] = KEY_ENTER,
    [SDL_SCANCODE_KP_ENTER] = KEY_ENTER,
    [SDL_SCANCODE_ESCAPE] = KEY_ESCAPE,
    [SDL_SCANCODE_TAB] = KEY_TAB,
    [SDL_SCANCODE_BACKSPACE] = KEY_BACKSPACE,
    [SDL_SCANCODE_INSERT] = KEY_INSERT,
    [SDL_SCANCODE_DELETE] = KEY_DELETE,
    [SDL_SCANCODE_HOME] = KEY_HOME,
    [SDL_SCANCODE_END] = KEY_END,
    [SDL_SCANCODE_PAGEUP] = KEY_PAGE_UP,
    [SDL_SCANCODE_PAGEDOWN] = KEY_PAGE_DOWN,
    [SDL_SCANCODE_KP_PLUS] = KEY_NUMPAD_PLUS,
    [SDL_SCANCODE_KP_MINUS] = KEY_NUMPAD_MINUS,
    [SDL_SCANCODE_KP_MULTIPLY] = KEY_NUMPAD_TIMES,
    [SDL_SCANCODE_KP_DIVIDE] = KEY_NUMPAD_DIVIDE,
    [SDL_SCANCODE_KP_PERIOD] = KEY_NUMPAD_PERIOD,
    [SDL_SCANCODE_KP_0] = KEY_NUMPAD_0,
};

static Key place_of(SDL_Scancode code) {
    if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z)
        return 'a' + (Key)(code - SDL_SCANCODE_A);
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_9)
        return '1' + (Key)(code - SDL_SCANCODE_1);
    if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12)
        return KEY_F1 + (Key)(code - SDL_SCANCODE_F1);
    if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_9)
        return KEY_NUMPAD(1) + (Key)(code - SDL_SCANCODE_KP_1);
    return code < SDL_NUM_SCANCODES ? places[code] : KEY_NONE;
}

static bool is_printable(Key key) {
    return key_is_character(key) && key > ' ' && key != SDLK_DELETE;
}

/* The system may have made a key into another, such as Caps Lock into Esc. Then only its keycode
 * changes, so that is what names a key which types no character. */
static Key place_meant_by(SDL_Scancode code) {
    SDL_Keycode meaning = SDL_GetKeyFromScancode(code);
    switch (meaning) {
    case SDLK_SPACE:
        return KEY_SPACE;
    case SDLK_RETURN:
        return KEY_ENTER;
    case SDLK_ESCAPE:
        return KEY_ESCAPE;
    case SDLK_TAB:
        return KEY_TAB;
    case SDLK_BACKSPACE:
        return KEY_BACKSPACE;
    case SDLK_DELETE:
        return KEY_DELETE;
    default:
        break;
    }
    SDL_Scancode other = (SDL_Scancode)(meaning & ~SDLK_SCANCODE_MASK);
    bool is_named = (meaning & SDLK_SCANCODE_MASK) && other != SDL_SCANCODE_UNKNOWN;
    return place_of(is_named ? other : code);
}

/* SDL reports digits for AZERTY's top row, though they need Shift. Where the hyphen is nowhere
 * else, it is under the 6. */
static void find_hyphen(Layout *caps) {
    for (Key place = 0; place < LAYOUT_PLACES; place++)
        if (caps->typed[place] == '-')
            return;
    caps->typed['6'] = '-';
}

void keyboard_start(Keyboard *keyboard) {
    Layout caps = {.in_browser = host_is_page()};
    for (SDL_Scancode code = 0; code < SDL_NUM_SCANCODES; code++) {
        Key place = place_of(code);
        Key typed = (Key)SDL_GetKeyFromScancode(code);
        if (key_is_character(place))
            caps.typed[place] = is_printable(typed) ? typed : place;
    }
    find_hyphen(&caps);
    *keyboard = (Keyboard){.caps = caps, .layout = layout_simplify(caps)};
}

/* Repeats queue up behind a slow frame. Only the newest counts, and none once the key is up. */
static bool newer_key_event_waits(void) {
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP);
}

static Action action_of(const Keyboard *keyboard, Stroke stroke, const Bindings *bindings) {
    Bindings fitted = keymap_fit(bindings, &keyboard->layout);
    return keymap_action(&fitted, stroke);
}

/* Which key makes `?` or `+` differs from layout to layout, and only the text event tells. */
static bool needs_text(Stroke stroke, Action action, Uint16 modifiers) {
    if (modifiers & (KMOD_RALT | KMOD_MODE))
        return true;
    if (action_is_move(action) || (stroke.typed >= 'a' && stroke.typed <= 'z'))
        return false;
    /* A sticky Shift shows in the text alone. */
    return (modifiers & KMOD_SHIFT) || (action == ACTION_NONE && SDL_HasEvent(SDL_TEXTINPUT));
}

/* Only ASCII counts, so that the keys of another alphabet keep their US names. */
static Stroke typing(Stroke stroke, Key character) {
    if (character > ' ' && character <= '~')
        stroke.typed = key_from_name((char[]){(char)character, '\0'});
    return stroke;
}

static Stroke read_key(Keyboard *keyboard, const SDL_KeyboardEvent *key, const Bindings *bindings) {
    keyboard->awaits_text = KEY_NONE;
    keyboard->repeat = key->repeat;
    bool is_shortcut = key->keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI);
    if (is_shortcut || (key->repeat && newer_key_event_waits()))
        return (Stroke){0};
    Stroke stroke = layout_stroke(&keyboard->layout, place_meant_by(key->keysym.scancode));
    if (!key_is_character(stroke.place))
        return stroke;
    Action action = action_of(keyboard, stroke, bindings);
    if (needs_text(stroke, action, key->keysym.mod)) {
        keyboard->awaits_text = stroke.place;
        return (Stroke){0};
    }
    return action == ACTION_NONE ? typing(stroke, keyboard->caps.typed[stroke.place]) : stroke;
}

/* A Chinese or Japanese input method keeps a symbol's key, and gives a wide form of the symbol. */
static Stroke wide_symbol(Key character) {
    enum { WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E };
    bool is_wide = character >= WIDE_FIRST && character <= WIDE_LAST;
    return typing((Stroke){0}, is_wide ? character - WIDE_FIRST + '!' : KEY_NONE);
}

static bool is_bound_symbol(const Keyboard *keyboard, Stroke plain, Stroke symbol,
                            const Bindings *bindings) {
    return symbol.typed != plain.typed &&
           action_of(keyboard, (Stroke){.typed = symbol.typed}, bindings) != ACTION_NONE;
}

static Stroke read_text(Keyboard *keyboard, const char *text, const Bindings *bindings) {
    Stroke plain = layout_stroke(&keyboard->layout, keyboard->awaits_text);
    keyboard->awaits_text = KEY_NONE;
    Key character = KEY_NONE;
    text_decode(text, strlen(text), &character);
    if (plain.place == KEY_NONE)
        return wide_symbol(character);
    Stroke own = typing(plain, character);
    /* Brazil's `?` is AltGr+W, which is then no move. */
    if (is_bound_symbol(keyboard, plain, own, bindings))
        return action_is_move(action_of(keyboard, own, bindings)) ? (Stroke){.typed = own.typed}
                                                                  : own;
    /* A Russian key also bears its US symbol, which counts where its own means nothing. */
    Stroke us = typing(plain, layout_us_symbol(&keyboard->layout, plain.place));
    return is_bound_symbol(keyboard, plain, us, bindings) ? us : own;
}

Stroke keyboard_read(Keyboard *keyboard, const SDL_Event *event, const Bindings *bindings) {
    if (event->type == SDL_KEYDOWN)
        return read_key(keyboard, &event->key, bindings);
    if (event->type == SDL_TEXTINPUT)
        return read_text(keyboard, event->text.text, bindings);
    if (event->type == SDL_KEYMAPCHANGED)
        keyboard_start(keyboard);
    return (Stroke){0};
}

static Key pressed_with(const Keyboard *keyboard, const SDL_Event *event, Uint16 modifiers) {
    if (event->type != SDL_KEYDOWN || !(event->key.keysym.mod & modifiers))
        return KEY_NONE;
    return layout_stroke(&keyboard->layout, place_meant_by(event->key.keysym.scancode)).typed;
}

Key keyboard_shortcut(const Keyboard *keyboard, const SDL_Event *event) {
    return pressed_with(keyboard, event, KMOD_CTRL | KMOD_GUI);
}

bool keyboard_is_paste(const Keyboard *keyboard, const SDL_Event *event) {
    return keyboard_shortcut(keyboard, event) == 'v' ||
           pressed_with(keyboard, event, KMOD_SHIFT) == KEY_INSERT;
}
