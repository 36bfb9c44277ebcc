/* The notes that the player has ever found. A kept run adds to them by itself. */
#pragma once

#include "base/error.h"

/* Bit n is set if note n was found in any run. */
int journal_notes(void);
bool journal_add(int notes, Error *error);
