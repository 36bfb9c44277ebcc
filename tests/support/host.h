/* What shell.h needs from the system that the tests run on. */
#pragma once

#include "support/shell.h"

/* Makes the empty folder that commands run in, and returns its path. NULL if it cannot. */
const char *host_make_folder(void);
bool host_remove_folder(void);
Outcome host_run(const char *command);
/* Has this process keep the player's files where a command with that $HOME does. */
bool host_set_home(const char *home);
/* Whether this process sees a symbolic link that a command has made as one. */
bool host_shows_links(void);

/* For the host's use: takes the text, frees it when the test ends, and returns it. */
char *shell_keep(char *text);
