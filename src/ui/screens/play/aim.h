/* Using a bag item: its cells, and its harm to the hero, are shown before it is confirmed. */
#pragma once

#include "ui/screens/play/session.h"

/* An item with nothing to show is used at once. */
void aim_use_slot(Shell *shell, Session *session, int slot);
