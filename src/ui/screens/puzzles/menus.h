/* The two menus of an attempt: while it goes on, and once it is over. */
#pragma once

#include "ui/screens/play/session.h"

void attempt_open_pause(Shell *shell, Session *session);

void attempt_open_result(Shell *shell, Session *session);
