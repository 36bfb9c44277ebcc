/* The title menu, which lies beneath every other screen. It reads no file until it is seen. */
#pragma once

#include "ui/shell/shell.h"

void title_open(Shell *shell);
