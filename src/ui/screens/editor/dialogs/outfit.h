/* The two properties that are lists: what the hero sets out with. */
#pragma once

#include "ui/screens/editor/bench.h"

void outfit_open_bag(Shell *shell, Bench *bench);
void outfit_open_blessings(Shell *shell, Bench *bench);
