#include "ui/input/keyboard.h"

#include "base/text.h"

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

void keyboard_start(Keyboard *keyboard) {
    Layout real = {0};
    for (SDL_Scancode code = 0; code < SDL_NUM_SCANCODES; code++) {
        Key place = place_of(code);
        Key typed = (Key)SDL_GetKeyFromScancode(code);
        if (key_is_character(place))
            real.typed[place] = key_is_character(typed) && typed > ' ' ? typed : place;
    }
    *keyboard = (Keyboard){.layout = layout_simplify(real)};
}

/* Repeats queue up behind a slow frame. Only the newest counts, and none once the key is up. */
static bool newer_key_event_waits(void) {
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP);
}

/* Which key makes `?` or `+` differs from layout to layout, and only the text event tells. */
static bool needs_text(const Keyboard *keyboard, Stroke stroke, Uint16 modifiers,
                       const Bindings *bindings) {
    if (!key_is_character(stroke.place))
        return false;
    if (modifiers & (KMOD_RALT | KMOD_MODE))
        return true;
    Bindings fitted = keymap_fit(bindings, &keyboard->layout);
    Action action = keymap_action(&fitted, stroke);
    if (action_is_move(action) || (stroke.typed >= 'a' && stroke.typed <= 'z'))
        return false;
    return action == ACTION_NONE || (modifiers & KMOD_SHIFT);
}

static Stroke read_key(Keyboard *keyboard, const SDL_KeyboardEvent *key, const Bindings *bindings) {
    keyboard->awaits_text = KEY_NONE;
    keyboard->repeat = key->repeat;
    bool is_shortcut = key->keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI);
    if (is_shortcut || (key->repeat && newer_key_event_waits()))
        return (Stroke){0};
    Stroke stroke = layout_stroke(&keyboard->layout, place_of(key->keysym.scancode));
    if (!needs_text(keyboard, stroke, key->keysym.mod, bindings))
        return stroke;
    keyboard->awaits_text = stroke.place;
    return (Stroke){0};
}

static Stroke read_text(Keyboard *keyboard, const char *text) {
    Stroke stroke = layout_stroke(&keyboard->layout, keyboard->awaits_text);
    keyboard->awaits_text = KEY_NONE;
    Key character = KEY_NONE;
    text_decode(text, strlen(text), &character);
    if (stroke.place != KEY_NONE && character > ' ' && character <= '~')
        stroke.typed = key_from_name((char[]){(char)character, '\0'});
    return stroke;
}

Stroke keyboard_read(Keyboard *keyboard, const SDL_Event *event, const Bindings *bindings) {
    if (event->type == SDL_KEYDOWN)
        return read_key(keyboard, &event->key, bindings);
    if (event->type == SDL_TEXTINPUT)
        return read_text(keyboard, event->text.text);
    if (event->type == SDL_KEYMAPCHANGED)
        keyboard_start(keyboard);
    return (Stroke){0};
}
