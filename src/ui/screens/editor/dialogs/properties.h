/* What stands above a level's map. */
#pragma once

#include "ui/screens/editor/bench.h"

void properties_open(Shell *shell, Bench *bench);
