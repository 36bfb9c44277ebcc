/* What stands between a slip of the hand and the end of a run. */
#pragma once

#include "ui/screens/play/session.h"

/* Whether stepping there is no choice, and does no harm that is known. */
bool risk_is_plain_ground(const View *view, Point at);
bool risk_leaves_little_food(const View *view, int cost);
/* Whether a key that is merely being held may give this move or wait. */
bool risk_allows_repeat(const View *view, Command command);
/* Gives the command, but asks first if it could end the run while some move could not. */
void risk_command(Shell *shell, Session *session, Command command);
