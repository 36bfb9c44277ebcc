#include "ui/input/text_gate.h"

#include "system/host.h"

#include <SDL.h>

enum { SYMBOL_MODIFIERS = KMOD_SHIFT | KMOD_RALT | KMOD_MODE };
enum { FIRST_COMPAT_PATCH = 50 }; /* sdl2-compat's versions are such as 2.32.56 */

/* SDL2 offers a key to the input method, then calls its watches, and then makes the key's text, so
 * the input method sees nothing. Under sdl2-compat that moment is too late for the text. */
static int watch_keys(void *data, SDL_Event *event) {
    TextGate *gate = data;
    if (event->type != SDL_KEYDOWN)
        return 0;
    bool modified = event->key.keysym.mod & SYMBOL_MODIFIERS;
    bool is_character = !(event->key.keysym.sym & SDLK_SCANCODE_MASK);
    bool opens = gate->opens_early ? modified : is_character && (modified || gate->after_modifier);
    gate->after_modifier = modified && !is_character;
    if (opens && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    return 0;
}

/* A page's canvas has no input method to keep out. */
static void close_gate(void) {
    if (!host_is_page())
        SDL_StopTextInput();
}

void text_gate_install(TextGate *gate) {
    SDL_version version;
    SDL_GetVersion(&version);
    *gate = (TextGate){.opens_early = version.patch >= FIRST_COMPAT_PATCH};
    /* Or Shift would bring up a Steam Deck's own keyboard. Older SDLs lack the hint's macro. */
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
    close_gate();
    SDL_AddEventWatch(watch_keys, gate);
}

void text_gate_remove(TextGate *gate) {
    SDL_DelEventWatch(watch_keys, gate);
}

void text_gate_hold_open(TextGate *gate, bool open) {
    gate->held_open = open;
    if (open)
        SDL_StartTextInput();
    else
        close_gate();
}

/* Stopping throws away the text that is still in the queue. */
void text_gate_update(const TextGate *gate) {
    bool awaits_key =
        gate->held_open || (gate->opens_early && (SDL_GetModState() & SYMBOL_MODIFIERS));
    if (SDL_IsTextInputActive() && !awaits_key && !SDL_HasEvent(SDL_TEXTINPUT))
        close_gate();
}
