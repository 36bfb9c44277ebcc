/* Aiming a bag item, the hero's move or a plain step: its whole outcome is shown before it is
 * confirmed. */
#pragma once

#include "ui/screens/play/session.h"

/* An item with nothing to show is used at once. */
void aim_use_slot(Shell *shell, Session *session, int slot);
/* The hero must have one. */
void aim_hero_move(Shell *shell, Session *session);
/* It begins by showing a wait. */
void aim_step(Shell *shell, Session *session);
/* Previews a potion before it is drunk, since a finger may have strayed onto it. */
void aim_potion(Shell *shell, Session *session);
