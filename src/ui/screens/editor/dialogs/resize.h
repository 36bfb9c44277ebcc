/* Moves the map's edges, while the map stays in sight. */
#pragma once

#include "ui/screens/editor/bench.h"

void resize_open(Shell *shell, Bench *bench);
