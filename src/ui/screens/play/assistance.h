/* Help that leaves a run unranked: the hint, the bot and the reveal. */
#pragma once

#include "ui/screens/play/session.h"

/* In a ranked Expedition, asks before a hint or the reveal, and returns true. The same key then
 * confirms, and the screen beneath gets the action again. */
bool assistance_ask(Shell *shell, Session *session, Action action);
