/* Tells a walk when its last step brought something that the player should see. A zeroed Lookout is
 * ready; it owns its memory until lookout_free. */
#pragma once

#include "engine/content/view.h"

typedef struct {
    int health, depth;
    ARRAY(int) monster_ids; /* all that the hero knows of */
    Points sights;          /* the known items and landmarks near the hero */
} Lookout;

/* Takes stock before a step. */
void lookout_note(Lookout *lookout, const View *view);
void lookout_free(Lookout *lookout);

/* These compare the View with that stock. Each gives a static sentence, which is empty when the
 * cause is plain to see, or NULL if there is no news. */
const char *lookout_danger(const Lookout *lookout, const View *view);
const char *lookout_discovery(const Lookout *lookout, const View *view);
