/* A locked side room, with spots for two prizes. */
#pragma once

#include "engine/levels/expedition/site.h"

enum { VAULT_PRIZES = 2 };

/* Digs one where there is rock enough behind a wall; a floor with no such place goes without. */
void vault_dig(Site *site);
