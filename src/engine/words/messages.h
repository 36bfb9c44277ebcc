/* Puts events into words. */
#pragma once

#include "engine/content/view.h"

/* Fills in the event's text, unless it has one. A statement is picked with `wording`, so that the
 * choice never shifts the dice. */
void message_write(Event *event, const View *view, Rng *wording);
