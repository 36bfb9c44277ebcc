/* The notes that the player has ever found. A kept run adds to them by itself. */
#pragma once

#include "base/error.h"
#include "engine/content/story.h"

/* Bit n is set if its note n was found in any run. */
int journal_notes(const Story *story);
bool journal_add(const Story *story, int notes, Error *error);
