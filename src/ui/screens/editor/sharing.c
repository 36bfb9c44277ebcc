#include "ui/screens/editor/sharing.h"

#include "editor/folder.h"
#include "store/levels/share_code.h"
#include "ui/shell/dialog.h"

void sharing_copy(Shell *shell, const Bytes *text) {
    Bytes code = {0};
    share_code_write(text->items, (size_t)text->count, &code);
    if (SDL_SetClipboardText(code.items) == 0)
        shell_toast(shell, "The share code is on the clipboard: %d characters", code.count - 1);
    else
        shell_toast(shell, "The share code could not be copied: %s", SDL_GetError());
    ARRAY_FREE(code);
}

bool sharing_paste(Shell *shell, Path *path) {
    Error error;
    char *pasted = SDL_GetClipboardText();
    bool kept = pasted[0] ? folder_receive(pasted, path, &error)
                          : error_set(&error, "The clipboard is empty. Copy a code that begins "
                                              "with \"stepwell:\", and try again.");
    SDL_free(pasted);
    if (!kept)
        dialog_tell(shell, "No level could be pasted", error.message);
    return kept;
}
