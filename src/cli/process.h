/* The standard streams and signals, arranged so that neither can end a game before it is saved. */
#pragma once

#include "base/error.h"

/* A closed pipe or a file size limit becomes a failed write, and no file that is opened later can
 * take the place of a closed standard stream. */
bool process_prepare(Error *error);

/* From now on SIGINT, SIGTERM and SIGHUP only ask the program to stop. */
bool process_catch_signals(Error *error);
bool process_should_stop(void);

/* True once standard input can be read; false after a request to stop, or after that long (-1 for
 * no limit). */
bool process_wait_for_input(int milliseconds);
