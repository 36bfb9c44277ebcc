/* The buttons that the play screen offers: a line of hints, or a phone's deck. */
#pragma once

#include "ui/screens/play/session.h"

/* The words that are made up for them, which must outlive the buttons. */
typedef struct {
    InputLabel move_keys;
    char hero_move[32];
} ButtonWords;

/* `offers_wait` lights the button that would commit a wait which is being previewed. */
ActionButtons play_buttons(const Shell *shell, const Session *session, bool offers_wait,
                           ButtonWords *words);
