/* The unfinished runs: continuing one, going back to its previous save, or discarding it. */
#pragma once

#include "store/runs/saved_runs.h"
#include "ui/shell/shell.h"

void saves_open(Shell *shell);
/* Goes straight on with a sound save; of any other, says what is wrong and what can be done. */
void saves_continue(Shell *shell, const SavedRun *saved);
