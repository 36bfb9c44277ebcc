/* The history and the best scores. Each run can be watched, or its seed played again. */
#pragma once

#include "ui/shell/shell.h"

void past_runs_open(Shell *shell);
