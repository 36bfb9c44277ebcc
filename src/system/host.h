/* What a web page does for the game, where a desktop has SDL and the player's own folders. */
#pragma once

#include "base/error.h"

bool host_is_page(void);

/* Whether the files that have been written will be lost with the page, and why. */
bool host_storage_fails(Error *cause);

/* The rest are for a page alone. */

/* Hands the player a copy, as a download. */
bool host_send_file(const char *path, const char *name);
/* The file that the player picks arrives later, as if it had been dropped. */
void host_ask_for_file(void);

void host_copy(const char *text);
/* What has just been pasted, or else what the player pastes when asked. The caller frees it. */
char *host_paste(void);
/* Copies the page's address with those names and values, such as "seed=7&hero=mason". */
void host_copy_link(const char *fields);

void host_set_fullscreen(bool fullscreen);
bool host_is_fullscreen(void);
