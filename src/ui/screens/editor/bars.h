/* The editor's toolbar along the top, and its hints and status along the bottom. Each adds what
 * can be clicked to the bench's buttons. */
#pragma once

#include "ui/screens/editor/bench.h"

enum { TOOLBAR_HEIGHT = 23, FOOT_BAR_HEIGHT = 15 };

void bench_draw_toolbar(Bench *bench, Shell *shell, Rect area);
void bench_draw_status(Bench *bench, Shell *shell, Rect area);
/* Whether the level can be won, or what it lacks. Returns the colour for that. */
Colour bench_write_verdict(Bench *bench, char *text, size_t size);
/* What the chosen tool does, at the foot of `room` if it fits. */
void bench_draw_tool_note(const Bench *bench, Shell *shell, Rect room);
/* Last, as it describes the button that the mouse is on. */
void bench_draw_hints(Bench *bench, Shell *shell, Rect area);
