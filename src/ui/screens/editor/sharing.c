#include "ui/screens/editor/sharing.h"

#include "editor/folder.h"
#include "store/levels/share_code.h"
#include "ui/screens/shared/exchange.h"
#include "ui/shell/clipboard.h"
#include "ui/shell/dialog.h"

void sharing_copy(Shell *shell, const Bytes *text) {
    Bytes code = {0};
    share_code_write(text->items, (size_t)text->count, &code);
    Error error;
    if (clipboard_put(code.items, &error))
        shell_toast(shell, "The share code is on the clipboard: %d characters", code.count - 1);
    else
        shell_toast(shell, "The share code could not be copied: %s", error.message);
    ARRAY_FREE(code);
}

void sharing_copy_link(Shell *shell, const Bytes *text) {
    Bytes fields = {0};
    bytes_append(&fields, "code=", strlen("code="));
    share_code_write(text->items, (size_t)text->count, &fields);
    exchange_copy_link(shell, fields.items);
    ARRAY_FREE(fields);
}

bool sharing_paste(Shell *shell, Path *path) {
    Error error;
    char *pasted = clipboard_take();
    bool kept = pasted[0] ? folder_receive(pasted, path, &error)
                          : error_set(&error, "The clipboard is empty. Copy a code that begins "
                                              "with \"stepwell:\", and try again.");
    free(pasted);
    if (!kept)
        dialog_tell(shell, "No level could be pasted", error.message);
    return kept;
}
