/* The help's pages on the Deep Well. Every number in them comes from the engine's tables. */
#pragma once

#include "engine/content/vows.h"
#include "ui/shell/page.h"

void help_add_heroes(Page *page, const Shell *shell);
void help_add_blessings(Page *page, const Shell *shell);
void help_add_water(Page *page, const Shell *shell);
void help_add_way_down(Page *page, const Shell *shell);
void help_add_hazards(Page *page, const Shell *shell);
void help_add_elites(Page *page, const Shell *shell);
void help_add_vows(Page *page, const Shell *shell);
/* The rule of each. */
void help_list_vows(Page *page, const Shell *shell, Vows vows);
