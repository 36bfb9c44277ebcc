/* In words, all that a phone shows only as icons: the status line, the move and the blessings. */
#pragma once

#include "ui/shell/page.h"

/* Borrows the View, which must not change while the sheet is open. */
void hero_sheet_open(Shell *shell, const View *view);
/* Its paragraphs on the move and the blessings. */
void hero_sheet_add_gifts(Page *page, const Hero *hero);
