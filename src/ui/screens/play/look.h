/* Looking round the map with a cursor, and travelling to it. */
#pragma once

#include "ui/screens/play/session.h"

void look_open(Shell *shell, Session *session);
void look_open_at(Shell *shell, Session *session, Point cell);
