/* Today's Deep Well. Only the first try is ranked, so one that is under way is taken up again. */
#pragma once

#include "ui/shell/shell.h"

void daily_open(Shell *shell);
