/* Offers back a draft that was left. */
#pragma once

#include "ui/screens/editor/bench.h"

/* In place of what has just been opened, if there is one for the same file, or for none. */
void recovery_offer(Shell *shell, Bench *bench);
/* In an editor of its own. */
void recovery_ask(Shell *shell, const LeftDraft *draft);
