/* Share codes, to and from the clipboard. Each tells the player how it went. */
#pragma once

#include "store/files/file.h"
#include "ui/shell/shell.h"

void sharing_copy(Shell *shell, const Bytes *text);
/* In a page: a link that plays it. */
void sharing_copy_link(Shell *shell, const Bytes *text);
/* Keeps the level among the player's own, and gives its file. */
bool sharing_paste(Shell *shell, Path *path);
