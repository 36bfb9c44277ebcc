/* The ways out of a game. */
#pragma once

#include "ui/screens/play/session.h"

/* Asks before COMMAND_QUIT or COMMAND_GIVE_UP, and its first offer loses nothing. */
void leave_ask(Shell *shell, Session *session, CommandKind kind);

/* Waits for the save of the run that is open, if any. If that failed it returns true, and asks
 * whether to `go` on anyway, with a copy of `plan`. */
bool leave_ask_if_unsaved(Shell *shell, void (*go)(Shell *shell, const void *plan),
                          const void *plan, size_t plan_size);
/* Each waits for the save, and asks if it failed. Asked to close again, the window does so. */
void leave_for_title(Shell *shell);
void leave_window(Shell *shell);
