/* Pictures of the window, kept in the player's folder. */
#pragma once

#include "ui/shell/shell.h"

/* Saves what has been drawn and not yet presented, and says where, or why it could not. */
void screenshot_take(Shell *shell);
