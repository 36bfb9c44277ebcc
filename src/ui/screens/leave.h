/* The ways out of a game. */
#pragma once

#include "ui/screens/session.h"

/* Asks before COMMAND_QUIT or COMMAND_GIVE_UP, and its first offer loses nothing. */
void leave_ask(Shell *shell, Session *session, CommandKind kind);
/* Waits for the save, and asks again if it failed. */
void leave_for_title(Shell *shell, Session *session);
