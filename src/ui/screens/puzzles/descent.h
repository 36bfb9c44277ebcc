/* The first descent: lessons that are puzzles, and then the Deep Well. */
#pragma once

#include "ui/screens/play/session.h"

/* At the first lesson that has not been passed, or else the very first. */
void descent_open(Shell *shell);
/* From a lesson that has been passed to the next, or after the last into a run. */
void descent_go_on(Shell *shell, const Session *session);
bool descent_is_last(const Attempt *lesson);
/* The keys that a lesson needs, as they are bound now. */
void descent_advise(const Shell *shell, const Session *session, char text[LINE_SIZE]);
