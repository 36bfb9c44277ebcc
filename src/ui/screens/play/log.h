/* The message log, and the screen that shows it. A zeroed log is empty; free it with ARRAY_FREE. */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    int turn;
    Colour colour;
    char text[2 * LINE_SIZE];
} LogLine;

typedef ARRAY(LogLine) Log;

/* The oldest lines give way once it is long. */
void log_add(Log *log, int turn, Colour colour, const char *text);
/* What the last step had to say. */
void log_add_step(Log *log, const View *view);
void log_add_messages(Log *log, const Messages *messages);

/* Borrows the log from a screen beneath. */
void log_open(Shell *shell, const Log *log);
