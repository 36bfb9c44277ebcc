/* "Your levels": the player's own folder, the drafts that were left, and the ways to a new level.
 */
#pragma once

#include "ui/shell/shell.h"

void levels_open(Shell *shell);
