/* Help: the keys as they are bound now, how to read the screen, and the rules in brief. */
#pragma once

#include "ui/shell/shell.h"

void help_open(Shell *shell);
