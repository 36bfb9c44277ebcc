/* What the end screen, the history and the saved runs all say about a run. */
#pragma once

#include "engine/content/prospectus.h"
#include "store/codecs/summary.h"
#include "ui/shell/dialog.h"

const Prospectus *result_offer(const Summary *summary);
/* At most a tile in size. */
Sprite result_icon_of_cause(const Shell *shell, const char *cause);
/* What ended the run, or else its hero. */
Sprite result_icon(const Shell *shell, const Summary *summary);
/* The game and its seed. */
void result_set_title(Dialog *dialog, const Summary *summary);
/* The same for a narrow dialog: what a hero of the Deep Well adds goes on its page. */
void result_introduce(Dialog *dialog, const Shell *shell, const Summary *summary);
/* With what it is made of. */
void result_add_score(Page *page, const Shell *shell, const Summary *summary);
/* Nothing if no region was chosen. */
void result_add_route(Page *page, const Shell *shell, const Summary *summary);
/* The game, how it went, the score and the seed. */
void result_add_facts(Page *page, const Shell *shell, const Summary *summary);
/* With the blessings held. */
void result_add_bag(Page *page, const Shell *shell, const Summary *summary);
/* For a run that run_is_saved has just denied. */
void result_add_save_problem(Page *page, Run *run);
/* Puts the one-line result on the clipboard. */
void result_copy(Shell *shell, const Summary *summary);
