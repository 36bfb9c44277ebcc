/* Help: the keys as they are bound now, how to read the screen, and the rules in brief. */
#pragma once

#include "engine/content/prospectus.h"
#include "ui/shell/page.h"

void help_open(Shell *shell);
/* What it holds, for the row that opens it. */
const char *help_summary(const Shell *shell);
/* Its page on a game that has a quest. */
void help_add_rules(Page *page, const Shell *shell, const Prospectus *game);
