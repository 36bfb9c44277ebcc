/* --catalogue: what the game holds, and the wells in which each thing is met. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status catalogue_print(const Options *options);
