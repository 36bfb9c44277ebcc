/* Everything that the command line prints. Standard output is checked when it is flushed. */
#pragma once

#include "base/error.h"
#include "engine/content/view.h"
#include "engine/levels/parse.h"

#include <jansson.h>

typedef enum { STATUS_OK, STATUS_FAILURE, STATUS_USAGE } Status;

/* Each prints one line of plain text on standard error. */
void output_warning(const Error *warning);
Status output_failure(const Error *error);
Status output_wrong_usage(const Error *error);
void output_diagnostics(const char *path, const Diagnostics *diagnostics);

void output_map(const View *view);
/* Notification, map and status; the blows of a Cavern fight; then the ending if the game is over.
 */
void output_screen(const View *view);
/* Prints and releases `line`; NULL counts as a failure to write. */
void output_json(json_t *line);

/* False once anything could not be written, after which there is no point in going on. */
bool output_flush(void);
/* Turns lost output into a failure, unless the reader simply left, as `head` does, or a signal
 * came. */
Status output_finish(Status status);
