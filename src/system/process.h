/* The standard streams and signals, arranged so that neither can end a game before it is saved. */
#pragma once

#include "base/error.h"

#include <stdio.h>

/* A closed pipe or a file size limit becomes a failed write, and no file that is opened later can
 * take the place of a closed standard stream. */
bool process_prepare(Error *error);
/* Shows what went to standard error in some other way, if the system has left that unconnected. */
void process_show_failure(const char *message);
/* Whether that errno, from a write to standard output, means only that nobody reads it now. */
bool process_reader_has_left(int cause);

/* From now on SIGINT, SIGTERM and SIGHUP only ask the program to stop. */
bool process_catch_signals(Error *error);
bool process_should_stop(void);

/* For a program whose toolkit handles SIGTERM: a lost terminal then ends it in the same way. */
void process_terminate_on_hangup(void);

bool process_is_terminal(FILE *stream);

typedef enum { INPUT_READ, INPUT_NOT_YET, INPUT_ENDED, INPUT_FAILED } InputResult;

/* Waits that long, or until a request to stop, for whatever standard input has. `*size` is the room
 * in `buffer`, and becomes the bytes read. After INPUT_FAILED errno has the cause. */
InputResult process_read_input(char *buffer, size_t *size, int milliseconds);

int process_id(void);
