/* Writes a changed chart into the text that it came from. */
#pragma once

#include "editor/text/reading.h"

/* Only the lines that must change do. The reader may still take a row for words, or for a
 * spreadsheet's, so the caller reads the result back. The caller owns it. */
Bytes map_write(Reading *reading, Chart *wanted);

/* The same level under "as drawn", where nothing is guessed. The remarks that stood among its rows
 * become comments at the top. */
Bytes map_write_as_drawn(const Reading *reading);
