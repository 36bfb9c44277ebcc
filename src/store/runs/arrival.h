/* A file from outside the player's folder, dropped on the window or picked in a page. */
#pragma once

#include "store/files/paths.h"

typedef enum { ARRIVAL_LEVEL, ARRIVAL_SAVE, ARRIVAL_RECORDING } ArrivalKind;

/* By what it holds, whatever its name. Reading it as that kind says what is wrong with it. */
ArrivalKind arrival_kind(const char *path);
/* Copies a save to the player's saved runs, in place of none of them. */
bool arrival_keep_save(const char *path, Path *kept, Error *error);
