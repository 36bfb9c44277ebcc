/* The clipboard, which in a page is the browser's and not SDL's. */
#pragma once

#include "base/error.h"

bool clipboard_put(const char *text, Error *error);
/* Empty if it holds no text. The caller frees it. */
char *clipboard_take(void);
