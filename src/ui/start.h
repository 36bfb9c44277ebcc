/* What the window shows first. */
#pragma once

#include "ui/shell/shell.h"
#include "ui/window.h"

/* Opens the title, and over it the run or the replay that the options name. Takes over their run,
 * whatever the outcome. */
bool start_screens(Shell *shell, const WindowOptions *options, Error *error);
