/* How the codex shows one entry. */
#pragma once

#include "ui/screens/codex/records.h"
#include "ui/shell/page.h"

/* Of one that has not been met, it says only where to look. */
void entry_page_fill(Page *page, const Shell *shell, const Records *records, EntryClass class,
                     int member);
EntryName entry_label(EntryClass class, int member);
/* At most a tile in size. */
Sprite entry_icon(const Shell *shell, EntryClass class, int member);
/* A region in which it is met. */
Theme entry_home(const Census *census, MonsterKind kind);
