/* The editor's screen on a phone. Upright, the tools and the tray lie under the map; sideways they
 * stand at either side of it. */
#pragma once

#include "ui/screens/editor/bench.h"

void compact_bench_draw(Bench *bench, Shell *shell, const TrayArt *art, const ViewportMarks *marks);
