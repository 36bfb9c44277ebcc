/* Saving and closing, with each question that keeps work from being lost. */
#pragma once

#include "ui/screens/editor/bench.h"

void saving_save(Shell *shell, Bench *bench);
void saving_save_as_new(Shell *shell, Bench *bench);
void saving_close(Shell *shell, Bench *bench);
/* False if the window may close at once. */
bool saving_holds_window(Shell *shell, Bench *bench);
