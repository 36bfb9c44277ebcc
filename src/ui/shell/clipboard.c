#include "ui/shell/clipboard.h"

#include "base/memory.h"
#include "system/host.h"

#include <SDL.h>

bool clipboard_put(const char *text, Error *error) {
    if (!host_is_page())
        return SDL_SetClipboardText(text) == 0 || error_set(error, "%s", SDL_GetError());
    host_copy(text);
    return true;
}

char *clipboard_take(void) {
    if (host_is_page())
        return host_paste();
    char *held = SDL_GetClipboardText();
    char *text = memory_duplicate(held, strlen(held) + 1, 1);
    SDL_free(held);
    return text;
}
