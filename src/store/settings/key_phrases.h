/* Reads an action's keys as a player lists them: "r, Page Up, pad-x". */
#pragma once

#include "base/error.h"
#include "store/settings/bindings.h"

/* On failure the bindings are unchanged, and the error reads on from the action's name. */
bool key_phrases_parse(Bindings *bindings, Action action, const char *text, Error *error);
