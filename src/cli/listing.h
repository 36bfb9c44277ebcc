/* --history: the player's finished runs. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status listing_print_history(const Options *options);
