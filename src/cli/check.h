/* --check: each level file's problems and its revealed map. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status check_levels(const Options *options);
