/* The screen on which the game is played. */
#pragma once

#include "ui/screens/play/session.h"

/* Takes over the run. The screen owns the session that it returns. */
Session *play_open(Shell *shell, Run *run);
/* That of the lowest such screen, or NULL. */
const Session *play_session(const Shell *shell);

/* Takes the keys that play no turn, such as help and the menu. False for any other. */
bool play_press_aside(Shell *shell, Session *session, Action action);
