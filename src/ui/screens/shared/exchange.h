/* How things leave a page, whose player cannot reach the game's folder: as downloads and links. */
#pragma once

#include "store/codecs/summary.h"
#include "ui/shell/menu.h"

/* Each of these adds nothing on a desktop. */
void exchange_add_row(Menu *menu, MenuRow row);
/* Nor for a run that no link can start. */
void exchange_add_link_row(Menu *menu, const Summary *summary, void (*choose)(Choice choice));

/* Each tells the player how it went. */
void exchange_download(Shell *shell, const char *path);
void exchange_copy_link(Shell *shell, const char *fields);
void exchange_copy_link_to_run(Shell *shell, const Summary *summary);
