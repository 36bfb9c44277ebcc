/* The View's notification, status bar and ending, each written from the rest of it. */
#pragma once

#include "engine/content/view.h"

/* The events' texts, one after another. */
void summary_of_events(View *view);
/* The same, but a fight is summed up. */
void summary_of_cavern_turn(View *view);

void summary_rooms_status(View *view);
void summary_cavern_status(View *view);
void summary_expedition_status(View *view);

void summary_rooms_ending(View *view);
void summary_cavern_ending(View *view);
void summary_expedition_ending(View *view);
