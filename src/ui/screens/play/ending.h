/* The end screen: the run's story, and what to do next. */
#pragma once

#include "ui/screens/play/session.h"

void ending_open(Shell *shell, Session *session);
