/* The menu in play. Everything that has a key has a row here, for the mouse and the gamepad. */
#pragma once

#include "ui/screens/session.h"

void pause_open(Shell *shell, Session *session);
