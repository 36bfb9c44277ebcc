/* The help's pages on the Deep Well. Every number in them comes from the engine's tables. */
#pragma once

#include "ui/shell/page.h"

void help_add_heroes(Page *page, const Shell *shell);
void help_add_blessings(Page *page, const Shell *shell);
void help_add_water(Page *page, const Shell *shell);
