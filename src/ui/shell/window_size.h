/* The size that the window last had. It has a file of its own, so that closing the window never
 * rewrites the player's settings. */
#pragma once

#include "base/error.h"

typedef struct {
    int width, height; /* when it is not maximised */
    bool maximised;
} WindowSize;

/* False if the file is missing or makes no sense. */
bool window_size_load(WindowSize *size);
bool window_size_save(WindowSize size, Error *error);
