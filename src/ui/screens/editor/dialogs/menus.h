/* The editor's menu, its help, and its report on the level. */
#pragma once

#include "ui/screens/editor/bench.h"

void menus_open_main(Shell *shell, Bench *bench);
void menus_open_help(Shell *shell, Bench *bench);
void menus_open_report(Shell *shell, Bench *bench);
