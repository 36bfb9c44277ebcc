/* All that a legend can say of the thing under the cursor. */
#pragma once

#include "ui/screens/editor/bench.h"

void details_open(Shell *shell, Bench *bench);
