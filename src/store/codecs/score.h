/* What a run is worth. docs/file-formats.md has the table. */
#pragma once

#include "store/codecs/summary.h"

int score_of(const Summary *summary);
