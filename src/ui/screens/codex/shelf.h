/* One class of the codex: a list, and beside it the page of the entry under the cursor. */
#pragma once

#include "ui/screens/codex/records.h"
#include "ui/shell/shell.h"

extern const char *const shelf_titles[ENTRY_CLASS_COUNT];
extern const char *const shelf_icons[ENTRY_CLASS_COUNT];

void shelf_open(Shell *shell, const Records *records, EntryClass class);
