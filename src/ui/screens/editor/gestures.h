/* Fingers on the editor's map: one uses the tool, and two move and zoom the picture. */
#pragma once

#include "ui/screens/editor/bench.h"

/* False if it was not for the map. */
bool gestures_point(Bench *bench, Shell *shell, Pointer pointer);
