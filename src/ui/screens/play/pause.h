/* The menu in play. What the line of hints has no room for has a row here, for the mouse. */
#pragma once

#include "ui/screens/play/session.h"

void pause_open(Shell *shell, Session *session);
